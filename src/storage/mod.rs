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
    stored::{Files, Format, PlainToml, Stored},
};
use crate::{
    game::{Frame, show_match},
    host::Platform,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_systems(Startup, (own_table::load, show_match).chain().in_set(Load))
        .add_systems(Startup, own_table::gather.after(Load).before(Resume))
        .configure_sets(Startup, Resume.after(Load))
        .add_systems(Update, stored::save_changes.in_set(Frame::Save));
}

/// The `Startup` systems that read what was saved.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Load;

/// The `Startup` systems that go on from what was loaded, such as by opening a puzzle again.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resume;

/// Names a file that belongs to this window's saved game, such as `game.seats.toml` for `seats`.
pub fn beside_game(platform: &Platform, kind: &str) -> String {
    let game_file = platform.game_file();
    format!("{}.{kind}.toml", game_file.trim_end_matches(".toml"))
}

pub fn level_numbered(number: u8) -> Result<Level, Fault> {
    Level::new(number).ok_or_else(|| Fault::Other("`level` must be 1 to 8".into()))
}
