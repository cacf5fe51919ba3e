//! Joins the styles, the scripts and the words that go inside `index.html`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use fs_err as fs;
use serde_json::{Value, json};

use super::files;
use crate::project;

/// These scripts of `web/page/loader/` are joined in this order.
const SCRIPTS: [&str; 5] = ["note", "layout", "board", "input", "first"];
/// The loader's board says these messages of the game. Each must be one line of plain variables.
const BOARD_MESSAGES: [&str; 10] = [
    "title",
    "turn-red",
    "turn-yellow",
    "drop",
    "board",
    "cell",
    "disc",
    "red",
    "yellow",
    "empty",
];

pub fn styles() -> Result<String> {
    Ok(files::read_web("page.css")? + &files::read_web("loader/board.css")?)
}

pub fn script() -> Result<String> {
    let own: Value = serde_json::from_str(&files::read_web("loader/translations.json")?)?;
    let board = board_words()?;
    let mut script = format!("const TRANSLATIONS = {own};\nconst BOARD_WORDS = {board};\n");
    for name in SCRIPTS {
        script += &files::read_web(&format!("loader/{name}.js"))?;
    }
    Ok(script)
}

fn board_words() -> Result<Value> {
    let folder = project::root().join("assets/words");
    let mut languages = BTreeMap::<_, BTreeMap<_, _>>::new();
    for file in files::names_in(&folder)? {
        let text = fs::read_to_string(folder.join(&file))?;
        let words = languages.entry(file.replace(".ftl", "")).or_default();
        for id in BOARD_MESSAGES {
            let start = format!("{id} = ");
            let message = (text.lines().find_map(|line| line.strip_prefix(&start)))
                .filter(|message| !message.contains("->"))
                .with_context(|| format!("the loader needs `{id}` on one line of {file}"))?;
            words.insert(id, message.to_owned());
        }
    }
    Ok(json!(languages))
}
