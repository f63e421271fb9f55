//! The checks and the benchmarks.

use crate::browsers::{Browser, Engine};
use crate::build::{self, Build};
use crate::manifest::Manifest;
use crate::process::{Run, program, step};
use crate::timing::{timed, with_report};
use crate::tools::{self, WASM_TARGET, WasmRust, npm_tool};
use crate::{lint, root, target_dir};
use anyhow::{Result, ensure};
use serde_json::json;
use std::process::Command;

/// The two projects in `playwright.config.js` that make up the end-to-end suite.
const CHROMIUM: &str = "chromium*";

/// Installing from a git URL builds everything a second time, so it is only tried `with_git`.
pub fn everything(with_git: bool) -> Result<()> {
    let firefox = with_report(|| {
        let rust = WasmRust::find()?;
        let (chromium, firefox) = build_and_lint(&rust, Build::Release, find_browsers)?;
        let short_browser_tests = || {
            wasm_tests(&rust, &chromium)?;
            if let Ok(firefox) = &firefox {
                wasm_tests(&rust, firefox)?;
                end_to_end_tests(firefox)?;
            }
            timed(
                "The npm package and the crate, as others install them",
                || playwright("package", &chromium, Build::Release).run(),
            )
        };
        side_by_side(short_browser_tests, || {
            native_tests()?;
            build_examples(&rust)
        })?;
        // These keep two cores busy by themselves.
        end_to_end_tests(&chromium)?;
        if with_git {
            timed("The npm package, from its git URL", || {
                playwright("package-from-git", &chromium, Build::Release).run()
            })?;
        }
        Ok(firefox)
    })?;
    match firefox {
        Ok(_) => step("Every check passed. Engines run: Chromium and Firefox"),
        Err(missing) => step(&format!(
            "Every check passed. Engines run: Chromium only\nFirefox was not run: {missing:#}"
        )),
    }
    Ok(())
}

/// All that needs no browser, and then the few end-to-end tests that are tagged `@quick`.
pub fn quickly() -> Result<()> {
    with_report(|| {
        let rust = WasmRust::find()?;
        let chromium = build_and_lint(&rust, Build::Quick, || Engine::Chromium.browser())?;
        native_tests()?;
        timed("A short play of both games in chromium", || {
            playwright(CHROMIUM, &chromium, Build::Quick)
                .args(["--grep", "@quick"])
                .run()
        })
    })?;
    step("The quick check passed. `cargo xtask test` runs the whole suite");
    Ok(())
}

/// `name` may be a spec's path too, as a shell completes it.
pub fn one_spec(name: &str) -> Result<()> {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let name = file.trim_end_matches(".js").trim_end_matches(".spec");
    let known = spec_names()?;
    ensure!(
        known.iter().any(|spec| spec == name),
        "“{name}” is not a spec: use one of {}",
        known.join(", ")
    );
    let (project, engine, build) = match name {
        // It packs dist/, which only a release build writes.
        "package" => ("package", Engine::Chromium, Build::Release),
        "webdriver" => ("webdriver", Engine::Firefox, Build::Quick),
        _ => (CHROMIUM, Engine::Chromium, Build::Quick),
    };
    with_report(|| {
        tools::node_packages()?;
        let rust = WasmRust::find()?;
        build::site(&rust, &Manifest::read()?, build)?;
        if name == "examples" {
            build_examples(&rust)?;
        }
        let browser = engine.browser()?;
        let path = format!("e2e/{name}.spec.js");
        timed(&path, || {
            playwright(project, &browser, build).arg(&path).run()
        })
    })
}

fn spec_names() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir("tests/e2e")? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(name) = file.strip_suffix(".spec.js") {
            names.push(name.to_owned());
        }
    }
    names.sort();
    Ok(names)
}

/// Builds the site and the native tests, and runs the lints. Returns what `get_browsers` found.
fn build_and_lint<T>(rust: &WasmRust, build: Build, get_browsers: fn() -> Result<T>) -> Result<T> {
    let list_games = || timed("Listing the games", Manifest::read);
    let manifest = side_by_side(tools::node_packages, list_games)?;
    let for_wasm = || {
        build::site(rust, &manifest, build)?;
        lint::types()?;
        lint::wasm_rust(rust)
    };
    let natively = || {
        let browsers = timed("Finding the browsers", get_browsers)?;
        lint::formatting()?;
        lint::javascript()?;
        lint::native_rust()?;
        timed("Building the native tests", || {
            cargo_test().args(["--tests", "--no-run"]).run()
        })?;
        Ok(browsers)
    };
    // The two have separate target folders, so neither waits for cargo's lock.
    side_by_side(for_wasm, natively)
}

/// Returns what the second gives, once both have ended.
fn side_by_side<T>(
    first: impl FnOnce() -> Result<()> + Send,
    second: impl FnOnce() -> Result<T>,
) -> Result<T> {
    std::thread::scope(|scope| {
        let running = scope.spawn(first);
        let outcome = second();
        running.join().expect("a step does not panic")?;
        outcome
    })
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
    with_report(|| {
        build::dist(&rust)?;
        let browser = engine.browser()?;
        wasm_tests(&rust, &browser)?;
        if engine == Engine::Chromium {
            build_examples(&rust)?;
        }
        end_to_end_tests(&browser)
    })?;
    step(&format!(
        "The browser tests passed. Engines run: {} only",
        engine.name()
    ));
    Ok(())
}

fn native_tests() -> Result<()> {
    // With neither option, cargo would also build the coach's examples, which clippy has checked.
    timed("Native tests", || {
        cargo_test().arg("--tests").run()?;
        cargo_test().arg("--doc").run()
    })
}

fn cargo_test() -> Command {
    let mut cargo = program("cargo");
    cargo
        .args(["test", "--locked", "--quiet"])
        .args(["--package", "tilecade", "--package", "tilecade-app"])
        .args(["--package", "tilecade-coach"]);
    cargo
}

fn end_to_end_tests(browser: &Browser) -> Result<()> {
    let name = browser.engine.name();
    // Playwright drives only its own builds of the other two, so they are played through WebDriver.
    let project = match browser.engine {
        Engine::Chromium => CHROMIUM,
        Engine::Firefox | Engine::Webkit => "webdriver",
    };
    timed(&format!("End-to-end tests in {name}"), || {
        playwright(project, browser, Build::Release).run()
    })
}

/// Before their spec, whose time limit is no place for a first build.
fn build_examples(rust: &WasmRust) -> Result<()> {
    timed("Building the examples", || {
        build::small_2048(rust)?;
        program("cargo")
            .args(["build", "--locked", "--example", "bot"])
            .run()
    })
}

fn playwright(project: &str, browser: &Browser, build: Build) -> Command {
    let mut playwright = npm_tool("playwright");
    playwright.args(["test", &format!("--project={project}")]);
    in_environment(&mut playwright, browser)
        .env("TILECADE_BROWSER", browser.quickest_program())
        .env("TILECADE_SITE", build.folder());
    playwright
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
    let name = browser.engine.name();
    timed(&format!("Headless wasm tests in {name}"), || {
        run_wasm_tests(rust, browser)
    })
}

fn run_wasm_tests(rust: &WasmRust, browser: &Browser) -> Result<()> {
    // With the whole workspace's features, it can use the macros that clippy has built.
    program("cargo")
        .args(["build", "--locked", "--workspace"])
        .args(["--bin", "wasm-test-runner"])
        .run()?;
    let mut cargo = rust.cargo("test");
    let runner = target_dir().join("debug/wasm-test-runner");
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
    // These are too short to gain from the `test` profile's optimising.
    cargo
        .args(["--profile", "dev"])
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
