//! Connect Four on Bevy.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use connect_four::ConnectFourPlugin;
//!
//! App::new().add_plugins((DefaultPlugins, ConnectFourPlugin)).run();
//! ```

mod alarm;
mod announce;
mod calendar;
mod coach;
mod dialog;
#[cfg(fuzzing)]
pub mod fuzz;
mod game;
mod host;
mod input;
mod kiosk;
mod lesson;
mod link;
mod look;
mod menu;
mod names;
mod notice;
mod offer;
mod opening;
mod opponent;
mod platform;
mod progress;
mod puzzles;
mod reel;
mod remote;
mod save;
mod scoring;
mod screen;
mod settings;
mod share;
mod sound;
mod spoken;
mod stepper;
mod thinking;
mod tools;
mod undo;
mod view;
mod words;

use bevy::prelude::*;
pub use c4_engine as engine;

#[doc(hidden)]
pub use platform::run;
pub use {
    game::{Board, Intent},
    host::{Host, Platform, Preferences},
    kiosk::Kiosk,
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
                Frame::Save,
                Frame::Measure,
                Frame::Reconcile,
                bevy_tweening::AnimationSystem::AnimationUpdate,
                Frame::Animate,
                Frame::Describe,
                Frame::Draw,
            )
                .chain(),
        )
        .init_resource::<Platform>()
        .add_plugins((
            game::plugin,
            words::plugin,
            screen::plugin,
            input::plugin,
            view::plugin,
            dialog::plugin,
            announce::plugin,
            settings::plugin,
            names::plugin,
            notice::plugin,
            alarm::plugin,
            platform::fonts::plugin,
            platform::logo::plugin,
        ))
        .add_plugins((
            opening::plugin,
            save::plugin,
            menu::plugin,
            undo::plugin,
            scoring::plugin,
            share::plugin,
            lesson::plugin,
            sound::plugin,
            spoken::plugin,
            stepper::plugin,
            thinking::plugin,
            opponent::plugin,
            coach::plugin,
            puzzles::plugin,
        ))
        .add_plugins((remote::plugin, kiosk::plugin));
    }
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Input is matched against the screen that the player saw, and changes the game.
    Input,
    /// What changed is stored before it is shown.
    Save,
    /// The window's size is read.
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
