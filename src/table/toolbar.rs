//! The buttons that the activities share: New game, Done, Hint and Confirm.

use bevy::prelude::*;

use super::{Mark, Panel};
use crate::{
    game::{Activity, Board, Intent, is_away},
    ui::{
        Button, Describe, Step, Tone, Words, icons,
        input::{Action, Bind, Pad, Shortcut, Unconfirmed},
    },
};

/// The hint shortcut, which the current activity handles.
pub const HINT: Action = Action::Feature("hint");

pub fn plugin(app: &mut App) {
    let offers = (
        offer_new_game.run_if(in_state(Activity::MATCH)),
        offer_confirm,
    );
    app.bind(HINT, KeyCode::KeyH)
        .bind(HINT, Pad(GamepadButton::Select))
        .add_observer(go_home_on_back.run_if(is_away))
        .add_systems(Describe, offers.in_set(Step::Panel));
}

pub fn hint_button(words: &Words) -> Button {
    Button::new("hint", words, |world| world.trigger(Shortcut(HINT))).picture(icons::LIGHTBULB)
}

/// Returns the Done button, which ends a puzzle, a lesson or a study.
pub fn done_button(words: &Words) -> Button {
    Button::new("done", words, Activity::go_home).tone(Tone::Quiet)
}

fn go_home_on_back(shortcut: On<Shortcut>, mut commands: Commands) {
    if shortcut.0 == Action::Back {
        commands.queue(Activity::go_home);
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
        panel.offers.push(button.picture(icons::CHECK).primary());
        panel.marks.push((cell, Mark::Chosen));
    }
}
