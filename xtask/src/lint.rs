//! The checks that read the code without running it.

use crate::process::{Run, program};
use crate::timing::timed;
use crate::tools::{WasmRust, npm_tool};
use anyhow::Result;

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn formatting() -> Result<()> {
    timed("Formatting", || {
        for manifest in ["Cargo.toml", "fuzz/Cargo.toml"] {
            program("cargo")
                .args(["fmt", "--all", "--check", "--manifest-path", manifest])
                .run()?;
        }
        npm_tool("prettier")
            .args(["--check", "--cache", "--log-level", "warn", "."])
            .run()
    })
}

pub fn javascript() -> Result<()> {
    timed("ESLint", || {
        npm_tool("eslint").args(["--max-warnings", "0"]).run()
    })
}

/// It reads the wasm's generated types, so the site must have been built.
pub fn types() -> Result<()> {
    timed("Type checks", || npm_tool("tsc").run())
}

pub fn native_rust() -> Result<()> {
    timed("Clippy, native", || {
        program("cargo")
            .args(["clippy", "--locked", "--workspace", "--all-targets"])
            .args(DENY_WARNINGS)
            .run()?;
        program("cargo")
            .args(["clippy", "--manifest-path", "fuzz/Cargo.toml"])
            .args(["--all-targets", "--no-default-features"])
            .args(DENY_WARNINGS)
            .run()
    })
}

pub fn wasm_rust(rust: &WasmRust) -> Result<()> {
    timed("Clippy, wasm32", || {
        rust.cargo("clippy")
            .args(["--package", "tilecade", "--all-targets"])
            .args(DENY_WARNINGS)
            .run()?;
        rust.cargo("clippy")
            .args(["--package", "tilecade-app"])
            .args(DENY_WARNINGS)
            .run()?;
        rust.cargo("clippy")
            .args([
                "--package",
                "tilecade-coach",
                "--package",
                "tilecade-engine",
            ])
            .args(DENY_WARNINGS)
            .run()
    })
}
