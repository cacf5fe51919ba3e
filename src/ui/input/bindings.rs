//! Which key and which gamepad button does what.

use bevy::{math::CompassQuadrant, prelude::*};
use leafwing_input_manager::{
    buttonlike::ButtonValue,
    prelude::{
        updating::{CentralInputStore, InputRegistration},
        *,
    },
};

use super::{Keystroke, pad::Pad};

/// What a key or a gamepad button asks for.
///
/// One entity has the game's `InputMap<Action>` and its `ActionState<Action>`. Change the map to
/// rebind keys. Pressing an action in the `ActionState` has the same effect as pressing its key.
#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
#[non_exhaustive]
pub enum Action {
    /// Drop a disc in the column of this number, from 1. After [`Action::Pop`], pop that column.
    Drop(u8),
    /// In PopOut, make the next column a pop, and move the focus to the Pop buttons.
    Pop,
    /// Move the focus this way.
    Move(CompassQuadrant),
    /// Focus the next control.
    Next,
    /// Focus the previous control.
    Previous,
    /// Press the control that has the focus.
    Activate,
    /// Leave a page, a puzzle, a lesson or a study.
    Back,
    /// Empty the board.
    NewGame,
    /// Take back a move.
    Undo,
    /// Replay a move that was taken back.
    Redo,
    /// Paste from the clipboard.
    Paste,
    /// A shortcut that a feature has bound under this name, such as `menu` or `hint`.
    Feature(&'static str),
}

pub fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Action>::default())
        .register_input_kind::<Pad>(InputControlKind::Button);
    app.world_mut().spawn(InputMap::<Action>::default());
    bind_defaults(app);
}

/// Lets a plugin bind its own keys and buttons.
pub trait Bind {
    fn bind(&mut self, action: Action, input: impl Buttonlike) -> &mut Self;
}

impl Bind for App {
    fn bind(&mut self, action: Action, input: impl Buttonlike) -> &mut Self {
        let world = self.world_mut();
        if let Ok(mut map) = world.query::<&mut InputMap<Action>>().single_mut(world) {
            map.insert(action, input);
        }
        self
    }
}

fn bind_defaults(app: &mut App) {
    use {CompassQuadrant::*, GamepadButton as Button, KeyCode::*};

    let digits = [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    for (key, number) in digits.into_iter().zip(1..) {
        app.bind(Action::Drop(number), key);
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
        (Action::Undo, KeyU, Button::LeftTrigger2),
        (Action::Redo, KeyY, Button::RightTrigger2),
    ] {
        app.bind(action, key).bind(action, Pad(button));
    }
    let control = |key| ButtonlikeChord::modified(ModifierKey::Control, key);
    app.bind(Action::Activate, Space)
        .bind(Action::Pop, KeyP)
        .bind(
            Action::Previous,
            ButtonlikeChord::modified(ModifierKey::Shift, Tab),
        )
        .bind(Action::Previous, Pad(Button::LeftTrigger))
        .bind(Action::Undo, control(KeyZ))
        .bind(Action::Redo, control(KeyZ).with(ModifierKey::Shift))
        .bind(Action::Redo, control(KeyY))
        .bind(Action::Paste, control(KeyV));
}

/// Returns the action that `map` binds to this keystroke, with its modifiers.
pub fn for_key(map: &InputMap<Action>, stroke: &Keystroke) -> Option<Action> {
    use KeyCode::*;

    let (key, mut store) = (stroke.key?, CentralInputStore::default());
    hold(&mut store, key);
    // A modifier key can be bound by itself, because arcade buttons are often wired to those keys.
    if matches!(
        key,
        ShiftLeft | ShiftRight | ControlLeft | ControlRight | AltLeft | AltRight
    ) {
        return resolve(map, &store);
    }
    // A modifier key that is bound to an action does not modify other keys while it is held.
    let is_modifier = |keys: [KeyCode; 2]| {
        keys.into_iter().all(|key| {
            let mut store = CentralInputStore::default();
            hold(&mut store, key);
            resolve(map, &store).is_none()
        })
    };
    if stroke.alt && is_modifier([AltLeft, AltRight]) {
        return None;
    }
    if stroke.shift && is_modifier([ShiftLeft, ShiftRight]) {
        hold(&mut store, ShiftLeft);
    }
    if !(stroke.command && is_modifier([ControlLeft, ControlRight])) {
        return resolve(map, &store);
    }
    // Ctrl+N must not act as N. A Ctrl chord with no binding of its own is left to the system.
    let held = |store: &CentralInputStore| {
        let inputs = map.buttonlike_bindings();
        inputs
            .filter(|(_, input)| input.pressed(store, Entity::PLACEHOLDER))
            .count()
    };
    let without_control = held(&store);
    hold(&mut store, ControlLeft);
    resolve(map, &store).filter(|_| held(&store) > without_control)
}

pub fn for_button(map: &InputMap<Action>, button: GamepadButton) -> Option<Action> {
    let mut store = CentralInputStore::default();
    hold(&mut store, Pad(button));
    resolve(map, &store)
}

fn hold(store: &mut CentralInputStore, button: impl Buttonlike) {
    store.update_buttonlike(button, ButtonValue::from_pressed(true));
}

fn resolve(map: &InputMap<Action>, store: &CentralInputStore) -> Option<Action> {
    let actions = map.process_actions(None, store, ClashStrategy::PrioritizeLongest);
    actions
        .0
        .keys()
        .copied()
        .find(|action| actions.pressed(action))
}
