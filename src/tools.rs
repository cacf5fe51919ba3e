//! Buttons that more than one feature puts beside the board.

use crate::{
    game::Exhibit,
    input::{Action, Shortcut},
    screen::{Button, icons},
    words::Words,
};

pub fn hint_button(words: &Words) -> Button {
    Button::new(words.get("hint"), |world| {
        world.trigger(Shortcut(Action::Hint))
    })
    .icon(icons::BULB)
}

/// Ends any exhibit.
pub fn done_button(words: &Words) -> Button {
    Button::new(words.get("done"), |world| world.trigger(Exhibit(None)))
}
