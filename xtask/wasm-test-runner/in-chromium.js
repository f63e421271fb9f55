// Runs a wasm test binary in Chromium with no chromedriver, which would have to match the browser's version.
// Usage: node in-chromium.js <wasm-test-runner> <its arguments>
import { chromium } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const [runner, ...words] = process.argv.slice(2);
const env = { ...process.env, NO_HEADLESS: "1", WASM_BINDGEN_TEST_ADDRESS: "127.0.0.1:0" };
const server = spawn(runner, words, { env, stdio: ["ignore", "pipe", "inherit"] });
process.on("exit", () => server.kill());
server.on("exit", () => process.exit(1));

const [announcement] = await once(createInterface(server.stdout), "line");
const browser = await chromium.launch({ executablePath: process.env.TILECADE_BROWSER });
const page = await browser.newPage();
await page.goto(announcement.split(" ").at(-1));
const output = page.locator("#output");
await output
  .filter({ hasText: "test result:" })
  .waitFor({ timeout: 120_000 })
  .catch(() => console.error("The tests did not finish."));
const report = await output.innerText();
console.log(report);
await browser.close();
process.exit(report.includes("test result: ok") ? 0 : 1);
