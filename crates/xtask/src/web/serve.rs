//! Serves the site to this computer alone, with the same server as `c4 serve`.

use std::{
    net::{Ipv4Addr, TcpListener},
    path::Path,
};

use anyhow::{Result, anyhow};

use crate::project;

/// Checks that the port is free, so that a taken port is reported before the long build.
pub fn check_port(port: u16) -> Result<()> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map(drop)
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}. Try another with --port."))
}

pub fn until_interrupted(site: &Path, port: u16) -> Result<()> {
    // Each port gets its own data folder, because two servers cannot share one.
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
