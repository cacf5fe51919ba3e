//! Starting from a position given as a move string.

use bevy::prelude::*;

use crate::{
    Intent,
    dialog::{Dialogs, Page, Row},
    link,
    save::Saved,
    screen::Button,
    words::Words,
};

pub fn plugin(app: &mut App) {
    let has_moves = resource_exists::<StartingMoves>;
    app.add_systems(PostStartup, open_starting_moves.run_if(has_moves));
}

/// The move string that the program was started with, as it was typed.
#[derive(Resource)]
pub struct StartingMoves {
    pub moves: String,
    /// The page was reloaded, so any game saved since these moves were opened goes on.
    pub is_reload: bool,
}

fn open_starting_moves(
    start: Res<StartingMoves>,
    saved: Res<Saved>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    if start.is_reload && saved.has_resumed {
        return;
    }
    match link::read_moves(&start.moves) {
        Ok(game) => commands.trigger(Intent::Open(game)),
        Err(error) => dialogs.open(move |world| {
            let words = world.resource::<Words>();
            let new_game = Button::new(words.get("new-game"), |world| {
                world.resource_mut::<Dialogs>().close();
                world.trigger(Intent::NewGame);
            });
            let rows = vec![
                Row::Text(words.notation_error(error)),
                Row::buttons([new_game.prominent(true)]),
            ];
            Page::new(words.get("bad-game"), rows)
        }),
    }
}
