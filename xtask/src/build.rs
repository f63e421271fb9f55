//! Builds the wasm files, and stages them with `www/` as a site that runs unbundled.

use crate::process::{Run, program, step};
use crate::tools::{self, WASM_TARGET, WasmRust};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

/// Each wasm file of the main crate, and the feature that builds it.
const PARTS: [(&str, &str); 3] = [("g2048", "web-2048"), ("panels", "web-panels"), ("snake", "web-snake")];

/// The unbundled release site, which is also what `tsc` checks against.
const RELEASE_STAGE: &str = "target/stage/release";

/// A quick build for `serve`: one unoptimised wasm file stands in for every part.
pub fn development(rust: &WasmRust) -> Result<PathBuf> {
    step("Building");
    let wasm = compile(rust, "tilecade", "dev", &[])?;
    let stage = stage(Path::new("target/stage/development"))?;
    for (name, _) in PARTS {
        bind(&wasm, name, &stage)?;
    }
    bind(&compile(rust, "tilecade-coach", "dev", &[])?, "coach", &stage)?;
    list_files(&stage)?;
    Ok(stage)
}

pub fn dist(rust: &WasmRust) -> Result<()> {
    tools::node_packages()?;
    let stage = stage(Path::new(RELEASE_STAGE))?;
    for (name, feature) in PARTS {
        step(&format!("Building {name}.wasm"));
        let features = format!("{feature},small-allocator");
        let wasm = compile(rust, "tilecade", "release", &["--no-default-features", "--features", &features])?;
        bind(&wasm, name, &stage)?;
    }
    step("Building coach.wasm");
    bind(&compile(rust, "tilecade-coach", "release", &[])?, "coach", &stage)?;
    list_files(&stage)?;
    step("Optimising and bundling into dist/");
    program("node").args(["xtask/bundle/wasm.js", RELEASE_STAGE]).run()?;
    program("node").args(["xtask/bundle/main.js", RELEASE_STAGE, "dist"]).run()
}

fn compile(rust: &WasmRust, package: &str, profile: &str, options: &[&str]) -> Result<PathBuf> {
    // Only the cdylib: building the rlib beside it would turn LTO off.
    let mut cargo = rust.cargo("rustc");
    cargo.args(["--package", package, "--lib", "--crate-type", "cdylib", "--profile", profile]).args(options).run()?;
    let folder = if profile == "dev" { "debug" } else { profile };
    Ok(WasmRust::target_dir().join(WASM_TARGET).join(folder).join(package.replace('-', "_") + ".wasm"))
}

/// Writes `build/<name>.wasm`, with its JavaScript glue and types.
fn bind(wasm: &Path, name: &str, stage: &Path) -> Result<()> {
    let folder = stage.join("build");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.generate(&folder)?;
    Ok(fs::rename(folder.join(format!("{name}_bg.wasm")), folder.join(format!("{name}.wasm")))?)
}

/// Copies the site's own files to a fresh `stage`.
fn stage(stage: &Path) -> Result<PathBuf> {
    if stage.exists() {
        fs::remove_dir_all(stage)?;
    }
    for entry in WalkDir::new("www") {
        let entry = entry?;
        let copy = stage.join(entry.path().strip_prefix("www")?);
        if entry.file_type().is_dir() { fs::create_dir_all(copy)? } else { _ = fs::copy(entry.path(), copy)? }
    }
    fs::copy("index.html", stage.join("index.html"))?;
    Ok(stage.to_owned())
}

/// Writes the two modules that tell the loader what there is to load, and how to say that it failed.
fn list_files(stage: &Path) -> Result<()> {
    let mut files = "/** @type {Record<string, () => URL | Promise<Uint8Array<ArrayBuffer>>>} */\n".to_owned();
    files += "export const files = {\n";
    for (folder, ending) in [("build", ".wasm"), ("lang", ".txt"), ("coach", "worker.js")] {
        for entry in WalkDir::new(stage.join(folder)).max_depth(1).sort_by_file_name() {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.ends_with(ending) {
                files += &format!("  \"{name}\": () => new URL(\"../{folder}/{name}\", import.meta.url),\n");
            }
        }
    }
    fs::write(stage.join("build/files.js"), files + "};\n")?;

    let english = fs::read_to_string("www/lang/en.txt")?;
    let (_, section) = english.split_once("[loader]").context("www/lang/en.txt has no [loader] section")?;
    let text = section.split("\n[").next().unwrap_or_default();
    Ok(fs::write(stage.join("build/loader-text.js"), format!("export const loaderText = {text:?};\n"))?)
}
