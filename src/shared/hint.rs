//! The hint's key and button, which a game and a puzzle each answer in their own way.

use bevy::prelude::*;

use crate::ui::{
    Button, Words, icons,
    input::{Action, Bind, Pad, Shortcut},
};

pub const HINT: Action = Action::Feature("hint");

pub fn plugin(app: &mut App) {
    app.bind(HINT, KeyCode::KeyH)
        .bind(HINT, Pad(GamepadButton::Select));
}

pub fn hint_button(words: &Words) -> Button {
    Button::new("hint", words, |world| world.trigger(Shortcut(HINT))).picture(icons::LIGHTBULB)
}
