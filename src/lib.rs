//! Connect Four on Bevy.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use connect_four::ConnectFourPlugin;
//!
//! App::new().add_plugins((DefaultPlugins, ConnectFourPlugin)).run();
//! ```

mod announce;
mod dialog;
mod game;
mod input;
mod opening;
mod platform;
mod screen;
mod view;
mod words;

use bevy::prelude::*;
pub use c4_engine as engine;

#[doc(hidden)]
pub use platform::run;
pub use {
    game::{Board, Intent},
    view::{Look, Piece},
};

/// The whole game, filling the primary window. Add it after Bevy's own plugins.
///
/// It spawns a 2D camera if the app has no camera by the end of `Startup`.
pub struct ConnectFourPlugin;

impl Plugin for ConnectFourPlugin {
    fn build(&self, app: &mut App) {
        app.configure_sets(
            Update,
            (
                Frame::Input,
                Frame::Measure,
                Frame::Reconcile,
                bevy_tweening::AnimationSystem::AnimationUpdate,
                Frame::Animate,
                Frame::Describe,
                Frame::Draw,
            )
                .chain(),
        )
        .add_plugins((
            game::plugin,
            words::plugin,
            screen::plugin,
            input::plugin,
            view::plugin,
            dialog::plugin,
            announce::plugin,
            opening::plugin,
        ));
    }
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Input is matched against the screen that the player saw, and changes the game.
    Input,
    /// The window's size becomes a layout.
    Measure,
    /// Disc entities are brought into line with the board.
    Reconcile,
    /// What follows from the tweens' progress.
    Animate,
    /// State becomes widgets, and widgets become UI entities.
    Describe,
    /// UI entities get their materials and type.
    Draw,
}
