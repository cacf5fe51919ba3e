//! Serves the site to this computer alone, with the same server as `c4 serve`.

use std::{
    net::{Ipv4Addr, TcpListener},
    path::Path,
};

use anyhow::{Result, anyhow};

use crate::project;

/// So that a port that is taken is reported before the long build, not after it.
pub fn check_port(port: u16) -> Result<()> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map(drop)
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}. Try another with --port."))
}

pub fn until_interrupted(site: &Path, port: u16) -> Result<()> {
    // Rooms of its own for each port, since two servers cannot share a folder.
    let data = project::target().join(format!("rooms/{port}"));
    project::run(
        project::cargo()
            .args(["run", "--profile", "tools", "--package", "c4", "--"])
            .args(["serve", "--port", &port.to_string(), "--site"])
            .arg(site)
            .arg("--data")
            .arg(data),
    )
}
