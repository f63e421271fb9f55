//! Builds the wasm files, and stages them with `www/` as a site that runs unbundled.

use crate::manifest::Manifest;
use crate::process::{Run, program, step};
use crate::tools::{self, WASM_TARGET, WasmRust};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

/// The unbundled release site, which is also what `tsc` checks against.
const RELEASE_STAGE: &str = "target/stage/release";

/// Minified copies of the markup and styles, for the release's wasm files to carry.
const MINIFIED: &str = "target/stage/minified";

/// A quick build for `serve`: one unoptimised wasm file stands in for every game's.
pub fn development(rust: &WasmRust) -> Result<PathBuf> {
    step("Building");
    let (manifest, wasm) = (
        Manifest::read()?,
        compile(rust.cargo("rustc"), "tilecade", "dev", &[])?,
    );
    let stage = stage(Path::new("target/stage/development"))?;
    for game in &manifest.games {
        bind(&wasm, &format!("game-{game}"), &stage)?;
    }
    bind(
        &compile(rust.cargo("rustc"), "tilecade-coach", "dev", &[])?,
        "coach",
        &stage,
    )?;
    manifest.write_modules(&stage)?;
    Ok(stage)
}

pub fn dist(rust: &WasmRust) -> Result<()> {
    tools::node_packages()?;
    release(rust, &Manifest::read()?)
}

/// It needs no native build, so it does not wait for cargo's lock on one.
pub fn release(rust: &WasmRust, manifest: &Manifest) -> Result<()> {
    let stage = stage(Path::new(RELEASE_STAGE))?;
    program("node")
        .args(["xtask/bundle/minify.js", MINIFIED])
        .run()?;
    for game in &manifest.games {
        step(&format!("Building game-{game}.wasm"));
        let mut cargo = rust.cargo("rustc");
        cargo.env("TILECADE_ASSETS", crate::root().join(MINIFIED));
        let only_this = format!("--cfg=program={game:?}");
        let options = [
            "--no-default-features",
            "--features",
            "dom,small-allocator",
            "--",
            &only_this,
        ];
        bind(
            &compile(cargo, "tilecade", "release", &options)?,
            &format!("game-{game}"),
            &stage,
        )?;
    }
    step("Building coach.wasm");
    bind(
        &compile(rust.cargo("rustc"), "tilecade-coach", "release", &[])?,
        "coach",
        &stage,
    )?;
    step("Building engine.wasm");
    bind(
        &compile(rust.cargo("rustc"), "tilecade-engine", "release", &[])?,
        "engine",
        &stage,
    )?;
    manifest.write_modules(&stage)?;
    step("Optimising and bundling into dist/");
    program("node")
        .args(["xtask/bundle/optimise.js", RELEASE_STAGE])
        .run()?;
    program("node")
        .args(["xtask/bundle/main.js", RELEASE_STAGE, "dist"])
        .run()
}

fn compile(mut cargo: Command, package: &str, profile: &str, options: &[&str]) -> Result<PathBuf> {
    // Only the cdylib: building the rlib beside it would turn LTO off.
    cargo
        .args([
            "--package",
            package,
            "--lib",
            "--crate-type",
            "cdylib",
            "--profile",
            profile,
        ])
        .args(options)
        .run()?;
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(WasmRust::target_dir()
        .join(WASM_TARGET)
        .join(folder)
        .join(package.replace('-', "_") + ".wasm"))
}

/// Writes `build/<name>.wasm`, with its JavaScript glue and types.
fn bind(wasm: &Path, name: &str, stage: &Path) -> Result<()> {
    let folder = stage.join("build");
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true);
    bindgen.generate(&folder)?;
    Ok(fs::rename(
        folder.join(format!("{name}_bg.wasm")),
        folder.join(format!("{name}.wasm")),
    )?)
}

/// Copies the site's own files to a fresh `stage`.
fn stage(stage: &Path) -> Result<PathBuf> {
    if stage.exists() {
        fs::remove_dir_all(stage)?;
    }
    for entry in WalkDir::new("www") {
        let entry = entry?;
        let copy = stage.join(entry.path().strip_prefix("www")?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    fs::create_dir_all(stage.join("build"))?;
    for network in fs::read_dir("coach/networks")? {
        let network = network?;
        fs::copy(
            network.path(),
            stage.join(format!("build/network-{}", network.file_name().display())),
        )?;
    }
    fs::copy("index.html", stage.join("index.html"))?;
    Ok(stage.to_owned())
}
