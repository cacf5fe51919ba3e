//! Benchmarks the server. `docs/performance.md` has the figures and the method.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::project;

/// The benchmark needs two sockets for each of 5,000 games, and some files to spare.
const OPEN_FILES: u32 = 10_240;

pub fn run() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "this benchmark reads the server's memory and time from Linux's /proc"
    );
    project::run(
        project::cargo()
            .args(["build", "--quiet", "--release"])
            .args(["--package", "c4", "--bin", "c4"])
            .args(["--package", "c4-relay", "--example", "load"]),
    )?;
    // The rooms go under `target`, because a temporary folder may be in memory.
    let load = "target/release/examples/load target/release/c4 target";
    project::run(
        Command::new("sh")
            .args(["-c", &format!("ulimit -S -n {OPEN_FILES} && exec {load}")])
            .current_dir(project::root()),
    )
}
