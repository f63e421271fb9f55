//! Builds the wasm files, and stages them with `www/` as a site that runs unbundled.

use crate::manifest::Manifest;
use crate::process::{Run, program, step};
use crate::timing::timed;
use crate::tools::{self, WASM_TARGET, WasmRust};
use anyhow::{Context, Result};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

/// The site before it is bundled, which is also what `tsc` checks against.
const BUNDLING_STAGE: &str = "target/stage/bundling";

/// Minified copies of the markup and styles, for the release's wasm files to carry.
const MINIFIED: &str = "target/stage/minified";

/// The compiler's flags for the least gzipped size.
const SMALLEST: &[&str] = &[
    // Calls compress better than inlined copies.
    "-Cllvm-args=-inline-threshold=0",
    // A function is still inlined where it is no longer than its call. These costs suit wasm.
    "-Cllvm-args=-inline-call-penalty=45 -inline-memaccess-cost=10",
    // One `memory.copy` or `memory.fill` is shorter than a run of loads and stores.
    "-Cllvm-args=-max-store-memcpy=1 -max-store-memmove=1 -max-store-memset=1",
    // These two passes add variables and code to gain speed.
    "-Cllvm-args=-disable-lsr -enable-pre=false",
];

/// The build for `serve`: one unoptimised wasm file stands in for every game's.
pub fn development(rust: &WasmRust) -> Result<PathBuf> {
    step("Building");
    let manifest = Manifest::read()?;
    let wasm = compile(rust.cargo("rustc"), "tilecade-app", "dev", &[])?;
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
    stage_idb(&stage)?;
    Ok(stage)
}

/// Unbundled, a browser cannot find an npm package by its name. Without Node the games still play, unsaved.
fn stage_idb(stage: &Path) -> Result<()> {
    let path = Path::new("node_modules/idb/build/index.js");
    if !path.exists() {
        tools::report(tools::node_packages());
    }
    let library = fs::read_to_string(path).unwrap_or_else(|_| {
        println!("Without the npm package `idb`, the games play but are not saved.");
        "export const openDB = () => Promise.reject(new Error('idb is not installed'));".into()
    });
    fs::write(stage.join("build/idb.js"), library)?;
    for user in ["element/database.js", "builder/store.js"].map(|path| stage.join(path)) {
        let source = fs::read_to_string(&user)?;
        let staged = source.replace(r#"from "idb""#, r#"from "../build/idb.js""#);
        fs::write(user, staged)?;
    }
    Ok(())
}

/// The two builds of the bundled site. They have the same files.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// What is published.
    Release,
    /// Several times the size, and ready in a fraction of the time. It is for `cargo xtask check`.
    Quick,
}

impl Build {
    /// Where the finished site goes.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Release => "dist",
            Self::Quick => "target/quick-site",
        }
    }

    /// Its profile in `Cargo.toml`.
    fn profile(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Quick => "quick",
        }
    }
}

pub fn dist(rust: &WasmRust) -> Result<()> {
    tools::node_packages()?;
    site(rust, &Manifest::read()?, Build::Release)
}

/// It needs no native build, so it does not wait for cargo's lock on one.
pub fn site(rust: &WasmRust, manifest: &Manifest, build: Build) -> Result<()> {
    let stage = stage(Path::new(BUNDLING_STAGE))?;
    node("minify.js", &[MINIFIED])?;
    for game in &manifest.games {
        let name = format!("game-{game}");
        small_wasm(rust, build, "tilecade-app", game, &name, &stage)?;
    }
    small_wasm(rust, build, "tilecade", "2048", "heart", &stage)?;
    for name in ["coach", "engine"] {
        timed(&format!("Building {name}.wasm"), || {
            let wasm = compile(
                rust.cargo("rustc"),
                &format!("tilecade-{name}"),
                build.profile(),
                &[],
            )?;
            bind(&wasm, name, &stage)
        })?;
    }
    manifest.write_modules(&stage)?;
    if build == Build::Release {
        timed("Optimising the wasm", || {
            node("optimise.js", &[BUNDLING_STAGE])
        })?;
    }
    timed(&format!("Bundling into {}/", build.folder()), || {
        node("main.js", &[BUNDLING_STAGE, MINIFIED, build.folder()])
    })?;
    if build == Build::Release {
        node("sizes.js", &[build.folder()])?;
    }
    Ok(())
}

/// Stages one game of that package as `name`, built for the least download.
fn small_wasm(
    rust: &WasmRust,
    build: Build,
    package: &str,
    game: &str,
    name: &str,
    stage: &Path,
) -> Result<()> {
    timed(&format!("Building {name}.wasm"), || {
        let (mut cargo, profile) = match build {
            Build::Release => (rust.cargo_with("rustc", SMALLEST), "small"),
            Build::Quick => (rust.cargo("rustc"), build.profile()),
        };
        cargo.env("TILECADE_ASSETS", crate::root().join(MINIFIED));
        let features = format!("web-{game},small-allocator");
        let options = ["--no-default-features", "--features", &features];
        bind(&compile(cargo, package, profile, &options)?, name, stage)
    })
}

/// Writes to `target/pkg/` what `wasm-pack build --target web` gives with only the `web-2048` feature.
/// It takes the same steps with the tools that are here already, so the tests need no wasm-pack.
pub fn small_2048(rust: &WasmRust) -> Result<()> {
    rust.cargo("build")
        .args(["--package", "tilecade", "--lib", "--release"])
        .args(["--no-default-features", "--features", "web-2048"])
        .run()?;
    let built = WasmRust::target_dir().join(WASM_TARGET);
    Bindgen::new()
        .input_path(built.join("release/tilecade.wasm"))
        .web(true)?
        .omit_default_module_path(false)
        .generate("target/pkg")?;
    let wasm = "target/pkg/tilecade_bg.wasm";
    tools::npm_tool("wasm-opt")
        .args([wasm, "-o", wasm])
        .args(wasm_pack_flags()?)
        .run()
}

/// What `Cargo.toml` has wasm-pack give to wasm-opt.
fn wasm_pack_flags() -> Result<Vec<String>> {
    let metadata = program("cargo")
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .read();
    let metadata: Value = serde_json::from_str(&metadata.context("cargo metadata failed")?)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let heart = packages.find(|package| package["name"] == "tilecade");
    let profiles = &heart.context("the crate is missing")?["metadata"]["wasm-pack"]["profile"];
    Ok(serde_json::from_value(
        profiles["release"]["wasm-opt"].clone(),
    )?)
}

/// Runs one of the scripts in `xtask/bundle/`.
fn node(script: &str, arguments: &[&str]) -> Result<()> {
    program("node")
        .arg(format!("xtask/bundle/{script}"))
        .args(arguments)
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
        // wasm-opt orders the functions by name, and these names put like ones closer together.
        .demangle(false)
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
    for network in fs::read_dir("crates/coach/networks")? {
        let network = network?;
        fs::copy(
            network.path(),
            stage.join(format!("build/network-{}", network.file_name().display())),
        )?;
    }
    fs::copy("index.html", stage.join("index.html"))?;
    Ok(stage.to_owned())
}
