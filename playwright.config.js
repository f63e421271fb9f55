import { defineConfig } from "@playwright/test";

// `cargo xtask` builds the site, finds the browser, and names it in TILECADE_BROWSER.
export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "target/e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  use: {
    viewport: { width: 1366, height: 650 },
    serviceWorkers: "block",
    actionTimeout: 10_000,
    launchOptions: { executablePath: process.env.TILECADE_BROWSER },
  },
  projects: [
    { name: "chromium", testIgnore: ["webdriver.spec.js", "package.spec.js"] },
    { name: "package", testMatch: "package.spec.js", grepInvert: /@git/, timeout: 900_000 },
    { name: "package-from-git", testMatch: "package.spec.js", grep: /@git/, timeout: 1_800_000 },
    { name: "webdriver", testMatch: "webdriver.spec.js", workers: 1 },
  ],
});
