//! Finds the project's folders, and runs cargo and other programs in them.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

/// Returns the folder that holds the workspace's manifest.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("xtask lies inside the workspace")
}

/// Returns a command for the cargo that started this task, set to run in the workspace's root.
pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root());
    command
}

/// Returns cargo's target folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Returns a cargo command for release builds, whose panic messages name no folder of this
/// computer.
///
/// Cargo adds the remapping flags to those of `.cargo/config.toml`; `$RUSTFLAGS` replaces both.
pub fn cargo_without_local_paths(platform: &str) -> Command {
    let usual_home = || env::home_dir().unwrap_or_default().join(".cargo");
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(usual_home, PathBuf::from);
    let flags = [(&*cargo_home, "cargo"), (root(), ".")]
        .map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()));
    // An array of strings is the same in JSON and TOML.
    let setting = format!("target.{platform}.rustflags={}", serde_json::json!(flags));
    let mut command = cargo();
    command.args(["--config", &setting]);
    command
}

/// Runs a command to its end, and fails if the command fails.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
