//! Finds or gets the browsers that the tests run in. A missing one is an error, never a skip.

use crate::process::{Run, program, step};
use crate::target_dir;
use crate::tools::{conda_bin, conda_install, npm_tool, report};
use anyhow::{Error, Result, bail};
use std::path::PathBuf;
use std::process::Command;
use walkdir::WalkDir;

const HEADLESS_SHELL: &str = "chromium-headless-shell";

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    Webkit,
}

impl std::str::FromStr for Engine {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "chromium" => Ok(Self::Chromium),
            "firefox" => Ok(Self::Firefox),
            "webkit" => Ok(Self::Webkit),
            _ => bail!("“{name}” is not a browser: use chromium, firefox or webkit"),
        }
    }
}

/// A browser and its WebDriver server.
pub struct Browser {
    pub name: &'static str,
    pub program: PathBuf,
    pub driver: PathBuf,
}

impl Browser {
    /// Chromium's headless shell, if it is there: each test's window opens in a quarter of the time.
    pub fn quickest_program(&self) -> PathBuf {
        let may_choose = self.name == "chromium" && std::env::var_os("CHROMIUM").is_none();
        which::which(HEADLESS_SHELL).ok().filter(|_| may_choose).unwrap_or_else(|| self.program.clone())
    }
}

struct Recipe {
    name: &'static str,
    /// Environment variables that name the browser and the driver, ahead of any search.
    variables: [&'static str; 2],
    programs: &'static [&'static str],
    driver: &'static str,
    debian: &'static [&'static str],
}

impl Engine {
    fn recipe(self) -> Recipe {
        match self {
            Self::Chromium => Recipe {
                name: "chromium",
                variables: ["CHROMIUM", "CHROMEDRIVER"],
                programs: &["google-chrome", "chromium", "chromium-browser", "chrome", "Google Chrome for Testing"],
                driver: "chromedriver",
                // Liberation Sans has Arial's widths, which the layout tests measure.
                debian: &["chromium", "chromium-driver", HEADLESS_SHELL, "fonts-liberation"],
            },
            Self::Firefox => Recipe {
                name: "firefox",
                variables: ["FIREFOX", "GECKODRIVER"],
                programs: &["firefox", "firefox-esr"],
                driver: "geckodriver",
                debian: &["firefox-esr"],
            },
            Self::Webkit => Recipe {
                name: "webkit",
                // The driver finds its own browser, but needs a display.
                variables: ["XVFB_RUN", "WEBKITDRIVER"],
                programs: &["xvfb-run"],
                driver: "WebKitWebDriver",
                debian: &["webkit2gtk-driver", "xvfb", "xauth"],
            },
        }
    }

    pub fn browser(self) -> Result<Browser> {
        let recipe = self.recipe();
        let installers: [&dyn Fn() -> Result<()>; 2] = [&|| apt_install(recipe.debian), &|| self.download()];
        for install in installers {
            if recipe.find().is_none() {
                step(&format!("Getting {} and {}", recipe.name, recipe.driver));
                report(install());
            }
        }
        let Recipe { name, variables: [program, driver_variable], driver, debian, .. } = recipe;
        recipe.find().ok_or_else(|| {
            anyhow::anyhow!(
                "{name} or {driver} is missing, and could not be installed.\n\
                 Install both (Debian packages: {}) and put them on the PATH,\n\
                 or set {program} and {driver_variable} to their paths.",
                debian.join(" ")
            )
        })
    }

    /// What works without root, and what Debian does not package.
    fn download(self) -> Result<()> {
        match self {
            Self::Chromium => ["chrome@stable", "chromedriver@stable"].into_iter().try_for_each(|package| {
                npm_tool("browsers").args(["install", package, "--path"]).arg(downloads()).run_within(600)
            }),
            Self::Firefox if self.recipe().find_program().is_some() => conda_install("firefox", &["geckodriver"]),
            Self::Firefox => conda_install("firefox", &["firefox", "geckodriver"]),
            Self::Webkit => bail!("WebKit's driver comes only with a Linux distribution"),
        }
    }
}

impl Recipe {
    fn find(&self) -> Option<Browser> {
        let driver = locate(self.variables[1], &[self.driver])?;
        Some(Browser { name: self.name, program: self.find_program()?, driver })
    }

    fn find_program(&self) -> Option<PathBuf> {
        locate(self.variables[0], self.programs)
    }
}

fn downloads() -> PathBuf {
    target_dir().join("tools/chrome")
}

/// Our own downloads come before the PATH, because their browser and driver match.
fn locate(variable: &str, names: &[&str]) -> Option<PathBuf> {
    let downloaded = WalkDir::new(downloads()).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let mut folders: Vec<PathBuf> = downloaded.filter(|path| path.is_dir()).collect();
    folders.push(conda_bin("firefox"));
    folders.extend(std::env::split_paths(&std::env::var_os("PATH")?));
    let path = std::env::join_paths(folders).ok()?;
    let found = || names.iter().find_map(|name| which::which_in(name, Some(&path), ".").ok());
    std::env::var_os(variable).map(PathBuf::from).or_else(found)
}

/// Installs system packages, but only as root: it never asks for a password or calls `sudo`.
fn apt_install(packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() || program("id").arg("-u").read().as_deref() != Some("0") {
        bail!("system packages can be installed only by root, with apt-get");
    }
    let apt = || {
        let mut apt = Command::new("apt-get");
        apt.env("DEBIAN_FRONTEND", "noninteractive").args(["--yes", "--quiet"]);
        apt
    };
    apt().arg("update").run_within(300)?;
    apt().args(["install", "--no-install-recommends"]).args(packages).run_within(900)
}
