//! All the games as one text file, out and in.

use bevy::prelude::*;

use super::{
    Entry,
    list::{List, PAGE, refresh},
    shelf,
};
use crate::{
    game::Frame,
    host::Platform,
    storage::{Fault, decode_any_size},
    ui::{Button, Words, icons, sheets::sheet_is_open},
};

const FILE_NAME: &str = "connect-four-games.txt";
/// In bytes: room for a full list with long names, saved as UTF-16.
const LARGEST_FILE: usize = 4_000_000;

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
        let text = shelf::to_text(&world.resource::<List>().lines);
        world.resource::<Platform>().export(FILE_NAME, &text);
    };
    Button::new("export", words, export).picture(icons::DOWNLOAD)
}

pub fn import_button(words: &Words) -> Button {
    let import = |world: &mut World| world.resource::<Platform>().choose_file(LARGEST_FILE + 1);
    Button::new("import", words, import).picture(icons::UPLOAD)
}

fn import_chosen_file(world: &mut World) {
    let words = world.resource::<Words>();
    let read = match world.resource::<Platform>().chosen_file() {
        None => return,
        Some(Err(error)) => Err(words.fault(&Fault::Other(error.to_string()))),
        Some(Ok(bytes)) if bytes.len() > LARGEST_FILE => Err(words.get("file-too-large")),
        Some(Ok(bytes)) => read(&bytes, words).map_err(|fault| words.fault(&fault)),
    };
    let outcome = match read {
        Ok((lines, first_fault)) => shelf::merge(world.resource(), lines).map(|count| {
            let added = words.with("games-imported", [("count", count.into())]);
            first_fault.map_or(added.clone(), |fault| {
                format!("{added} {}", words.fault(&fault))
            })
        }),
        Err(cause) => Ok(cause),
    };
    refresh(world, outcome);
}

/// The lines that are games, as the list writes them, and what is wrong with the first that is not.
fn read(bytes: &[u8], words: &Words) -> Result<(Vec<String>, Option<Fault>), Fault> {
    let text = decode_any_size(bytes)?.replace('\u{a0}', " ");
    let (mut lines, mut first_fault) = (Vec::new(), None);
    for (number, line) in shelf::lines_of(&text)? {
        match Entry::read(line, words) {
            Ok(entry) => lines.push(entry.to_string()),
            Err(cause) => _ = first_fault.get_or_insert(Fault::AtLine(number, cause)),
        }
    }
    Ok((lines, first_fault))
}
