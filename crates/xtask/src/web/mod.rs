//! `cargo xtask web`: the static site, from the game and `web/`.

mod compile;
mod compress;
pub mod files;
mod offline;
mod scripts;
mod serve;
mod shrink;
mod site;
mod snip;
pub mod worker;

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::project;

#[derive(Args)]
pub struct Options {
    /// Skip the slow steps that make the download small
    #[arg(long)]
    quick: bool,
    /// Then serve the site and rooms to this computer
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any free one
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
}

/// How hard a build works on the size of the download.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Quick,
    Full,
}

pub fn run(options: &Options) -> Result<()> {
    if options.serve {
        serve::check_port(options.port)?;
    }
    let dist = build(if options.quick {
        Build::Quick
    } else {
        Build::Full
    })?;
    if options.serve {
        serve::until_interrupted(&dist, options.port)?;
    }
    Ok(())
}

/// Writes the site, and returns its folder.
pub fn build(build: Build) -> Result<PathBuf> {
    let dist = project::root().join("dist");
    site::write(&compile::game(build)?, build, &dist)?;
    worker::write(&dist)?;
    offline::write_service_worker(&dist)?;
    compress::beside_each_file(&dist, build)?;
    println!("The site is in {}", dist.display());
    Ok(dist)
}
