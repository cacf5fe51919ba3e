//! Lays out the site's files.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use super::{Build, compile::Compiled, shrink};
use crate::project;

pub fn write(game: &Compiled, build: Build, dist: &Path) -> Result<()> {
    if dist.exists() {
        fs::remove_dir_all(dist).with_context(|| format!("could not empty {}", dist.display()))?;
    }
    let web = project::root().join("web");
    copy_files(&web, dist, |file| file.extension() == Some("js".as_ref()))?;

    fs::copy(project::root().join("NOTICE"), dist.join("NOTICE.txt"))
        .context("could not copy NOTICE")?;

    let fonts = game.out_dir.as_ref().map(|out_dir| out_dir.join("fonts"));
    if let Some(fonts) = fonts.filter(|fonts| fonts.is_dir()) {
        copy_files(&fonts, &dist.join("fonts"), |_| true)?;
    }

    Bindgen::new()
        .input_path(&game.wasm)
        .out_name("game")
        .web(true)?
        .typescript(false)
        .remove_name_section(build == Build::Full)
        .remove_producers_section(build == Build::Full)
        .generate(dist)
        .context("wasm-bindgen could not wrap the game")?;
    let wasm = dist.join("game_bg.wasm");
    if build == Build::Full {
        shrink::in_place(&wasm)?;
    }

    let page = fill_in_page(&web, fs::metadata(&wasm)?.len())?;
    fs::write(dist.join("index.html"), page).context("could not write index.html")
}

/// The page holds its own styles, to explain itself when nothing else arrives, and the game's
/// size, which a compressing server's `Content-Length` does not give.
fn fill_in_page(web: &Path, wasm_bytes: u64) -> Result<String> {
    let read = |name| {
        fs::read_to_string(web.join(name)).with_context(|| format!("could not read web/{name}"))
    };
    let styles = format!("<style>\n{}</style>", read("page.css")?);
    let mut page = read("index.html")?;
    for (blank, filling) in [
        (r#"<link rel="stylesheet" href="page.css">"#, styles),
        ("{{wasm_bytes}}", wasm_bytes.to_string()),
    ] {
        ensure!(page.contains(blank), "web/index.html lacks `{blank}`");
        page = page.replace(blank, &filling);
    }
    Ok(page)
}

fn copy_files(from: &Path, to: &Path, wanted: fn(&Path) -> bool) -> Result<()> {
    fs::create_dir_all(to).with_context(|| format!("could not create {}", to.display()))?;
    for entry in fs::read_dir(from).with_context(|| format!("could not list {}", from.display()))? {
        let entry = entry?;
        let (source, copy) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() {
            copy_files(&source, &copy, wanted)?;
        } else if wanted(&source) {
            fs::copy(&source, copy)
                .with_context(|| format!("could not copy {}", source.display()))?;
        }
    }
    Ok(())
}
