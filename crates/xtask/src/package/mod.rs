//! `cargo xtask package`: an archive of the programs for this computer, and one of the site.

mod licences;

use std::{
    env::consts::{ARCH, OS},
    fs,
    path::Path,
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    project,
    web::{self, Build},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Each file, and its place in a folder that is laid out as `/usr/local` is.
const DESKTOP_FILES: [(&str, &str); 7] = [
    (
        "assets/packaging/connect-four.desktop",
        "share/applications/connect-four.desktop",
    ),
    (
        "assets/icon/icon.svg",
        "share/icons/hicolor/scalable/apps/connect-four.svg",
    ),
    (
        "assets/icon/512.png",
        "share/icons/hicolor/512x512/apps/connect-four.png",
    ),
    (
        "assets/packaging/connect-four-kiosk.service",
        "lib/systemd/system/connect-four-kiosk.service",
    ),
    ("assets/table.toml", "share/connect-four/table.toml"),
    ("docs/owner.md", "share/connect-four/owner.md"),
    ("docs/playing.md", "share/connect-four/playing.md"),
];

pub fn run() -> Result<()> {
    let out = project::root().join("packages");
    archive(
        &out,
        &format!("connect-four-{VERSION}-{OS}-{ARCH}"),
        lay_out_desktop,
    )?;
    archive(&out, &format!("connect-four-{VERSION}-site"), lay_out_site)
}

fn lay_out_desktop(folder: &Path) -> Result<()> {
    for program in [
        &["--path", ".", "--features", "devices"][..],
        &["--path", "crates/cli"],
    ] {
        let install = ["install", "--locked", "--no-track", "--root"];
        let mut cargo = project::anonymous_cargo("'cfg(all())'");
        project::run(cargo.args(install).arg(folder).args(program))?;
    }
    for (source, place) in DESKTOP_FILES {
        copy(source, &folder.join(place))?;
    }
    let packages = [
        "--package",
        "connect-four",
        "--package",
        "c4",
        "--features",
        "devices",
    ];
    licences::write(&packages, &folder.join("share/connect-four/LICENCES.txt"))
}

fn lay_out_site(folder: &Path) -> Result<()> {
    web::files::copy(&web::build(Build::Full)?, folder, |_| true)?;
    copy("assets/table.toml", &folder.join("table.toml"))?;
    let packages = [
        "--package",
        "connect-four",
        "--package",
        "c4-worker",
        "--target",
        "wasm32-unknown-unknown",
    ];
    licences::write(&packages, &folder.join("LICENCES.txt"))
}

fn copy(source: &str, to: &Path) -> Result<()> {
    to.parent().map(fs::create_dir_all).transpose()?;
    fs::copy(project::root().join(source), to)
        .with_context(|| format!("could not copy {source}"))?;
    Ok(())
}

fn archive(out: &Path, name: &str, lay_out: fn(&Path) -> Result<()>) -> Result<()> {
    let folder = out.join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)
            .with_context(|| format!("could not empty {}", folder.display()))?;
    }
    fs::create_dir_all(out)?;
    lay_out(&folder)?;
    let file = format!("{name}.tar.gz");
    project::run(
        Command::new("tar")
            .args(["-czf", &file, name])
            .current_dir(out),
    )?;
    println!("Wrote {}", out.join(file).display());
    Ok(())
}
