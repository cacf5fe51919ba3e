//! Turns a window's events into inputs, in the order in which they happened.

use std::time::Duration;

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::{Input, Inputs, Keystroke, Phase, PointerEvent};
use crate::ui::Viewport;

/// A mouse event within this distance of the last touch is ignored, because the system emulated it
/// from that touch.
const ECHO_PIXELS: f32 = 3.0;

/// The state of the keyboard, mouse and touch screen as of the last event read.
#[derive(Default)]
pub struct Devices {
    held: ButtonInput<KeyCode>,
    mouse: Option<Vec2>,
    last_touch: Option<Vec2>,
}

pub fn gather(
    (mut events, mut keys): (MessageReader<WindowEvent>, MessageReader<KeyboardInput>),
    (windows, time, viewport): (Query<&Window>, Res<Time<Real>>, Res<Viewport>),
    mut devices: Local<Devices>,
    mut inputs: ResMut<Inputs>,
) {
    // A window sends each key as both a `WindowEvent` and a `KeyboardInput`, but a test or another
    // plugin may send only one. Matching them up makes each key count once.
    let mut unmatched: Vec<_> = keys.read().collect();
    inputs.has_buttons |= !unmatched.is_empty();
    let mut gathered = Vec::new();
    for event in events.read() {
        gathered.extend(match event {
            WindowEvent::KeyboardInput(key) => {
                let twin = unmatched.iter().position(|&other| other == key);
                twin.map(|index| unmatched.remove(index));
                devices.key(key)
            }
            WindowEvent::WindowFocused(window) if !window.focused => {
                devices.held.reset_all();
                None
            }
            WindowEvent::MouseWheel(wheel) => {
                let step = match wheel.unit {
                    MouseScrollUnit::Line => viewport.unit(),
                    MouseScrollUnit::Pixel => 1.0,
                };
                devices.mouse.map(|at| Input::Wheel(at, -wheel.y * step))
            }
            other => devices.pointer(other, &windows, time.elapsed()),
        });
    }
    gathered.extend(unmatched.into_iter().filter_map(|key| devices.key(key)));
    spread_taps(&mut gathered, time.delta());
    inputs.queue.extend(gathered);
}

impl Devices {
    fn key(&mut self, input: &KeyboardInput) -> Option<Input> {
        use KeyCode::*;

        if !input.state.is_pressed() {
            self.held.reset(input.key_code);
            return None;
        }
        self.held.press(input.key_code);
        let typed = match &input.logical_key {
            Key::Character(text) => text.to_string(),
            named => format!("{named:?}"),
        };
        let named = Keystroke::key_named(&format!("{:?}", input.key_code), &typed);
        let text = input.text.as_deref();
        Some(Input::Key(Keystroke {
            key: named.or(Some(input.key_code)),
            text: text
                .filter(|text| !text.contains(char::is_control))
                .map(Into::into),
            shift: self.held.any_pressed([ShiftLeft, ShiftRight]),
            command: self
                .held
                .any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]),
            alt: self.held.pressed(AltLeft),
            is_repeat: input.repeat,
        }))
    }

    fn pointer(
        &mut self,
        event: &WindowEvent,
        windows: &Query<&Window>,
        time: Duration,
    ) -> Option<Input> {
        let physical = |window, at: Vec2| Some(at * windows.get(window).ok()?.scale_factor());
        let (finger, phase, at) = match event {
            WindowEvent::CursorMoved(moved) => {
                self.mouse = physical(moved.window, moved.position);
                (None, Phase::Move, self.mouse?)
            }
            WindowEvent::CursorLeft(_) => (None, Phase::Cancel, self.mouse.take()?),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let is_down = input.state.is_pressed();
                (
                    None,
                    if is_down { Phase::Down } else { Phase::Up },
                    self.mouse?,
                )
            }
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Canceled => Phase::Cancel,
                };
                (
                    Some(touch.id),
                    phase,
                    physical(touch.window, touch.position)?,
                )
            }
            _ => return None,
        };
        let is_at_touch = |touch: Vec2| touch.distance(at) < ECHO_PIXELS;
        if finger.is_none() && self.last_touch.is_some_and(is_at_touch) {
            return None;
        }
        self.last_touch = finger.map(|_| at);
        Some(Input::Pointer(PointerEvent {
            finger,
            phase,
            at,
            size: 0.0,
            time,
        }))
    }
}

/// Spreads the times of a frame's taps across that frame. Window events have no timestamps, so
/// several taps in one slow frame would otherwise look like bounces.
fn spread_taps(inputs: &mut [Input], frame: Duration) {
    let events = inputs.iter_mut().filter_map(|input| match input {
        Input::Pointer(event) if event.phase != Phase::Move => Some(event),
        _ => None,
    });
    let mut events: Vec<_> = events.collect();
    let taps = events.chunk_by_mut(|a, b| (a.phase, b.phase) != (Phase::Up, Phase::Down));
    let taps: Vec<_> = taps.collect();
    let gap = frame / taps.len().max(1) as u32;
    for (tap, later_taps) in taps.into_iter().rev().zip(0..) {
        for event in tap {
            event.time = event.time.saturating_sub(gap * later_taps);
        }
    }
}
