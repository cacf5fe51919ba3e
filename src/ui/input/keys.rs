//! A key press, and what comes of it.

use bevy::prelude::*;
use leafwing_input_manager::prelude::InputMap;

use super::{Action, Typed, act, bindings, rebinding, scanning, typing};
use crate::settings::bindings::Binding;

pub struct Keystroke {
    pub key: Option<KeyCode>,
    /// What it types, if that can be seen.
    pub text: Option<String>,
    pub shift: bool,
    /// Ctrl, or the Command key of a Mac.
    pub command: bool,
    pub alt: bool,
    pub is_repeat: bool,
}

impl Keystroke {
    /// The key that bindings know. A letter goes by what it types, so that N is N on every
    /// layout; where it types no Latin letter, and for other keys, by its place.
    ///
    /// Both arguments are named as on the web: `KeyN` and `n`.
    pub fn key_named(place: &str, typed: &str) -> Option<KeyCode> {
        let name = match typed.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                format!("Key{}", typed.to_ascii_uppercase())
            }
            // The number pad, with Num Lock off.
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
    // A held key may run through the controls, but presses only once.
    if let Some(action) = action
        && (!stroke.is_repeat
            || matches!(action, Action::Move(_) | Action::Next | Action::Previous))
    {
        act(world, action);
    }
}
