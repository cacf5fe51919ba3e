//! The buttons that the activities share: New game, Done and Confirm.

use bevy::prelude::*;

use super::{Card, Mark, Panel, Priority};
use crate::{
    game::{Activity, Board, Intent, is_away},
    ui::{
        Button, Describe, Step, Tone, Words, icons,
        input::{Action, Shortcut, Unconfirmed},
    },
};

pub fn plugin(app: &mut App) {
    let offers = (
        offer_new_game.run_if(in_state(Activity::MATCH)),
        offer_confirm,
    );
    app.add_observer(leave_on_back.run_if(is_away))
        .add_systems(Describe, offers.in_set(Step::Panel));
}

/// Returns the Done button, which ends a puzzle, a lesson or a study.
pub fn done_button(words: &Words) -> Button {
    Button::new("done", words, Activity::go_back).tone(Tone::Quiet)
}

fn leave_on_back(shortcut: On<Shortcut>, mut commands: Commands) {
    if shortcut.0 == Action::Back {
        commands.queue(Activity::go_back);
    }
}

fn offer_new_game(words: Res<Words>, mut panel: ResMut<Panel>) {
    let button = Button::new("new-game", &words, |world| world.trigger(Intent::NewGame));
    panel.main = Some(button.tone(Tone::Quiet));
}

fn offer_confirm(
    chosen: Res<Unconfirmed>,
    board: Res<Board>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    if let Some(cell) = chosen
        .column(&board)
        .and_then(|column| board.shown().landing(column))
    {
        let name = words.about_column("confirm-column", cell.column);
        let button = Button::named("confirm", name, move |world| {
            world.trigger(Intent::Drop(cell.column))
        });
        let button = button.picture(icons::CHECK).primary();
        panel.offer(Priority::Question, Card::of_buttons([button]));
        panel.marks.push((cell, Mark::Chosen));
    }
}
