//! Lays out the site's files.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use fs_err as fs;
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use super::{Build, compile::Compiled, files, offline, scripts, shrink, snip};
use crate::project;

pub fn write(game: &Compiled, build: Build, dist: &Path) -> Result<()> {
    write_game(game, build, dist)?;
    write_page(dist)
}

fn write_game(game: &Compiled, build: Build, dist: &Path) -> Result<()> {
    let fonts = game.out_dir.as_ref().map(|out_dir| out_dir.join("fonts"));
    if let Some(fonts) = fonts.filter(|fonts| fonts.is_dir()) {
        files::copy(&fonts, &dist.join("fonts"), |_| true)?;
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
    snip::unused_functions(&mut output);
    output.emit(dist)?;
    if build == Build::Full {
        shrink::in_place(&dist.join("game_bg.wasm"))?;
    }
    Ok(())
}

fn write_page(dist: &Path) -> Result<()> {
    let root = project::root();
    scripts::write(dist)?;
    files::copy(&root.join("assets/icon"), &dist.join("icon"), |_| true)?;
    let is_translation = |name: &str| name != "en.ftl";
    files::copy(
        &root.join("assets/words"),
        &dist.join("words"),
        is_translation,
    )?;
    fs::copy(root.join("NOTICE"), dist.join("NOTICE.txt"))?;
    offline::write_manifests(dist)?;
    Ok(fs::write(dist.join("index.html"), fill_in_page(dist)?)?)
}

/// The page holds its own styles and first script, to explain itself when nothing else arrives,
/// and the game's size, which a compressing server's `Content-Length` does not give.
fn fill_in_page(dist: &Path) -> Result<String> {
    let styles = format!("<style>\n{}</style>", files::read_web("page.css")?);
    let words: Value = serde_json::from_str(&files::read_web("loader/translations.json")?)?;
    let script = files::read_web("loader/first.js")?;
    let script = format!("<script>\nconst TRANSLATIONS = {words};\n{script}</script>");
    let wasm_bytes = fs::metadata(dist.join("game_bg.wasm"))?.len();
    let mut page = files::read_web("index.html")?;
    for (blank, filling) in [
        (r#"<link rel="stylesheet" href="page.css">"#, styles),
        (r#"<script src="loader/first.js"></script>"#, script),
        ("{{wasm_bytes}}", wasm_bytes.to_string()),
    ] {
        ensure!(page.contains(blank), "web/page/index.html lacks `{blank}`");
        page = page.replace(blank, &filling);
    }
    Ok(page)
}
