//! Which key and which gamepad button does what.

use bevy::{math::CompassQuadrant, prelude::*};
use leafwing_input_manager::{
    buttonlike::ButtonValue,
    prelude::{updating::CentralInputStore, *},
};

use super::{Keystroke, pad::Pad};

#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub enum Action {
    Drop(u8),
    Move(CompassQuadrant),
    Next,
    Previous,
    Activate,
    Back,
    NewGame,
    Menu,
    Owner,
    Undo,
    Redo,
    Paste,
    Hint,
    Ask(Question),
}

#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub enum Question {
    Column,
    Row,
    LastMove,
    Turn,
}

#[derive(Resource)]
pub struct Bindings(InputMap<Action>);

impl Default for Bindings {
    fn default() -> Self {
        use {CompassQuadrant::*, GamepadButton as Button, KeyCode::*};

        let mut map = InputMap::default();
        let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7];
        for (key, number) in digits.into_iter().zip(1..) {
            map.insert(Action::Drop(number), key);
        }
        for (action, key, button) in [
            (Action::Move(West), ArrowLeft, Button::DPadLeft),
            (Action::Move(East), ArrowRight, Button::DPadRight),
            (Action::Move(North), ArrowUp, Button::DPadUp),
            (Action::Move(South), ArrowDown, Button::DPadDown),
            (Action::Next, Tab, Button::RightTrigger),
            (Action::Activate, Enter, Button::South),
            (Action::Back, Escape, Button::East),
            (Action::NewGame, KeyN, Button::North),
            (Action::Menu, KeyM, Button::Start),
            (Action::Hint, KeyH, Button::Select),
            (Action::Undo, KeyU, Button::LeftTrigger2),
            (Action::Redo, KeyY, Button::RightTrigger2),
            (Action::Ask(Question::Column), KeyC, Button::West),
        ] {
            map.insert(action, key).insert(action, Pad(button));
        }
        for (question, key) in [
            (Question::Row, KeyR),
            (Question::LastMove, KeyL),
            (Question::Turn, KeyT),
        ] {
            map.insert(Action::Ask(question), key);
        }
        for (action, keys) in [
            (Action::Undo, &[ControlLeft, KeyZ][..]),
            (Action::Redo, &[ControlLeft, ShiftLeft, KeyZ]),
            (Action::Redo, &[ControlLeft, KeyY]),
            (Action::Paste, &[ControlLeft, KeyV]),
        ] {
            map.insert(action, ButtonlikeChord::new(keys.iter().copied()));
        }
        map.insert(Action::Activate, Space)
            .insert(Action::Owner, F2)
            .insert(Action::Previous, ButtonlikeChord::new([ShiftLeft, Tab]))
            .insert(Action::Previous, Pad(Button::LeftTrigger));
        Self(map)
    }
}

impl Bindings {
    pub fn for_key(&self, stroke: &Keystroke) -> Option<Action> {
        if stroke.alt {
            return None;
        }
        let modifiers = [
            stroke.shift.then_some(KeyCode::ShiftLeft),
            stroke.command.then_some(KeyCode::ControlLeft),
        ];
        let action = self.resolve(modifiers.into_iter().chain([stroke.key]).flatten())?;
        // Ctrl+N is not N: unless it has a binding of its own, it belongs to the system.
        let has_chord = matches!(action, Action::Undo | Action::Redo | Action::Paste)
            && stroke.key != Some(KeyCode::KeyU);
        (!stroke.command || has_chord).then_some(action)
    }

    pub fn for_button(&self, button: GamepadButton) -> Option<Action> {
        self.resolve([Pad(button)])
    }

    fn resolve<B: Buttonlike>(&self, held: impl IntoIterator<Item = B>) -> Option<Action> {
        let mut store = CentralInputStore::default();
        for button in held {
            store.update_buttonlike(button, ButtonValue::from_pressed(true));
        }
        let actions = self
            .0
            .process_actions(None, &store, ClashStrategy::PrioritizeLongest);
        actions
            .0
            .keys()
            .copied()
            .find(|action| actions.pressed(action))
    }
}
