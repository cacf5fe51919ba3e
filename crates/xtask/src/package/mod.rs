//! `cargo xtask package` makes archives of the site and of the programs, and Debian packages.

mod debian;
mod licences;
mod target;

use std::{
    env::consts::{EXE_SUFFIX, OS},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use fs_err as fs;

use self::target::Target;
use crate::{
    project,
    web::{self, Build},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: &str = "share/connect-four/LICENCES.txt";
/// The sample is not named `table.toml`, so that unpacking a new site keeps the owner's settings.
const SAMPLE_SETTINGS: &str = "table.sample.toml";
/// These `cargo` arguments pick the two programs.
const PROGRAMS: [&str; 6] = [
    "--package",
    "connect-four",
    "--package",
    "c4",
    "--features",
    "connect-four/devices",
];
/// Each pair is a source file and its place in the desktop archive, which is laid out like
/// `/usr/local`.
const DESKTOP_FILES: [(&str, &str); 8] = [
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
    (
        "assets/packaging/connect-four-server.service",
        "lib/systemd/system/connect-four-server.service",
    ),
    (
        "assets/packaging/connect-four-cage",
        "bin/connect-four-cage",
    ),
    (
        "assets/packaging/70-connect-four.rules",
        "lib/udev/rules.d/70-connect-four.rules",
    ),
    ("assets/table.toml", "share/connect-four/table.toml"),
];

#[derive(Args)]
pub struct Options {
    /// Pack the site that is already built in this folder, and do not build it again
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let built = match &options.site {
        Some(folder) => folder.clone(),
        None => web::build(Build::Full, None)?,
    };
    ensure!(
        built.join("game_bg.wasm").is_file(),
        "{} holds no built site. `cargo xtask web` makes one.",
        built.display()
    );
    let out = project::root().join("packages");
    let name = format!("connect-four-{VERSION}-site");
    let site = archive(&out, &name, |folder| lay_out_site(folder, &built))?;
    for target in Target::all()? {
        let name = format!("connect-four-{VERSION}-{OS}-{}", target.processor());
        let desktop = archive(&out, &name, |folder| {
            lay_out_desktop(folder, &target, &site)
        })?;
        if Path::new("/etc/debian_version").exists() {
            debian::write(&desktop, &target, &out)?;
        } else {
            println!("The Debian package is made only on Debian and its relatives.");
        }
    }
    Ok(())
}

fn lay_out_desktop(folder: &Path, target: &Target, site: &Path) -> Result<()> {
    let built = target.build(&PROGRAMS)?;
    fs::create_dir_all(folder.join("bin"))?;
    for program in ["connect-four", "c4"].map(|name| format!("{name}{EXE_SUFFIX}")) {
        fs::copy(built.join(&program), folder.join("bin").join(program))?;
    }
    // `c4 serve` looks for the site beside itself. The sample settings go in `share` instead.
    web::files::copy(site, &folder.join("bin/dist"), |name| {
        name != SAMPLE_SETTINGS
    })?;
    for (source, place) in DESKTOP_FILES {
        copy(source, &folder.join(place))?;
    }
    // The users' manual is packed whole, without the large animation that only the README shows.
    web::files::copy(
        &project::root().join("docs/manual"),
        &folder.join("share/connect-four"),
        |name| name != "pictures/game.webp",
    )?;
    let packages = [&PROGRAMS[..], &["--target", target.triple()]].concat();
    licences::write(&packages, &folder.join(LICENCES))
}

fn lay_out_site(folder: &Path, built: &Path) -> Result<()> {
    web::files::copy(built, folder, |_| true)?;
    copy("assets/table.toml", &folder.join(SAMPLE_SETTINGS))?;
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
    fs::copy(project::root().join(source), to)?;
    Ok(())
}

fn output(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("could not start {}", command.get_program().display()))?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// Has `lay_out` fill a new folder, packs it as `NAME.tar.gz`, and returns the folder.
fn archive(out: &Path, name: &str, lay_out: impl Fn(&Path) -> Result<()>) -> Result<PathBuf> {
    let folder = out.join(name);
    web::files::remove_folder(&folder)?;
    fs::create_dir_all(out)?;
    lay_out(&folder)?;
    let file = format!("{name}.tar.gz");
    project::run(
        Command::new("tar")
            .args(["-czf", &file, name])
            .current_dir(out),
    )?;
    println!("Wrote {}", out.join(file).display());
    Ok(folder)
}
