//! Runs other programs, saying what is going on.

use anyhow::{Context, Result, bail, ensure};
use std::process::Command;
use std::time::Duration;
use wait_timeout::ChildExt;

pub fn step(title: &str) {
    eprintln!("\n==> {title}");
}

/// A program on the PATH. Looking it up first finds Windows's `npm.cmd` too.
pub fn program(name: &str) -> Command {
    Command::new(which::which(name).unwrap_or_else(|_| name.into()))
}

pub trait Run {
    /// Fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;
    /// For downloads, which hang rather than fail behind some firewalls.
    fn run_within(&mut self, seconds: u64) -> Result<()>;
    /// What the program prints, if it succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self
            .status()
            .with_context(|| format!("could not start `{}`", describe(self)))?;
        ensure!(status.success(), "`{}` failed", describe(self));
        Ok(())
    }

    fn run_within(&mut self, seconds: u64) -> Result<()> {
        let mut child = self
            .spawn()
            .with_context(|| format!("could not start `{}`", describe(self)))?;
        let Some(status) = child.wait_timeout(Duration::from_secs(seconds))? else {
            child.kill()?;
            child.wait()?;
            bail!("`{}` did not finish in {seconds} seconds", describe(self));
        };
        ensure!(status.success(), "`{}` failed", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self
            .output()
            .ok()
            .filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ")
}
