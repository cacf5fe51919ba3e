//! Keys and gamepad buttons that a player or an owner has chosen, and their names.

use bevy::prelude::{GamepadButton as Pad, KeyCode, KeyCode::*};

use super::typed::{AUTOMATIC, plain, unknown_key};

/// The actions that can be bound, as the settings files name them.
pub const BINDABLE: [&str; 23] = [
    "key_column_1",
    "key_column_2",
    "key_column_3",
    "key_column_4",
    "key_column_5",
    "key_column_6",
    "key_column_7",
    "key_column_8",
    "key_column_9",
    "key_pop",
    "key_press",
    "key_left",
    "key_right",
    "key_up",
    "key_down",
    "key_next",
    "key_previous",
    "key_back",
    "key_new_game",
    "key_undo",
    "key_redo",
    "key_hint",
    "key_menu",
];

/// The keys that can be looked up by name. On a web page, keys are known only by name.
#[rustfmt::skip]
const KEYS: [KeyCode; 80] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ, Digit0, Digit1, Digit2, Digit3,
    Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Tab,
    Enter, Space, Escape, Backspace, Delete, Home, End, PageUp, PageDown, Insert, F1, F2, F3, F4,
    F5, F6, F7, F8, F9, F10, F11, F12, ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft,
    AltRight, Comma, Period, Slash, Semicolon, Quote, Minus, Equal, BracketLeft, BracketRight,
    Backslash, Backquote,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Key(KeyCode),
    Pad(Pad),
}

impl Binding {
    /// Looks up a key by its `KeyboardEvent.code`, such as `KeyN`.
    pub fn key_coded(code: &str) -> Option<KeyCode> {
        KEYS.into_iter().find(|key| format!("{key:?}") == code)
    }

    fn all() -> impl Iterator<Item = Self> {
        KEYS.map(Self::Key)
            .into_iter()
            .chain(Pad::all().map(Self::Pad))
            .chain((0..=u8::MAX).map(|number| Self::Pad(Pad::Other(number))))
    }

    /// Whether the binding has a name, without which it cannot be saved in a file.
    pub fn has_name(self) -> bool {
        Self::all().any(|named| named == self)
    }

    /// Returns the name that is written in files, such as `N`, `4`, `Space` or `Pad South`.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}")
                .replace("Key", "")
                .replace("Digit", "")
                .replace("Arrow", ""),
            Self::Pad(Pad::Other(number)) => format!("Pad {number}"),
            Self::Pad(button) => format!("Pad {button:?}").replace("DPad", ""),
        }
    }

    /// Returns the name to show. A gamepad's button has the name that most gamepads print on it.
    pub fn label(self) -> String {
        let printed = match self {
            Self::Pad(Pad::South) => "A",
            Self::Pad(Pad::East) => "B",
            Self::Pad(Pad::West) => "X",
            Self::Pad(Pad::North) => "Y",
            Self::Pad(Pad::LeftTrigger) => "LB",
            Self::Pad(Pad::RightTrigger) => "RB",
            Self::Pad(Pad::LeftTrigger2) => "LT",
            Self::Pad(Pad::RightTrigger2) => "RT",
            Self::Pad(Pad::LeftThumb) => "L3",
            Self::Pad(Pad::RightThumb) => "R3",
            Self::Pad(Pad::Mode) => "Home",
            _ => return self.name(),
        };
        format!("Pad {printed}")
    }

    fn read(word: &str) -> Option<Self> {
        let word = plain(word).replace("ctrl", "control");
        let is_called = |binding: &Self| match binding {
            Self::Key(key) if plain(&format!("{key:?}")) == word => true,
            Self::Pad(_) if plain(&binding.label()) == word => true,
            _ => [word.clone(), format!("{word}left")].contains(&plain(&binding.name())),
        };
        Self::all().find(is_called)
    }

    pub fn is_of_same_device(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

/// The bindings chosen for each action in [`BINDABLE`]. A chosen binding replaces the action's
/// default bindings on the same device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings(pub [Vec<Binding>; BINDABLE.len()]);

impl Bindings {
    /// Binds the action at `index`, and removes the binding from any other action.
    pub fn choose(&mut self, index: usize, binding: Binding) {
        self.0
            .iter_mut()
            .for_each(|chosen| chosen.retain(|&other| other != binding));
        self.0[index].retain(|other| !other.is_of_same_device(binding));
        self.0[index].push(binding);
    }

    /// Returns each action's name and its bindings, as text that [`Bindings::set`] reads back.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> {
        BINDABLE.into_iter().zip(&self.0).map(|(key, chosen)| {
            let names: Vec<_> = chosen.iter().map(|binding| binding.name()).collect();
            (
                key,
                if names.is_empty() {
                    AUTOMATIC.into()
                } else {
                    names.join(", ")
                },
            )
        })
    }

    /// Sets one action's bindings. An error is the rest of a sentence that starts with `key`.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let index = BINDABLE.iter().position(|known| plain(known) == plain(key));
        let index = index.ok_or_else(|| unknown_key(key, BINDABLE))?;
        let mut chosen = Vec::new();
        for word in text
            .split(',')
            .filter(|word| !["", AUTOMATIC].contains(&&*plain(word)))
        {
            let binding = Binding::read(word).ok_or(
                "must name keys or gamepad buttons, such as \"A\", \"Space\" or \"Pad South\"",
            )?;
            if let Some(other) = self.0.iter().position(|taken| taken.contains(&binding)) {
                return Err(format!(
                    "has {}, which `{}` has too",
                    binding.name(),
                    BINDABLE[other]
                ));
            }
            chosen.push(binding);
        }
        self.0[index] = chosen;
        Ok(())
    }
}
