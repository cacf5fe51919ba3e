//! Connect Four on Bevy.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use connect_four::ConnectFourPlugin;
//!
//! App::new().add_plugins((DefaultPlugins, ConnectFourPlugin)).run();
//! ```

mod features;
mod game;
mod host;
mod kiosk;
mod platform;
mod settings;
mod shared;
mod storage;
mod table;
mod ui;

use bevy::prelude::*;
pub use c4_engine as engine;

pub use {
    features::OtherGamesPlugin,
    game::{Board, Ending, GameEvent, Intent},
    host::{Host, Platform, Preferences},
    kiosk::Kiosk,
    table::{Look, Piece},
    ui::input::Action,
};
#[cfg(fuzzing)]
pub use {features::fuzz_import, platform::fuzz};
#[doc(hidden)]
pub use {host::Launch, platform::run};

/// The whole game, filling the primary window. Add it after Bevy's own plugins.
///
/// It spawns a 2D camera if the app has no camera by the end of `Startup`.
pub struct ConnectFourPlugin;

impl Plugin for ConnectFourPlugin {
    fn build(&self, app: &mut App) {
        // These plugins are the code's layers. Each layer imports only from those listed before it.
        app.add_plugins((
            game::plugin,
            host::plugin,
            storage::plugin,
            settings::plugin,
            ui::plugin,
            table::plugin,
            shared::plugin,
            features::plugin,
            kiosk::plugin,
            platform::services,
        ));
    }
}

/// This item has the manual's Rust snippets compiled and run with the tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/manual/embedding.md")]
struct Manual;
