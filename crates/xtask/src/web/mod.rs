//! `cargo xtask web` builds the static site from the game and `web/`.

mod compile;
mod compress;
mod dist;
pub mod files;
mod loader;
mod offline;
mod scripts;
mod serve;
mod shrink;
mod site;
mod snip;
pub mod worker;

use std::path::{Path, PathBuf};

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
    /// The site's address, so that chats can show a link's picture; `c4 serve` needs none
    #[arg(long)]
    url: Option<String>,
}

/// A quick build skips the slow steps that make the download small, and a full build runs them.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Quick,
    Full,
}

pub fn run(options: &Options) -> Result<()> {
    if options.serve {
        serve::check_port(options.port)?;
    }
    let kind = if options.quick {
        Build::Quick
    } else {
        Build::Full
    };
    build(kind, options.url.as_deref())?;
    if options.serve {
        serve::until_interrupted(&dist_folder(), options.port)?;
    }
    Ok(())
}

/// Builds the site and copies it into `dist/`. Returns a folder that holds the build alone, without
/// the owner's files that `dist/` may also have.
pub fn build(build: Build, url: Option<&str>) -> Result<PathBuf> {
    let (site, dist) = (project::target().join("site"), dist_folder());
    assemble(&site, &dist, build, || {
        site::write(&compile::game(build)?, build, url, &site)?;
        worker::write(&site)
    })?;
    println!("The site is in {}", dist.display());
    Ok(site)
}

/// Empties `site`, has `write_files` fill it, adds the service worker and the compressed copies, and
/// copies the result into `dist`.
fn assemble(
    site: &Path,
    dist: &Path,
    build: Build,
    write_files: impl FnOnce() -> Result<()>,
) -> Result<()> {
    files::remove_folder(site)?;
    write_files()?;
    offline::write_service_worker(site)?;
    compress::beside_each_file(site, build)?;
    dist::update(dist, site)
}

fn dist_folder() -> PathBuf {
    project::root().join("dist")
}
