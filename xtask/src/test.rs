//! The checks and the benchmarks.

use crate::browsers::{Browser, Engine};
use crate::process::{Run, program, step};
use crate::tools::{self, WasmRust, npm_tool};
use crate::{build, target_dir};
use anyhow::Result;
use std::process::Command;

pub fn everything() -> Result<()> {
    let rust = WasmRust::find()?;
    tools::node_packages()?;
    let browsers = [Engine::Chromium.browser()?, Engine::Firefox.browser()?];
    lint(&rust)?;
    step("Native tests");
    program("cargo").args(["test", "--locked", "--package", "tilecade", "--package", "tilecade-coach"]).run()?;
    build::dist(&rust)?;
    step("Type checks");
    npm_tool("tsc").run()?;
    browsers.iter().try_for_each(|browser| browser_tests(&rust, browser))?;
    step("The npm package and the crate, as others install them");
    playwright("package", &browsers[0])
}

pub fn in_browser(engine: Engine) -> Result<()> {
    let rust = WasmRust::find()?;
    build::dist(&rust)?;
    browser_tests(&rust, &engine.browser()?)
}

fn lint(rust: &WasmRust) -> Result<()> {
    step("Formatting");
    for manifest in ["Cargo.toml", "fuzz/Cargo.toml"] {
        program("cargo").args(["fmt", "--all", "--check", "--manifest-path", manifest]).run()?;
    }
    npm_tool("prettier").args(["--check", "--log-level", "warn", "."]).run()?;
    step("Clippy, native and wasm32");
    let strictly = ["--all-targets", "--", "--deny", "warnings"];
    program("cargo").args(["clippy", "--locked", "--workspace"]).args(strictly).run()?;
    program("cargo").args(["clippy", "--manifest-path", "fuzz/Cargo.toml"]).args(strictly).run()?;
    rust.cargo("clippy").args(["--package", "tilecade"]).args(strictly).run()?;
    rust.cargo("clippy").args(["--package", "tilecade-coach", "--", "--deny", "warnings"]).run()?;
    step("ESLint");
    npm_tool("eslint").args(["--max-warnings", "0"]).run()
}

fn browser_tests(rust: &WasmRust, browser: &Browser) -> Result<()> {
    if browser.name != "webkit" {
        wasm_tests(rust, browser)?;
    }
    step(&format!("End-to-end tests in {}", browser.name));
    // Playwright drives only its own builds of the other two, so they are played through WebDriver.
    playwright(if browser.name == "chromium" { "chromium" } else { "webdriver" }, browser)
}

fn playwright(project: &str, browser: &Browser) -> Result<()> {
    let mut playwright = npm_tool("playwright");
    playwright.args(["test", "--project", project]);
    in_environment(&mut playwright, browser).env("TILECADE_BROWSER", browser.quickest_program()).run()
}

fn in_environment<'a>(command: &'a mut Command, browser: &Browser) -> &'a mut Command {
    command.env("TILECADE_ENGINE", browser.name).env("TILECADE_BROWSER", &browser.program);
    command.env("TILECADE_DRIVER", &browser.driver).env("CARGO_TARGET_DIR", target_dir())
}

fn wasm_tests(rust: &WasmRust, browser: &Browser) -> Result<()> {
    step(&format!("Headless wasm tests in {}", browser.name));
    program("cargo").args(["build", "--locked", "--package", "wasm-test-runner"]).run()?;
    let (driver_variable, options) = match browser.name {
        "chromium" => ("CHROMEDRIVER", "goog:chromeOptions"),
        _ => ("GECKODRIVER", "moz:firefoxOptions"),
    };
    let arguments = if browser.name == "chromium" { r#"["--disable-background-networking"]"# } else { "[]" };
    let capabilities = target_dir().join("webdriver.json");
    std::fs::write(
        &capabilities,
        format!(r#"{{"{options}": {{"binary": {:?}, "args": {arguments}}}}}"#, browser.program),
    )?;

    let mut cargo = rust.cargo("test");
    cargo.args(["--package", "tilecade", "--test", "golden", "--test", "dom"]);
    cargo.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER", target_dir().join("debug/wasm-test-runner"));
    cargo.env_remove("CHROMEDRIVER").env_remove("GECKODRIVER").env(driver_variable, &browser.driver);
    cargo.env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities).env("WASM_BINDGEN_TEST_TIMEOUT", "120").run()
}

pub fn bench(arguments: &[&str]) -> Result<()> {
    build::dist(&WasmRust::find()?)?;
    let browser = Engine::Chromium.browser()?;
    in_environment(program("node").arg("benches/main.js").args(arguments), &browser).run()
}
