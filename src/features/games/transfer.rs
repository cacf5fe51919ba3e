//! The buttons that export the games, or everything, as one file, and import such a file.

use std::io;

use bevy::prelude::*;

use super::{
    export,
    import::{self, Import},
    moving,
    shown::{List, PAGE, refresh},
    store,
};
use crate::{
    game::Frame,
    host::Platform,
    storage::{Fault, decode_any_size},
    ui::{
        Button, Words, icons,
        sheets::{Page, Row, Sheets, sheet_is_open},
    },
};

const FILE_NAME: &str = "connect-four-games.csv";
/// The import limit fits a full list with the longest names, even if it was saved again as UTF-16.
const LARGEST_MEGABYTES: usize = 10;
const LARGEST_FILE: usize = LARGEST_MEGABYTES * 1_000_000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        import_chosen_file
            .run_if(sheet_is_open(PAGE))
            .in_set(Frame::Play),
    );
}

pub fn export_button(words: &Words) -> Button {
    let export = |world: &mut World| {
        // Another window may have finished a game since the page was opened.
        refresh(world, Ok(String::new()));
        let text = export::to_csv(&world.resource::<List>().lines);
        world.resource::<Platform>().export(FILE_NAME, &text);
    };
    Button::new("export", words, export).picture(icons::DOWNLOAD)
}

pub fn import_button(words: &Words) -> Button {
    let import = |world: &mut World| world.resource::<Platform>().choose_file(LARGEST_FILE + 1);
    Button::new("import", words, import).picture(icons::UPLOAD)
}

pub fn moving_button(words: &Words) -> Button {
    Sheets::opener("move-device", words, moving_page)
        .picture(icons::SMARTPHONE)
        .leading_on()
}

fn moving_page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let save = Button::new("save-everything", words, moving::export).picture(icons::DOWNLOAD);
    let rows = vec![
        Row::Text(words.get("move-device-detail")),
        Row::buttons([save.primary(), import_button(words)]),
        Row::Note(world.resource::<List>().note.clone()),
    ];
    Page::new(words.get("move-device"), rows)
}

fn import_chosen_file(world: &mut World) {
    let Some(file) = world.resource::<Platform>().chosen_file() else {
        return;
    };
    let read = read_file(world, file);
    let (words, platform) = (world.resource::<Words>(), world.resource::<Platform>());
    let outcome = match read {
        Ok((import, rest)) => {
            let games = store::merge(platform, &import.lines);
            let games = games.map(|added| describe(&import, added, words));
            platform.protect_files();
            let games = games.unwrap_or_else(|problem| problem.describe(words));
            format!("{games} {rest}").trim_end().into()
        }
        Err(fault) => words.fault(&fault),
    };
    refresh(world, Ok(outcome));
}

/// Returns a file's games, and the words that report whatever else it has brought.
fn read_file(world: &mut World, file: io::Result<Vec<u8>>) -> Result<(Import, String), Fault> {
    let bytes = file.map_err(|error| match error.kind() {
        io::ErrorKind::Unsupported => Fault::Other(world.resource::<Words>().get("no-file-dialog")),
        _ => Fault::Other(error.to_string()),
    })?;
    if bytes.len() > LARGEST_FILE {
        let (words, limit) = (world.resource::<Words>(), LARGEST_MEGABYTES.into());
        return Err(Fault::Other(
            words.with("file-too-large", [("limit", limit)]),
        ));
    }
    let text = decode_any_size(&bytes).replace('\u{a0}', " ");
    match moving::is_its_file(&text) {
        true => moving::import(world, &text),
        false => Ok((import::read(&text, world.resource())?, String::new())),
    }
}

fn describe(import: &Import, added: usize, words: &Words) -> String {
    let added = words.with("games-imported", [("count", added.into())]);
    let Some(fault) = &import.first_fault else {
        return added;
    };
    let skipped = words.with("lines-skipped", [("count", import.skipped.into())]);
    format!("{added} {skipped} {}", words.fault(fault))
}
