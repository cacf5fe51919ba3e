//! The kinds of computer that the programs are built for: this one, and a Raspberry Pi.

use std::{
    env::consts::OS,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::output;
use crate::project;

const ARM64: &str = "aarch64-unknown-linux-gnu";
const ARM64_LINKER: &str = "aarch64-linux-gnu-gcc";
const ARM64_PKG_CONFIG: &str = "aarch64-linux-gnu-pkg-config";

pub enum Target {
    /// This computer, with its target triple.
    Host(String),
    /// 64-bit ARM Linux, built with Debian's cross compiler.
    Arm64,
}

impl Target {
    /// Returns every target for which this computer has the tools.
    pub fn all() -> Result<Vec<Self>> {
        let host = rustc(&["--print", "host-tuple"])?;
        let wants_arm64 = OS == "linux" && host != ARM64;
        let mut all = vec![Self::Host(host)];
        if wants_arm64 {
            let library = rustc(&["--print", "target-libdir", "--target", ARM64])?;
            let has = |tool| output(Command::new(tool).arg("--version")).is_ok();
            if Path::new(&library).is_dir() && has(ARM64_LINKER) && has(ARM64_PKG_CONFIG) {
                all.push(Self::Arm64);
            } else {
                println!(
                    "Nothing is made for arm64, which needs the tools in docs/contributing.md."
                );
            }
        }
        Ok(all)
    }

    pub fn triple(&self) -> &str {
        match self {
            Self::Host(triple) => triple,
            Self::Arm64 => ARM64,
        }
    }

    /// Returns the processor's name, such as `x86_64`.
    pub fn processor(&self) -> &str {
        self.triple().split('-').next().unwrap_or_default()
    }

    /// Returns the flags with which `dpkg-architecture` sets up a build for this target.
    pub fn debian_flags(&self) -> &[&str] {
        match self {
            Self::Host(_) => &[],
            Self::Arm64 => &["--host-arch", "arm64"],
        }
    }

    /// Builds `packages` for release, and returns the folder that holds their programs.
    pub fn build(&self, packages: &[&str]) -> Result<PathBuf> {
        let mut cargo = project::cargo_without_local_paths("'cfg(all())'");
        // The host's target is named too, so that both targets share the build scripts and macros.
        cargo.args(["build", "--locked", "--release", "--target", self.triple()]);
        if let Self::Arm64 = self {
            cargo
                .env(
                    "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER",
                    ARM64_LINKER,
                )
                .env("PKG_CONFIG_aarch64_unknown_linux_gnu", ARM64_PKG_CONFIG);
        }
        project::run(cargo.args(packages))?;
        Ok(project::target().join(self.triple()).join("release"))
    }
}

fn rustc(arguments: &[&str]) -> Result<String> {
    Ok(output(Command::new("rustc").args(arguments))?.trim().into())
}
