//! Starting from a position given as a move string.

use bevy::prelude::*;

use crate::{
    Intent,
    dialog::{Dialogs, Page, Row},
    screen::Button,
    words::Words,
};

pub fn plugin(app: &mut App) {
    let has_moves = resource_exists::<StartingMoves>;
    app.add_systems(PostStartup, open_starting_moves.run_if(has_moves));
}

/// The move string that the program was started with, as it was typed.
#[derive(Resource)]
pub struct StartingMoves(pub String);

fn open_starting_moves(
    moves: Res<StartingMoves>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    match moves.0.parse() {
        Ok(game) => commands.trigger(Intent::Open(game)),
        Err(error) => dialogs.open(move |world| {
            let words = world.resource::<Words>();
            let new_game = Button::new(words.get("new-game"), |world| {
                world.resource_mut::<Dialogs>().close();
                world.trigger(Intent::NewGame);
            });
            let rows = vec![
                Row::Text(words.notation_error(error)),
                Row::Buttons(vec![new_game.prominent(true)]),
            ];
            Page::new(words.get("bad-game"), rows)
        }),
    }
}
