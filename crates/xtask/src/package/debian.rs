//! Makes the Debian package from the desktop archive's folder, with debhelper.

use std::{path::Path, process::Command};

use anyhow::{Context, Result};
use fs_err as fs;

use super::{LICENCES, Target, VERSION, output};
use crate::{project, web::files};

/// Packs what is in `desktop`, and writes the package to `out`.
pub fn write(desktop: &Path, target: &Target, out: &Path) -> Result<()> {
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
        Command::new("dpkg-architecture")
            .args(target.debian_flags())
            .args([
                "--command",
                "make",
                "--silent",
                "--file",
                "debian/rules",
                "binary",
            ])
            .env("DH_QUIET", "1")
            .current_dir(&source),
    )
    .context("could not make the Debian package, which needs `sudo apt install debhelper`")?;
    files::remove_folder(&source)
}

/// Returns `debian/changelog`, from which debhelper reads the version and the files' date. The date
/// must be new in each build, because `c4 serve` makes a file's ETag from its date.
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
