//! Handles a key press: as typing, as a new binding, or as the action that it is bound to.

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;

use super::{Action, Typed, act, bindings, rebinding, scanning, typing};
use crate::settings::bindings::Binding;

pub struct Keystroke {
    pub key: Option<KeyCode>,
    /// The text that the key types, if that text is printable.
    pub text: Option<String>,
    pub shift: bool,
    /// Whether Ctrl, or the Command key of a Mac, is held.
    pub command: bool,
    pub alt: bool,
    pub is_repeat: bool,
}

impl Keystroke {
    /// Returns the `KeyCode` to look up in the bindings. A key that types a Latin letter or a digit
    /// is identified by that character, so that N is N on every layout. Most other keys are
    /// identified by their physical position.
    ///
    /// `place` and `typed` are the web's `KeyboardEvent.code` and `key`, such as `KeyN` and `n`.
    pub fn key_named(place: &str, typed: &str) -> Option<KeyCode> {
        let name = match typed.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                format!("Key{}", typed.to_ascii_uppercase())
            }
            // With Num Lock off, the number pad's keys act as arrows.
            _ if typed.starts_with("Arrow") => typed.to_owned(),
            _ if place == "NumpadEnter" => "Enter".to_owned(),
            [b'0'..=b'9'] => format!("Digit{typed}"),
            _ => place.to_owned(),
        };
        Binding::key_coded(&name)
    }
}

pub fn follow(world: &mut World, stroke: &Keystroke) {
    if typing::takes(world, stroke) {
        return;
    }
    if let Some(text) = stroke.text.clone()
        && !(stroke.is_repeat || stroke.command)
    {
        let mut typed = Typed {
            text,
            is_taken: false,
        };
        world.trigger_ref(&mut typed);
        if typed.is_taken {
            return;
        }
    }
    let mut maps = world.query::<&InputMap<Action>>();
    let action = maps
        .iter(world)
        .find_map(|map| bindings::for_key(map, stroke));
    if !stroke.is_repeat && rebinding::takes(world, stroke.key.map(Binding::Key), action) {
        return;
    }
    if action == Some(Action::Activate) {
        scanning::note_switch(world, stroke.is_repeat);
    }
    // Key repeat moves the focus, but triggers no other action.
    if let Some(action) = action
        && (!stroke.is_repeat
            || matches!(action, Action::Move(_) | Action::Next | Action::Previous))
    {
        act(world, action);
    }
}
