import { defineConfig } from "@playwright/test";

/** These spend much of their time waiting for a clock or a disk, so they run beside the rest. */
const WAITING = ["daily", "early-presses", "gamepad", "hand-over", "modes", "presses", "saves", "snake", "sound"].map(
  (name) => `${name}.spec.js`,
);

// `cargo xtask` builds the site, finds the browser, and names it in TILECADE_BROWSER.
export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "target/e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  timeout: 60_000,
  reporter: "dot",
  use: {
    viewport: { width: 1366, height: 650 },
    serviceWorkers: "block",
    actionTimeout: 10_000,
    launchOptions: { executablePath: process.env.TILECADE_BROWSER },
  },
  projects: [
    { name: "chromium", testIgnore: [...WAITING, "webdriver.spec.js", "package.spec.js"], workers: 2 },
    { name: "chromium-waiting", testMatch: WAITING, workers: 1 },
    { name: "package", testMatch: "package.spec.js", grepInvert: /@git/, timeout: 900_000 },
    { name: "package-from-git", testMatch: "package.spec.js", grep: /@git/, timeout: 1_800_000 },
    { name: "webdriver", testMatch: "webdriver.spec.js", workers: 1 },
  ],
});
