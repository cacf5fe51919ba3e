//! Compiles the game to WebAssembly.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Build;
use crate::project;

const GAME: &str = "connect-four";
const TARGET: &str = "wasm32-unknown-unknown";

/// This holds the paths of what cargo built for the game.
pub struct Compiled {
    pub wasm: PathBuf,
    /// The game's build script wrote its output to this folder.
    pub out_dir: Option<PathBuf>,
}

pub fn game(build: Build) -> Result<Compiled> {
    require_target()?;
    let mut cargo = project::cargo_without_local_paths(TARGET);
    cargo
        .args(["rustc", "--package", GAME, "--bin", GAME])
        .args(["--features", "site"])
        .args(["--profile", "web", "--target", TARGET])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit());
    if build == Build::Full {
        // These flags apply only to the last crate, so quick and full builds share every
        // dependency.
        cargo.args(["--", "-C", "lto=fat", "-C", "codegen-units=1"]);
    }
    let output = cargo.output().context("could not start cargo")?;
    ensure!(output.status.success(), "the game did not compile");
    read_messages(&String::from_utf8_lossy(&output.stdout))
}

fn require_target() -> Result<()> {
    let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("could not start rustc")?;
    ensure!(
        Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir(),
        "Rust's WebAssembly target is not installed. Add it with:\n\n    rustup target add {TARGET}"
    );
    Ok(())
}

fn read_messages(lines: &str) -> Result<Compiled> {
    let messages: Vec<Value> = lines
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect();
    let binary = messages
        .iter()
        .find(|message| message["target"]["name"] == GAME && message["executable"].is_string())
        .context("cargo did not say where it put the game")?;
    let path_of_game = |field: &str| {
        messages
            .iter()
            .filter(|message| message["package_id"] == binary["package_id"])
            .find_map(|message| message[field].as_str().map(PathBuf::from))
    };
    Ok(Compiled {
        wasm: path_of_game("executable").expect("the binary's own message has one"),
        out_dir: path_of_game("out_dir"),
    })
}
