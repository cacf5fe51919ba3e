//! Writes the game's module, the page and the assets into the site's folder.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use fs_err as fs;
use wasm_bindgen_cli_support::Bindgen;

use super::{Build, compile::Compiled, files, loader, offline, scripts, shrink, snip};
use crate::project;

pub fn write(game: &Compiled, build: Build, url: Option<&str>, site: &Path) -> Result<()> {
    write_game(game, build, site)?;
    write_page(url, site)
}

fn write_game(game: &Compiled, build: Build, site: &Path) -> Result<()> {
    let fonts = game.out_dir.as_ref().map(|out_dir| out_dir.join("fonts"));
    if let Some(fonts) = fonts.filter(|fonts| fonts.is_dir()) {
        files::copy(&fonts, &site.join("fonts"), |_| true)?;
    }
    let mut output = Bindgen::new()
        .input_path(&game.wasm)
        .out_name("game")
        .web(true)?
        .typescript(false)
        .remove_name_section(build == Build::Full)
        .remove_producers_section(build == Build::Full)
        .generate_output()
        .context("wasm-bindgen could not wrap the game")?;
    snip::unused_functions(&mut output)?;
    output.emit(site)?;
    if build == Build::Full {
        shrink::in_place(&site.join("game_bg.wasm"))?;
    }
    Ok(())
}

fn write_page(url: Option<&str>, site: &Path) -> Result<()> {
    let root = project::root();
    scripts::write(site)?;
    files::copy(&root.join("assets/icon"), &site.join("icon"), |_| true)?;
    let is_translation = |name: &str| name != "en.ftl";
    files::copy(
        &root.join("assets/words"),
        &site.join("words"),
        is_translation,
    )?;
    fs::copy(root.join("NOTICE"), site.join("NOTICE.txt"))?;
    offline::write_manifests(site)?;
    Ok(fs::write(
        site.join("index.html"),
        fill_in_page(url, site)?,
    )?)
}

/// Returns `index.html` with its styles and the loader inline, so that it can show a board at once
/// and explain a failed download. The page also gets the module's size, which a compressing
/// server's `Content-Length` does not give.
fn fill_in_page(url: Option<&str>, site: &Path) -> Result<String> {
    let styles = format!("<style>\n{}</style>", loader::styles()?);
    let script = format!("<script>\n{}</script>", loader::script()?);
    let wasm_bytes = fs::metadata(site.join("game_bg.wasm"))?.len();
    let folder = url.map_or(String::new(), |url| {
        format!("{}/", url.trim_end_matches('/'))
    });
    let picture = format!("content=\"{}icon/", folder.replace('"', "%22"));
    let mut page = files::read_web("index.html")?;
    for (blank, filling) in [
        (r#"<link rel="stylesheet" href="page.css">"#, styles),
        (r#"<script src="loader/first.js"></script>"#, script),
        ("content=\"icon/", picture),
        ("{{wasm_bytes}}", wasm_bytes.to_string()),
    ] {
        ensure!(page.contains(blank), "web/page/index.html lacks `{blank}`");
        page = page.replace(blank, &filling);
    }
    Ok(page)
}
