//! The Debian package, which debhelper makes from the desktop archive's folder.

use std::{path::Path, process::Command};

use anyhow::{Context, Result};
use fs_err as fs;

use super::{LICENCES, VERSION, output};
use crate::{project, web::files};

/// Packs what is in `desktop`, and writes the package to `out`.
pub fn write(desktop: &Path, out: &Path) -> Result<()> {
    let source = out.join("debian-source");
    files::remove_folder(&source)?;
    let debian = source.join("debian");
    files::copy(desktop, &source, |_| true)?;
    files::copy(
        &project::root().join("assets/packaging/debian"),
        &debian,
        |_| true,
    )?;
    fs::rename(source.join(LICENCES), debian.join("copyright"))?;
    fs::write(debian.join("changelog"), changelog(&debian)?)?;
    project::run(
        Command::new("make")
            .args(["--silent", "--file", "debian/rules", "binary"])
            .env("DH_QUIET", "1")
            .current_dir(&source),
    )
    .context("could not make the Debian package, which needs `sudo apt install debhelper`")?;
    files::remove_folder(&source)
}

/// Debhelper reads the version here, and the files' date. That must be new in each build, as
/// `c4 serve` tells browsers of a changed file by its date.
fn changelog(debian: &Path) -> Result<String> {
    let control = fs::read_to_string(debian.join("control"))?;
    let maintainer = control
        .lines()
        .find_map(|line| line.strip_prefix("Maintainer: "))
        .context("debian/control names no maintainer")?;
    let now = output(Command::new("date").arg("-R"))?;
    Ok(format!(
        "connect-four ({VERSION}) stable; urgency=medium\n\n  * Version {VERSION}.\n\n -- {maintainer}  {now}"
    ))
}
