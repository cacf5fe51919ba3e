//! Stepping through a game, without changing the one on the table or the score.

use bevy::prelude::*;
use c4_engine::Game;

use crate::{
    Board,
    announce::Announce,
    dialog::Dialogs,
    game::{Exhibit, Purpose, first_moves},
    screen::{Button, Describe, Extras, Step, icons},
    tools::done_button,
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<WholeGame>()
        .add_systems(Describe, offer_steps.in_set(Step::Extras));
}

#[derive(Resource, Default)]
struct WholeGame(Game);

pub fn start(world: &mut World, game: Game, moves_shown: usize) {
    world.resource_mut::<Dialogs>().close();
    world.insert_resource(WholeGame(game));
    show_moves(world, moves_shown);
}

fn show_moves(world: &mut World, count: usize) {
    let game = first_moves(&world.resource::<WholeGame>().0, count);
    world.trigger(Announce(world.resource::<Words>().last_move(&game)));
    world.trigger(Exhibit(Some((Purpose::Steps, game))));
}

fn offer_steps(
    whole: Res<WholeGame>,
    board: Res<Board>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    if board.exhibit() != Some(Purpose::Steps) {
        return;
    }
    let (shown, all) = (board.shown().discs().len(), whole.0.discs().len());
    let steps = [
        ("first-move", icons::FIRST, 0),
        ("previous-move", icons::BACK, shown.saturating_sub(1)),
        ("next-move", icons::FORWARD, all.min(shown + 1)),
        ("final-move", icons::LAST, all),
    ];
    extras.tools.extend(steps.map(|(id, icon, count)| {
        let step = Button::new(words.get(id), move |world| show_moves(world, count));
        step.icon(icon).enabled(count != shown)
    }));
    extras.tools.push(done_button(&words).icon(icons::CLOSE));
}
