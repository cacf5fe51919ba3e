//! The desktop program.

pub mod brain;
mod desktop;
mod folder;
pub mod fonts;
#[cfg(any(feature = "devices", not(target_os = "linux")))]
mod gamepads;
mod graphics;
mod screen_reader;
#[cfg(any(feature = "devices", not(target_os = "linux")))]
mod speaker;

use bevy::{prelude::*, window::WindowResizeConstraints};
use c4_engine::Game;
use clap::Parser;

use super::plugins;
use crate::{Platform, opening::StartingMoves};

/// Four in a row, for two people at one screen.
#[derive(Parser)]
#[command(name = "connect-four", version)]
struct Flags {
    /// Start after these columns have been played, as in 4453
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Option<String>,
}

/// Runs the program until its window is closed.
pub fn run() -> AppExit {
    let flags = Flags::parse();
    let mut app = App::new();
    let family = if flags.moves.is_some() {
        "link"
    } else {
        "game"
    };
    if let Some(moves) = flags.moves {
        if let Err(error) = moves.parse::<Game>() {
            eprintln!("connect-four: --moves: {error}");
            return AppExit::from_code(2);
        }
        app.insert_resource(StartingMoves {
            moves,
            is_reload: false,
        });
    }
    let window = Window {
        name: Some("connect-four".into()),
        resolution: (1120, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let opened = graphics::connect_to_display(|| plugins::add_window(&mut app, window));
    match opened.and_then(|()| graphics::find_driver()) {
        Ok(settings) => plugins::add_renderer_and_game(&mut app, settings),
        Err(missing) => {
            eprintln!("connect-four: {missing}\n{}", graphics::OTHER_WAYS_TO_PLAY);
            return AppExit::error();
        }
    }
    #[cfg(any(feature = "devices", not(target_os = "linux")))]
    app.add_plugins(gamepads::plugin);
    let desktop = desktop::Desktop::new(family, app.world());
    app.insert_resource(Platform::new(desktop))
        .add_plugins(screen_reader::plugin)
        .run()
}
