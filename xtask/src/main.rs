//! `cargo xtask`: builds, serves, tests and measures Tilecade, and gets the tools that it needs.

mod browsers;
mod build;
mod lint;
mod manifest;
mod process;
mod serve;
mod test;
mod timing;
mod tools;

use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [--port N]       Build, serve on loopback, and rebuild on change
  check                  Run the lints, the native tests and a short play of both games
  check SPEC             Build quickly, and run only tests/e2e/SPEC.spec.js
  test [--browser NAME]  Run every check, or only the tests in chromium, firefox or webkit
  test --git             Run every check, and install the npm package from its git URL too
  dist                   Write the release build to dist/
  bench [NAME]           Run the benchmarks, or one of them";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    std::env::set_current_dir(root())?;
    match arguments {
        ["serve"] => serve::serve(8048),
        ["serve", "--port", port] => match port.parse() {
            Ok(port) => serve::serve(port),
            Err(_) => bail!("“{port}” is not a port: use a number from 0 to 65535"),
        },
        ["check"] => test::quickly(),
        ["check", spec] => test::one_spec(spec),
        ["test"] => test::everything(false),
        ["test", "--git"] => test::everything(true),
        ["test", "--browser", name] => test::in_browser(name.parse()?),
        ["dist"] => build::dist(&tools::WasmRust::find()?),
        ["bench", rest @ ..] => test::bench(rest),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command “{}”\n\n{USAGE}", arguments.join(" ")),
    }
}

/// The checkout. Read when run, not when compiled, since checkouts may share a target folder.
fn root() -> PathBuf {
    let xtask =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask)
        .parent()
        .expect("xtask is inside the checkout")
        .to_owned()
}

/// Where cargo builds, and where fetched tools are kept.
fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}
