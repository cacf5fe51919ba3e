//! Key presses, in the order they were typed.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Action, Bindings, Typed, act, typing};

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
        use KeyCode::*;

        let by_letter = format!("Key{}", typed.to_ascii_uppercase());
        let name = match typed.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => by_letter,
            // The number pad, with Num Lock off.
            _ if typed.starts_with("Arrow") => typed.to_owned(),
            _ if place == "NumpadEnter" => "Enter".to_owned(),
            [b'0'..=b'9'] => format!("Digit{typed}"),
            _ => place.to_owned(),
        };
        [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, ArrowLeft, ArrowRight, ArrowUp,
            ArrowDown, Tab, Enter, Space, Escape, Backspace, F2, KeyC, KeyH, KeyL, KeyM, KeyN,
            KeyR, KeyT, KeyU, KeyV, KeyY, KeyZ,
        ]
        .into_iter()
        .find(|key| format!("{key:?}") == name)
    }
}

/// The modifiers that are held at each point of the event stream.
#[derive(Default)]
pub struct Keyboard(ButtonInput<KeyCode>);

impl Keyboard {
    pub fn read(&mut self, event: &WindowEvent) -> Option<Keystroke> {
        match event {
            WindowEvent::KeyboardInput(input) if input.state.is_pressed() => {
                self.0.press(input.key_code);
                return Some(self.keystroke(input));
            }
            WindowEvent::KeyboardInput(input) => self.0.reset(input.key_code),
            WindowEvent::WindowFocused(window) if !window.focused => self.0.reset_all(),
            _ => {}
        }
        None
    }

    fn keystroke(&self, input: &KeyboardInput) -> Keystroke {
        use KeyCode::*;

        let typed = match &input.logical_key {
            Key::Character(text) => text.to_string(),
            named => format!("{named:?}"),
        };
        Keystroke {
            key: Keystroke::key_named(&format!("{:?}", input.key_code), &typed),
            text: input
                .text
                .as_deref()
                .filter(|text| !text.contains(char::is_control))
                .map(Into::into),
            shift: self.0.any_pressed([ShiftLeft, ShiftRight]),
            command: self
                .0
                .any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]),
            alt: self.0.pressed(AltLeft),
            is_repeat: input.repeat,
        }
    }
}

pub fn follow(world: &mut World, stroke: &Keystroke) {
    if typing::takes(world, stroke) {
        return;
    }
    if let Some(text) = stroke
        .text
        .clone()
        .filter(|_| !stroke.is_repeat && !stroke.command)
    {
        world.trigger(Typed(text));
    }
    let Some(action) = world.resource::<Bindings>().for_key(stroke) else {
        return;
    };
    // A held key may run through the controls, but presses only once.
    if !stroke.is_repeat || matches!(action, Action::Move(_) | Action::Next | Action::Previous) {
        act(world, action);
    }
}
