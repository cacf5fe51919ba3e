//! Gamepads. Every connected one plays, and the left stick acts as the direction pad.

use bevy::{
    ecs::system::{StaticSystemParam, lifetimeless::SQuery},
    input::gamepad::{GamepadAxisChangedEvent, GamepadEvent},
    prelude::*,
};
use leafwing_input_manager::{
    buttonlike::ButtonValue,
    clashing_inputs::BasicInputs,
    prelude::{
        updating::{CentralInputStore, UpdatableInput},
        *,
    },
};
use serde::Serialize;

use super::{Action, Input, Inputs, act, bindings, rebinding};
use crate::{
    host::Platform,
    settings::{Policy, bindings::Binding},
};

const STICK_PUSHED: f32 = 0.6;
/// The release threshold is well below [`STICK_PUSHED`], so that a trembling stick moves only once.
const STICK_RELEASED: f32 = 0.35;

/// A button on any gamepad. leafwing's own binding reads only one, and needs libudev.
#[derive(Reflect, Serialize, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[reflect(no_auto_register)]
pub struct Pad(pub GamepadButton);

impl UserInput for Pad {
    fn kind(&self) -> InputControlKind {
        InputControlKind::Button
    }

    fn decompose(&self) -> BasicInputs {
        BasicInputs::Simple(Box::new(*self))
    }
}

impl Buttonlike for Pad {
    fn get_pressed(&self, store: &CentralInputStore, _: Entity) -> Option<bool> {
        store.pressed(self)
    }
}

impl UpdatableInput for Pad {
    type SourceData = SQuery<&'static Gamepad>;

    fn compute(mut store: ResMut<CentralInputStore>, pads: StaticSystemParam<Self::SourceData>) {
        for &button in pads.iter().flat_map(Gamepad::get_just_released) {
            store.update_buttonlike(Self(button), ButtonValue::from_pressed(false));
        }
        for &button in pads.iter().flat_map(Gamepad::get_pressed) {
            store.update_buttonlike(Self(button), ButtonValue::from_pressed(true));
        }
    }
}

/// The buttons and stick directions that are held, each with its gamepad's entity.
#[derive(Default)]
pub struct Held {
    buttons: Vec<(Entity, GamepadButton)>,
    pushes: Vec<(Entity, GamepadButton)>,
}

pub fn gather(
    mut events: MessageReader<GamepadEvent>,
    (windows, policy, platform): (Query<&Window>, Res<Policy>, Res<Platform>),
    mut held: Local<Held>,
    mut inputs: ResMut<Inputs>,
) {
    // A desktop sends gamepad events to every program, so those that are meant for another are
    // ignored. A browser does that itself, and a kiosk with no keyboard may never get the focus.
    let is_for_game = || {
        policy.is_public || platform.site().is_some() || windows.iter().any(|window| window.focused)
    };
    for event in events.read() {
        inputs.has_buttons = true;
        let pressed = match event {
            GamepadEvent::Button(change) => {
                let button = (change.entity, change.button);
                track(&mut held.buttons, button, change.state.is_pressed())
            }
            GamepadEvent::Axis(change) => track_stick(&mut held.pushes, change),
            GamepadEvent::Connection(change) => {
                held.buttons.retain(|(pad, _)| *pad != change.gamepad);
                held.pushes.retain(|(pad, _)| *pad != change.gamepad);
                None
            }
        };
        let pressed = pressed.filter(|_| is_for_game());
        inputs.queue.extend(pressed.map(Input::Button));
    }
}

pub fn follow(world: &mut World, button: GamepadButton) {
    let mut maps = world.query::<&InputMap<Action>>();
    let action = maps
        .iter(world)
        .find_map(|map| bindings::for_button(map, button));
    if !rebinding::takes(world, Some(Binding::Pad(button)), action)
        && let Some(action) = action
    {
        act(world, action);
    }
}

/// Updates `held`, and returns the button if it has just gone down.
fn track(
    held: &mut Vec<(Entity, GamepadButton)>,
    button: (Entity, GamepadButton),
    is_down: bool,
) -> Option<GamepadButton> {
    let was_down = held.contains(&button);
    held.retain(|other| *other != button);
    held.extend(is_down.then_some(button));
    (is_down && !was_down).then_some(button.1)
}

fn track_stick(
    held: &mut Vec<(Entity, GamepadButton)>,
    change: &GamepadAxisChangedEvent,
) -> Option<GamepadButton> {
    let (negative, positive) = match change.axis {
        GamepadAxis::LeftStickX => (GamepadButton::DPadLeft, GamepadButton::DPadRight),
        GamepadAxis::LeftStickY => (GamepadButton::DPadDown, GamepadButton::DPadUp),
        _ => return None,
    };
    let [back, forth] = [(negative, -change.value), (positive, change.value)].map(|(way, tilt)| {
        let push = (change.entity, way);
        let needed = if held.contains(&push) {
            STICK_RELEASED
        } else {
            STICK_PUSHED
        };
        track(held, push, tilt > needed)
    });
    back.or(forth)
}
