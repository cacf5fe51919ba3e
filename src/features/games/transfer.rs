//! The buttons that export all the games as one file, and import such a file.

use bevy::prelude::*;

use super::{
    export,
    import::{self, Import},
    list::{List, PAGE, refresh},
    store,
};
use crate::{
    game::Frame,
    host::Platform,
    storage::{Fault, decode_any_size},
    ui::{Button, Words, icons, sheets::sheet_is_open},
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

fn import_chosen_file(world: &mut World) {
    let (words, platform) = (world.resource::<Words>(), world.resource::<Platform>());
    let read = match platform.chosen_file() {
        None => return,
        Some(Err(error)) => Err(words.fault(&Fault::Other(error.to_string()))),
        Some(Ok(bytes)) if bytes.len() > LARGEST_FILE => {
            Err(words.with("file-too-large", [("limit", LARGEST_MEGABYTES.into())]))
        }
        Some(Ok(bytes)) => {
            let text = decode_any_size(&bytes).replace('\u{a0}', " ");
            import::read(&text, words).map_err(|fault| words.fault(&fault))
        }
    };
    let outcome = match read {
        Ok(import) => store::merge(platform, &import.lines).map(|added| {
            platform.protect_files();
            describe(&import, added, words)
        }),
        Err(cause) => Ok(cause),
    };
    refresh(world, outcome);
}

fn describe(import: &Import, added: usize, words: &Words) -> String {
    let added = words.with("games-imported", [("count", added.into())]);
    let Some(fault) = &import.first_fault else {
        return added;
    };
    let skipped = words.with("lines-skipped", [("count", import.skipped.into())]);
    format!("{added} {skipped} {}", words.fault(fault))
}
