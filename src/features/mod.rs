//! A folder each. A feature registers itself, and imports no other.

mod computer;
mod easier;
mod hints;
mod lessons;
mod look;
mod puzzles;
mod rooms;
mod scoring;
mod sharing;
mod sound;
mod speech;
mod study;
mod undo;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        computer::plugin,
        easier::plugin,
        hints::plugin,
        lessons::plugin,
        look::plugin,
        puzzles::plugin,
        rooms::plugin,
        scoring::plugin,
        sharing::plugin,
        sound::plugin,
        speech::plugin,
        study::plugin,
        undo::plugin,
    ));
}
