//! Undo and Redo beside the board, and the ways back to a game that another has replaced.

use bevy::prelude::*;

use crate::{
    game::{Activity, Intent, Match, MatchRequest, Origin, Round},
    table::{Card, Panel, Priority},
    ui::{Button, Describe, Step, Words, icons},
};

pub fn plugin(app: &mut App) {
    let offers = (offer_steps, offer_ways_back).run_if(in_state(Activity::MATCH));
    app.add_systems(Describe, offers.in_set(Step::Panel));
}

fn offer_steps(own: Res<Match>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let step =
        |id, intent: Intent| Button::new(id, &words, move |world| world.trigger(intent.clone()));
    // Both buttons stay while either can be used, so that neither slides from under a finger.
    let can_undo = own.round().has_persons_move() || own.round().standing_forfeit().is_some();
    if can_undo || own.can_redo() {
        let undo = step("undo", Intent::Undo).picture(icons::UNDO_2);
        let redo = step("redo", Intent::Redo).icon(icons::REDO_2);
        panel.tools.extend([
            (10, undo.enabled(can_undo)),
            (11, redo.enabled(own.can_redo())),
        ]);
    }
}

fn offer_ways_back(own: Res<Match>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let way_back = |message, round: &Round| {
        let request = MatchRequest::ReturnTo(round.id);
        Button::new(message, &words, move |world| world.trigger(request.clone()))
            .picture(icons::ROTATE_CCW)
    };
    let message = match own.round().origin {
        Origin::Played => "bring-it-back",
        Origin::SetUp | Origin::Opened => "earlier-game",
    };
    let replaced = own.replaced_round();
    let waiting = own.waiting_round().filter(|&round| Some(round) != replaced);
    let buttons = [
        waiting.map(|round| way_back("your-game", round)),
        replaced.map(|round| way_back(message, round)),
    ];
    panel.offer(
        Priority::WayBack,
        Card::of_buttons(buttons.into_iter().flatten()),
    );
}
