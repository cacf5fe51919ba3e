//! Undo and Redo beside the board, and the way back to a game that another has replaced.

use bevy::prelude::*;

use crate::{
    game::{Activity, Intent, Match, MatchRequest},
    table::Panel,
    ui::{Button, Describe, Step, Words, icons},
};

pub fn plugin(app: &mut App) {
    let offer = offer_steps.run_if(in_state(Activity::MATCH));
    app.add_systems(Describe, offer.in_set(Step::Panel));
}

fn offer_steps(own: Res<Match>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let step =
        |id, intent: Intent| Button::new(id, &words, move |world| world.trigger(intent.clone()));
    if own.has_move_to_undo() {
        panel
            .tools
            .push((10, step("undo", Intent::Undo).picture(icons::UNDO_2)));
    }
    if own.history().can_redo() {
        panel
            .tools
            .push((11, step("redo", Intent::Redo).icon(icons::REDO_2)));
    }
    if own.hides_earlier_game() {
        let id = if own.history().round().had_help {
            "earlier-game"
        } else {
            "bring-it-back"
        };
        let button = Button::new(id, &words, |world| {
            world.trigger(MatchRequest::BringBackGame)
        });
        panel.offers.push(button.picture(icons::ROTATE_CCW));
    }
}
