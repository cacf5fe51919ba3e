//! Versioned files, each saved in the frame that changes it. `docs/saving.md` lists the formats.

mod file;
mod merge;
mod own_table;
mod saved_game;
mod stored;

use bevy::prelude::*;
use c4_coach::Level;

pub use self::{
    file::{Fault, Trouble, decode, decode_any_size, load, parse_toml, peek_text, to_toml},
    merge::Merge,
    stored::{Files, Format, PlainToml, Stored, Version},
};
use crate::{
    game::{Frame, show_match},
    host::{OWN_FAMILIES, Platform},
};

/// Storage cannot list its files, so this many windows' names are tried.
const MOST_WINDOWS: usize = 32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_systems(Startup, own_table::load.in_set(Load))
        .add_systems(
            Startup,
            (own_table::gather, show_match)
                .chain()
                .after(Load)
                .before(Resume),
        )
        .configure_sets(Startup, (Load, Resume, ResumeOnTop).chain())
        .add_systems(Update, stored::save_changes.in_set(Frame::Save));
}

/// The `Startup` systems that read what was saved.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Load;

/// The `Startup` systems that go on from what was loaded, such as by opening a puzzle again.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resume;

/// The `Startup` systems that resume an activity which may lie on top of a study.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ResumeOnTop;

/// Names a file that belongs to this window's saved game, such as `game.seats.toml` for `seats`.
pub fn beside_game(platform: &Platform, kind: &str) -> String {
    let game_file = platform.game_file();
    format!("{}.{kind}.toml", game_file.trim_end_matches(".toml"))
}

/// Reads the other windows' files of one kind, such as `.seats`, each with its name. The saved
/// game's own kind is empty.
pub fn of_other_windows<T: Format>(
    platform: &Platform,
    kind: &'static str,
) -> impl Iterator<Item = (String, T)> {
    let windows = (1..=MOST_WINDOWS).flat_map(|number| {
        OWN_FAMILIES.map(|family| match number {
            1 => family.to_owned(),
            _ => format!("{family}-{number}"),
        })
    });
    let own = platform.game_file();
    windows
        .filter(move |window| own.strip_suffix(".toml") != Some(window))
        .map(move |window| format!("{window}{kind}.toml"))
        .filter_map(|name| Stored::peek(platform, &name).map(|file| (name, file)))
}

pub fn level_numbered(number: u8) -> Result<Level, Fault> {
    Level::new(number).ok_or_else(|| Fault::Other("`level` must be 1 to 8".into()))
}
