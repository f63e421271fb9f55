//! Finds or gets the browsers that the tests run in.

use crate::process::{Run, program, step};
use crate::target_dir;
use crate::tools::{conda_install, conda_path, npm_tool, report};
use anyhow::{Context, Error, Result, bail, ensure};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

const HEADLESS_SHELL: &str = "chromium-headless-shell";

/// Ubuntu's `firefox` is a launcher, which geckodriver cannot drive. The snap has the real one, and its own driver.
const FIREFOX_SNAP: &str = "/snap/firefox/current/usr/lib/firefox";

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    Webkit,
}

impl std::str::FromStr for Engine {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let engine = [Self::Chromium, Self::Firefox, Self::Webkit]
            .into_iter()
            .find(|engine| engine.name() == name);
        engine
            .with_context(|| format!("“{name}” is not a browser: use chromium, firefox or webkit"))
    }
}

pub struct Browser {
    pub engine: Engine,
    pub program: PathBuf,
    /// Its WebDriver server. Playwright drives Chromium without one, so any version will do.
    pub driver: Option<PathBuf>,
}

impl Browser {
    /// Chromium's headless shell, if it is there: each test's window opens in a quarter of the time.
    pub fn quickest_program(&self) -> PathBuf {
        let may_choose = self.engine == Engine::Chromium && env::var_os("CHROMIUM").is_none();
        match which::which(HEADLESS_SHELL) {
            Ok(shell) if may_choose => shell,
            _ => self.program.clone(),
        }
    }
}

/// A program to look for.
struct Wanted {
    /// An environment variable that names it, ahead of any search.
    variable: &'static str,
    names: &'static [&'static str],
}

struct Recipe {
    program: Wanted,
    driver: Option<Wanted>,
    debian: &'static [&'static str],
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Self::Chromium => "chromium",
            Self::Firefox => "firefox",
            Self::Webkit => "webkit",
        }
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::Chromium => Recipe {
                program: Wanted {
                    variable: "CHROMIUM",
                    names: &[
                        "google-chrome",
                        "chromium",
                        "chromium-browser",
                        "chrome",
                        "Google Chrome",
                        "Google Chrome for Testing",
                        "msedge",
                    ],
                },
                driver: None,
                // Liberation Sans has Arial's widths, which the layout tests measure.
                debian: &["chromium", HEADLESS_SHELL, "fonts-liberation"],
            },
            Self::Firefox => Recipe {
                program: Wanted {
                    variable: "FIREFOX",
                    names: &["firefox", "firefox-esr"],
                },
                driver: Some(Wanted {
                    variable: "GECKODRIVER",
                    names: &["geckodriver"],
                }),
                debian: &["firefox-esr"],
            },
            // The driver finds its own browser, but needs a display.
            Self::Webkit => Recipe {
                program: Wanted {
                    variable: "XVFB_RUN",
                    names: &["xvfb-run"],
                },
                driver: Some(Wanted {
                    variable: "WEBKITDRIVER",
                    names: &["WebKitWebDriver"],
                }),
                debian: &["webkit2gtk-driver", "xvfb", "xauth"],
            },
        }
    }

    pub fn browser(self) -> Result<Browser> {
        let Recipe {
            program,
            driver,
            debian,
        } = self.recipe();
        let installers: [&dyn Fn() -> Result<()>; 3] =
            [&|| apt_install(debian), &|| self.download(), &|| {
                self.build_driver()
            }];
        for install in installers {
            if self.find().is_none() {
                step(&format!("Getting {}", self.name()));
                report(install());
            }
        }
        self.find().with_context(|| {
            let missing = match driver {
                Some(driver) if program.locate().is_some() => driver,
                _ => program,
            };
            format!(
                "{} is missing, and could not be installed.\nInstall it, or set {} to its path. Debian's packages: {}",
                missing.names[0],
                missing.variable,
                debian.join(" ")
            )
        })
    }

    fn find(self) -> Option<Browser> {
        let Recipe {
            program, driver, ..
        } = self.recipe();
        let driver = match driver {
            Some(driver) => Some(driver.locate()?),
            None => None,
        };
        Some(Browser {
            engine: self,
            program: program.locate()?,
            driver,
        })
    }

    /// What works without root, and what Debian does not package.
    fn download(self) -> Result<()> {
        match self {
            Self::Chromium if cfg!(all(target_os = "linux", not(target_arch = "x86_64"))) => {
                bail!(
                    "Chrome for Testing has no build for this processor: use your distribution's Chromium"
                )
            }
            Self::Chromium => npm_tool("browsers")
                .args(["install", "chrome@stable", "--path"])
                .arg(downloads())
                .run_within(600),
            Self::Firefox if self.recipe().program.locate().is_some() => {
                conda_install("firefox", &["geckodriver"])
            }
            Self::Firefox => conda_install("firefox", &["firefox", "geckodriver"]),
            Self::Webkit => bail!("WebKit's driver comes only with a Linux distribution"),
        }
    }

    /// geckodriver is a crate, so any machine that has Firefox can have it.
    fn build_driver(self) -> Result<()> {
        ensure!(
            self == Self::Firefox && self.recipe().program.locate().is_some(),
            "there is no other way to get it"
        );
        let mut cargo = program("cargo");
        cargo
            .args(["install", "geckodriver", "--debug", "--locked", "--root"])
            .arg(downloads())
            .run_within(900)
    }
}

fn downloads() -> PathBuf {
    target_dir().join("tools/browsers")
}

/// Where macOS and Windows keep browsers, which are not on the PATH there.
fn application_folders() -> Vec<PathBuf> {
    let mac = ["Google Chrome", "Chromium", "Firefox"]
        .map(|name| format!("Applications/{name}.app/Contents/MacOS"));
    let windows = [
        r"Google\Chrome\Application",
        "Mozilla Firefox",
        r"Microsoft\Edge\Application",
    ];
    let mac_roots = [Some(PathBuf::from("/")), env::home_dir()]
        .into_iter()
        .flatten();
    let windows_roots = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os);
    let mut folders: Vec<PathBuf> = mac_roots
        .flat_map(|root| mac.each_ref().map(|folder| root.join(folder)))
        .collect();
    folders
        .extend(windows_roots.flat_map(|root| windows.map(|folder| Path::new(&root).join(folder))));
    folders
}

impl Wanted {
    fn locate(&self) -> Option<PathBuf> {
        let downloaded = WalkDir::new(downloads())
            .into_iter()
            .flatten()
            .map(walkdir::DirEntry::into_path);
        let mut folders: Vec<PathBuf> = downloaded.filter(|path| path.is_dir()).collect();
        folders.extend(conda_path("firefox"));
        folders.push(FIREFOX_SNAP.into());
        folders.extend(env::split_paths(&env::var_os("PATH")?));
        folders.extend(application_folders());
        let path = env::join_paths(folders).ok()?;
        let found = || {
            self.names
                .iter()
                .find_map(|name| which::which_in(name, Some(&path), ".").ok())
        };
        env::var_os(self.variable).map(PathBuf::from).or_else(found)
    }
}

/// Installs system packages, but only as root: it never asks for a password or calls `sudo`.
fn apt_install(packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() || program("id").arg("-u").read().as_deref() != Some("0") {
        bail!("system packages can be installed only by root, with apt-get");
    }
    let apt = || {
        let mut apt = Command::new("apt-get");
        apt.env("DEBIAN_FRONTEND", "noninteractive")
            .args(["--yes", "--quiet"]);
        apt
    };
    apt().arg("update").run_within(300)?;
    apt()
        .args(["install", "--no-install-recommends"])
        .args(packages)
        .run_within(900)
}
