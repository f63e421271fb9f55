//! Finds or gets the build tools: a Rust that targets wasm, and the npm packages.

use crate::process::{Run, program, step};
use crate::target_dir;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge does not have the wasm target for every Rust, so there we take a matching pair.
const CONDA_RUST: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];

/// What ESLint and Vite need.
const OLDEST_NODES: [(u32, u32); 3] = [(20, 19), (22, 13), (24, 0)];

/// A Rust toolchain that has the wasm target.
pub struct WasmRust {
    /// Its `bin` folder, unless it is the one on the PATH.
    private_bin: Option<PathBuf>,
}

impl WasmRust {
    pub fn find() -> Result<Self> {
        let system = Self { private_bin: None };
        let private = Self {
            private_bin: conda_path("rust").into_iter().next(),
        };
        if system.has_target() {
            return Ok(system);
        }
        if private.has_target() {
            return Ok(private);
        }
        step("Getting Rust's WebAssembly target");
        if report(conda_install("rust", &CONDA_RUST)) && private.has_target() {
            return Ok(private);
        }
        if report(
            program("rustup")
                .args(["target", "add", WASM_TARGET])
                .run_within(180),
        ) && system.has_target()
        {
            return Ok(system);
        }
        bail!(
            "Rust's {WASM_TARGET} target is missing, and could not be installed.\n\
             With rustup, run: rustup target add {WASM_TARGET}\n\
             Without it, install your system's package for that target, or put micromamba on the PATH."
        )
    }

    fn has_target(&self) -> bool {
        let folder = self
            .tool("rustc")
            .args(["--print", "target-libdir", "--target", WASM_TARGET])
            .read();
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    fn tool(&self, name: &str) -> Command {
        let Some(bin) = &self.private_bin else {
            return program(name);
        };
        let mut command = Command::new(bin.join(name));
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(std::iter::once(bin.clone()).chain(env::split_paths(&path)));
        command.env("PATH", path.unwrap_or_default());
        // `cargo xtask` has told us of its own toolchain, which this one must not mix with.
        for inherited in [
            "CARGO",
            "RUSTC",
            "RUSTDOC",
            "RUSTUP_TOOLCHAIN",
            "LD_LIBRARY_PATH",
        ] {
            command.env_remove(inherited);
        }
        // Left alone, cargo would prefer rustup's `cargo-clippy` in its home folder.
        if name == "cargo-clippy" {
            command.env("CARGO", bin.join("cargo"));
        }
        command
    }

    /// `cargo <subcommand>` for wasm, in a target folder of its own.
    pub fn cargo(&self, subcommand: &str) -> Command {
        self.cargo_with(subcommand, &[])
    }

    /// The same, with those flags for the compiler in every crate.
    pub fn cargo_with(&self, subcommand: &str, rustc_flags: &[&str]) -> Command {
        let mut command = self.tool(if subcommand == "clippy" {
            "cargo-clippy"
        } else {
            "cargo"
        });
        command
            .args([subcommand, "--locked", "--target", WASM_TARGET])
            .env("CARGO_TARGET_DIR", Self::target_dir());
        // Cargo keeps one build of a `cdylib` crate, whatever its features, so each wasm file would undo the last
        // one's work. With this it keeps them all. It is cargo's own switch: without it, builds are only slower.
        command.env("__CARGO_DEFAULT_LIB_METADATA", "tilecade");
        // Panic messages name source files. Keep this machine's folders out of them.
        let home = env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or(env::home_dir().map(|home| home.join(".cargo")));
        let registries = fs::read_dir(home.unwrap_or_default().join("registry/src"))
            .into_iter()
            .flatten()
            .flatten();
        let flags: Vec<_> = registries
            .map(|folder| format!("--remap-path-prefix={}=", folder.path().display()))
            .chain(rustc_flags.iter().map(ToString::to_string))
            .collect();
        command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        command
    }

    pub fn target_dir() -> PathBuf {
        target_dir().join("wasm")
    }
}

/// Prints a failure that has a fallback, and returns whether all went well.
pub fn report(attempt: Result<()>) -> bool {
    attempt.map_err(|error| eprintln!("{error:#}")).is_ok()
}

/// The folders that conda-forge puts programs in. Rust's are in the first.
pub fn conda_path(name: &str) -> Vec<PathBuf> {
    let folders: &[&str] = if cfg!(windows) {
        &["Library/bin", "Scripts", "bin"]
    } else {
        &["bin"]
    };
    folders
        .iter()
        .map(|folder| target_dir().join("tools").join(name).join(folder))
        .collect()
}

/// Installs conda-forge packages so that their programs are in [`conda_path`].
pub fn conda_install(name: &str, packages: &[&str]) -> Result<()> {
    let micromamba = which::which("micromamba").context("micromamba is not on the PATH")?;
    let mut create = Command::new(micromamba);
    create.args([
        "create",
        "--yes",
        "--override-channels",
        "--channel",
        "conda-forge",
        "--prefix",
    ]);
    create
        .arg(target_dir().join("tools").join(name))
        .args(packages)
        .run_within(900)
}

fn is_node_new_enough(version: &str) -> Option<bool> {
    let mut numbers = version
        .trim_start_matches('v')
        .split('.')
        .map(|number| number.parse::<u32>().ok());
    let major = numbers.next()??;
    let minor = numbers.next()??;
    Some(
        OLDEST_NODES
            .iter()
            .any(|&oldest| major == oldest.0 && minor >= oldest.1)
            || major > OLDEST_NODES[2].0,
    )
}

/// Makes sure of Node, and of the packages in `package-lock.json`.
pub fn node_packages() -> Result<()> {
    let version = program("node").arg("--version").read();
    if !version
        .as_deref()
        .and_then(is_node_new_enough)
        .unwrap_or(false)
    {
        let found = version.unwrap_or("none".into());
        bail!(
            "this command needs Node.js 20.19, 22.13 or 24 and later, with npm, but found {found}"
        );
    }
    let lockfile = fs::read("package-lock.json")?;
    let installed = Path::new("node_modules/.installed-lock.json");
    if fs::read(installed).ok().as_ref() != Some(&lockfile) {
        step("Getting the npm tools");
        // With scripts, npm would run our own `prepare`, which is this very build.
        let mut install = program("npm");
        install
            .args([
                "ci",
                "--include=dev",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
            ])
            .run_within(900)?;
        fs::write(installed, lockfile)?;
    }
    Ok(())
}

/// A program from `node_modules`.
pub fn npm_tool(name: &str) -> Command {
    let mut command = program("npm");
    command.args(["exec", "--no", "--", name]);
    command
}
