//! Embeds the game in your own Bevy app, which opens a position and prints each result.

use bevy::prelude::*;
use connect_four::{Board, ConnectFourPlugin, Intent, engine::Status};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, ConnectFourPlugin))
        .add_systems(PostStartup, open_position)
        .add_systems(Update, report_result.run_if(resource_changed::<Board>))
        .run()
}

fn open_position(mut commands: Commands) -> Result {
    commands.trigger(Intent::Open("4453".parse()?));
    Ok(())
}

fn report_result(board: Res<Board>, mut reported: Local<Option<Status>>) {
    let status = board.game().status();
    if reported.replace(status) != Some(status) && status.is_over() {
        println!("{status} after {}", board.game());
    }
}
