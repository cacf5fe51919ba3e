//! The optional features, one to a folder. Each is a plugin, and imports no other feature.

mod computer;
mod easier;
mod games;
mod hints;
mod install;
mod look;
mod other_games;
mod practice;
mod queue;
mod road;
mod rooms;
mod scoring;
mod sharing;
mod sound;
mod speech;
mod study;
mod timer;
mod undo;

use bevy::prelude::*;

#[cfg(fuzzing)]
pub use self::games::fuzz_import;
pub use self::other_games::OtherGamesPlugin;

pub fn plugin(app: &mut App) {
    // Bevy takes at most 15 plugins in one tuple.
    app.add_plugins((
        computer::plugin,
        easier::plugin,
        games::plugin,
        hints::plugin,
        install::plugin,
        look::plugin,
        practice::plugin,
        queue::plugin,
    ))
    .add_plugins((
        road::plugin,
        rooms::plugin,
        scoring::plugin,
        sharing::plugin,
        sound::plugin,
        speech::plugin,
        study::plugin,
        timer::plugin,
        undo::plugin,
    ));
}
