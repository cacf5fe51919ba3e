//! Stepping through the game on the table, without changing it or the score.

use bevy::prelude::*;

use crate::{
    Board,
    announce::Announce,
    dialog::Dialogs,
    game::Exhibit,
    screen::{Button, Describe, Extras, Step, icons},
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<IsReplaying>()
        .add_observer(|_: On<Exhibit>, mut is_replaying: ResMut<IsReplaying>| {
            is_replaying.0 = false
        })
        .add_systems(Describe, offer_steps.in_set(Step::Extras));
}

/// The latest exhibit is this feature's.
#[derive(Resource, Default)]
struct IsReplaying(bool);

pub fn button(words: &Words) -> Button {
    Button::new(words.get("step-through"), |world| {
        world.resource_mut::<Dialogs>().close();
        show_moves(world, 0);
    })
}

fn show_moves(world: &mut World, count: usize) {
    let mut game = world.resource::<Board>().game().clone();
    while game.discs().len() > count {
        game.take_back();
    }
    world.trigger(Announce(world.resource::<Words>().last_move(&game)));
    world.trigger(Exhibit(Some(game)));
    world.resource_mut::<IsReplaying>().0 = true;
}

fn offer_steps(
    is_replaying: Res<IsReplaying>,
    board: Res<Board>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    if !(is_replaying.0 && board.has_exhibit()) {
        return;
    }
    let (shown, all) = (board.shown().discs().len(), board.game().discs().len());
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
    let done = Button::new(words.get("done"), |world| world.trigger(Exhibit(None)));
    extras.tools.push(done.icon(icons::CLOSE));
}
