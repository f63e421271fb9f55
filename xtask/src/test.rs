//! The checks and the benchmarks.

use crate::browsers::{Browser, Engine};
use crate::manifest::Manifest;
use crate::process::{Run, program, step};
use crate::tools::{self, WASM_TARGET, WasmRust, npm_tool};
use crate::{build, root, target_dir};
use anyhow::Result;
use serde_json::json;
use std::process::Command;

/// Installing from a git URL builds everything a second time, so it is only tried `with_git`.
pub fn everything(with_git: bool) -> Result<()> {
    let rust = WasmRust::find()?;
    tools::node_packages()?;
    let manifest = Manifest::read()?;
    // A release build keeps one core busy, so the rest runs beside it.
    let (browsers, built) = std::thread::scope(|scope| {
        let building =
            scope.spawn(|| build::release(&rust, &manifest).and_then(|()| lint_wasm(&rust)));
        let browsers = find_browsers().and_then(|found| check_natively().map(|()| found));
        (browsers, building.join().expect("the build does not panic"))
    });
    let (chromium, firefox) = browsers?;
    built?;
    step("Type checks");
    npm_tool("tsc").run()?;
    std::iter::once(&chromium)
        .chain(&firefox)
        .try_for_each(|browser| browser_tests(&rust, browser))?;
    step("The npm package and the crate, as others install them");
    playwright("package", &chromium)?;
    if with_git {
        playwright("package-from-git", &chromium)?;
    }
    match firefox {
        Ok(_) => step("Every check passed. Engines run: Chromium and Firefox"),
        Err(missing) => step(&format!(
            "Every check passed. Engines run: Chromium only\nFirefox was not run: {missing:#}"
        )),
    }
    Ok(())
}

/// Chromium, and Firefox or the reason that there is none.
fn find_browsers() -> Result<(Browser, Result<Browser>)> {
    let chromium = Engine::Chromium.browser()?;
    match Engine::Firefox.browser() {
        Err(missing) if std::env::var_os("CI").is_some() => {
            Err(missing.context("CI must test in Firefox too"))
        }
        firefox => Ok((chromium, firefox)),
    }
}

pub fn in_browser(engine: Engine) -> Result<()> {
    let rust = WasmRust::find()?;
    build::dist(&rust)?;
    browser_tests(&rust, &engine.browser()?)?;
    step(&format!(
        "The browser tests passed. Engines run: {} only",
        engine.name()
    ));
    Ok(())
}

const STRICTLY: [&str; 4] = ["--all-targets", "--", "--deny", "warnings"];

fn check_natively() -> Result<()> {
    step("Formatting");
    for manifest in ["Cargo.toml", "fuzz/Cargo.toml"] {
        program("cargo")
            .args(["fmt", "--all", "--check", "--manifest-path", manifest])
            .run()?;
    }
    npm_tool("prettier")
        .args(["--check", "--log-level", "warn", "."])
        .run()?;
    step("ESLint");
    npm_tool("eslint").args(["--max-warnings", "0"]).run()?;
    step("Clippy, native");
    program("cargo")
        .args(["clippy", "--locked", "--workspace"])
        .args(STRICTLY)
        .run()?;
    program("cargo")
        .args(["clippy", "--manifest-path", "fuzz/Cargo.toml"])
        .args(STRICTLY)
        .run()?;
    step("Native tests");
    program("cargo")
        .args([
            "test",
            "--locked",
            "--package",
            "tilecade",
            "--package",
            "tilecade-coach",
        ])
        .run()
}

fn lint_wasm(rust: &WasmRust) -> Result<()> {
    step("Clippy, wasm32");
    rust.cargo("clippy")
        .args(["--package", "tilecade"])
        .args(STRICTLY)
        .run()?;
    rust.cargo("clippy")
        .args([
            "--package",
            "tilecade-coach",
            "--package",
            "tilecade-engine",
        ])
        .args(&STRICTLY[1..])
        .run()
}

fn browser_tests(rust: &WasmRust, browser: &Browser) -> Result<()> {
    wasm_tests(rust, browser)?;
    step(&format!("End-to-end tests in {}", browser.engine.name()));
    // Playwright drives only its own builds of the other two, so they are played through WebDriver.
    playwright(
        if browser.engine == Engine::Chromium {
            "chromium"
        } else {
            "webdriver"
        },
        browser,
    )
}

fn playwright(project: &str, browser: &Browser) -> Result<()> {
    let mut playwright = npm_tool("playwright");
    playwright.args(["test", "--project", project]);
    in_environment(&mut playwright, browser)
        .env("TILECADE_BROWSER", browser.quickest_program())
        .run()
}

fn in_environment<'a>(command: &'a mut Command, browser: &Browser) -> &'a mut Command {
    command
        .env("TILECADE_ENGINE", browser.engine.name())
        .env("TILECADE_BROWSER", &browser.program);
    // A package test builds xtask again, and Windows cannot replace a program that is running.
    let target = if cfg!(windows) {
        target_dir().join("nested")
    } else {
        target_dir()
    };
    command
        .envs(
            browser
                .driver
                .iter()
                .map(|driver| ("TILECADE_DRIVER", driver)),
        )
        .env("CARGO_TARGET_DIR", target)
}

fn wasm_tests(rust: &WasmRust, browser: &Browser) -> Result<()> {
    step(&format!("Headless wasm tests in {}", browser.engine.name()));
    program("cargo")
        .args(["build", "--locked", "--package", "wasm-test-runner"])
        .run()?;
    let (mut cargo, runner) = (
        rust.cargo("test"),
        target_dir().join("debug/wasm-test-runner"),
    );
    let runner = match &browser.driver {
        None => {
            cargo.env("TILECADE_BROWSER", browser.quickest_program());
            json!([
                "node",
                root().join("xtask/wasm-test-runner/in-chromium.js"),
                runner
            ])
        }
        // WebKitGTK's driver speaks as Safari's does, and needs a display.
        Some(driver) if browser.engine == Engine::Webkit => {
            cargo.env_remove("GECKODRIVER").env("SAFARIDRIVER", driver);
            json!([browser.program, "-a", runner])
        }
        Some(geckodriver) => {
            let capabilities = target_dir().join("webdriver.json");
            std::fs::write(
                &capabilities,
                json!({ "moz:firefoxOptions": { "binary": browser.program } }).to_string(),
            )?;
            cargo
                .env_remove("CHROMEDRIVER")
                .env("GECKODRIVER", geckodriver);
            cargo.env("WASM_BINDGEN_TEST_WEBDRIVER_JSON", capabilities);
            json!([runner])
        }
    };
    // As a list, since cargo would split a plain path at its spaces.
    cargo
        .arg("--config")
        .arg(format!("target.{WASM_TARGET}.runner={runner}"));
    if browser.driver.is_some() {
        cargo.env("WASM_BINDGEN_TEST_TIMEOUT", "120");
    }
    cargo
        .args(["--package", "tilecade", "--test", "golden", "--test", "dom"])
        .run()
}

pub fn bench(arguments: &[&str]) -> Result<()> {
    build::dist(&WasmRust::find()?)?;
    let browser = Engine::Chromium.browser()?;
    in_environment(
        program("node").arg("benches/main.js").args(arguments),
        &browser,
    )
    .run()
}
