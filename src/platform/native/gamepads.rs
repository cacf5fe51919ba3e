//! The gamepad driver. It stands in for Bevy's, which reads gamepads only while the game is awake,
//! and drops every button that has no standard name, such as those of an arcade encoder.

use std::{
    collections::HashMap,
    sync::mpsc::{Receiver, channel},
    thread,
};

use bevy::{
    input::{
        InputSystems,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
    },
    prelude::*,
};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, ev::Code};

type Events = Receiver<(GamepadId, EventType)>;

pub fn plugin(app: &mut App) {
    let ((sender, events), wake) = (channel(), super::waker(app.world()));
    thread::spawn(move || {
        let Ok(mut driver) = Gilrs::new() else { return };
        let send = |id, event| {
            _ = sender.send((id, event));
            wake();
        };
        for (id, _) in driver.gamepads() {
            send(id, EventType::Connected);
        }
        loop {
            if let Some(next) = driver.next_event_blocking(None) {
                send(next.id, next.event);
            }
        }
    });
    app.insert_non_send::<Events>(events)
        .add_systems(PreUpdate, pass_to_bevy.before(InputSystems));
}

fn pass_to_bevy(
    events: NonSend<Events>,
    mut pads: Local<HashMap<GamepadId, Entity>>,
    mut raw: MessageWriter<RawGamepadEvent>,
    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut commands: Commands,
) {
    for (id, event) in events.try_iter() {
        let pad = *pads
            .entry(id)
            .or_insert_with(|| commands.spawn_empty().id());
        let mut connect = |connection| {
            let event = GamepadConnectionEvent::new(pad, connection);
            connections.write(event.clone());
            RawGamepadEvent::from(event)
        };
        let tilt = |axis, value| RawGamepadAxisChangedEvent::new(pad, axis, value).into();
        raw.write(match event {
            EventType::Connected => connect(GamepadConnection::Connected {
                name: id.to_string(),
                vendor_id: None,
                product_id: None,
            }),
            EventType::Disconnected => connect(GamepadConnection::Disconnected),
            EventType::ButtonChanged(button, value, code) => {
                RawGamepadButtonChangedEvent::new(pad, name(button, code), value).into()
            }
            EventType::AxisChanged(Axis::LeftStickX, value, _) => {
                tilt(GamepadAxis::LeftStickX, value)
            }
            EventType::AxisChanged(Axis::LeftStickY, value, _) => {
                tilt(GamepadAxis::LeftStickY, value)
            }
            _ => continue,
        });
    }
}

fn name(button: Button, code: Code) -> GamepadButton {
    match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::North => GamepadButton::North,
        Button::West => GamepadButton::West,
        Button::C => GamepadButton::C,
        Button::Z => GamepadButton::Z,
        Button::LeftTrigger => GamepadButton::LeftTrigger,
        Button::LeftTrigger2 => GamepadButton::LeftTrigger2,
        Button::RightTrigger => GamepadButton::RightTrigger,
        Button::RightTrigger2 => GamepadButton::RightTrigger2,
        Button::Select => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        Button::Mode => GamepadButton::Mode,
        Button::LeftThumb => GamepadButton::LeftThumb,
        Button::RightThumb => GamepadButton::RightThumb,
        Button::DPadUp => GamepadButton::DPadUp,
        Button::DPadDown => GamepadButton::DPadDown,
        Button::DPadLeft => GamepadButton::DPadLeft,
        Button::DPadRight => GamepadButton::DPadRight,
        // On every system, the low byte of the code tells a joystick's buttons apart.
        Button::Unknown => GamepadButton::Other(code.into_u32() as u8),
    }
}
