//! Input, as the window and the drivers deliver it. Only whole gestures run a frame.

use std::time::Duration;

use accesskit::{Action, NodeId, TreeId};
use bevy::{
    a11y::ActionRequest,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::Table;

impl Table {
    pub fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.app.world_mut().write_message(event.clone());
        self.app
            .world_mut()
            .write_message::<WindowEvent>(event.into());
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        let (window, delta) = (self.window, None);
        self.send(CursorMoved {
            window,
            position,
            delta,
        });
    }

    pub fn mouse_leaves(&mut self) {
        self.send(CursorLeft {
            window: self.window,
        });
    }

    pub fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window;
        self.send(MouseButtonInput {
            button,
            state,
            window,
        });
    }

    pub fn queue_click(&mut self, at: Vec2) {
        self.last_press = at;
        self.move_mouse(at);
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.mouse_button(MouseButton::Left, ButtonState::Released);
    }

    /// By so many logical pixels down.
    pub fn turn_wheel(&mut self, at: Vec2, distance: f32) {
        self.move_mouse(at);
        self.send(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: -distance * self.ratio(),
            window: self.window,
            phase: TouchPhase::Moved,
        });
        self.update();
    }

    /// Finds a control as a person would: scrolls to it, and takes a moment to see one that has
    /// come under the pointer.
    fn find(&mut self, name: &str) -> Vec2 {
        let control = self.button(name);
        if !self.is_in_sight(&control) {
            let down = self.down(control.entity);
            let from_middle = control.rect.center() - self.visible_area(control.entity).center();
            let distance = from_middle.dot(down);
            self.turn_wheel(control.rect.center() - down * distance, distance);
        }
        let at = self.button(name).rect.center();
        if at.distance(self.last_press) < 44.0 && !name.starts_with("Drop in") {
            self.step(Duration::from_millis(500));
        }
        self.button(name).rect.center()
    }

    pub fn click(&mut self, name: &str) {
        let at = self.find(name);
        self.queue_click(at);
        self.update();
    }

    /// Two taps on one spot, 120 ms apart, and then a pause.
    pub fn double_tap(&mut self, name: &str) {
        let at = self.find(name) + 5.0;
        for pause in [100, 500] {
            self.tap(at);
            self.step(Duration::from_millis(pause));
        }
    }

    pub fn choose(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    pub fn paste(&mut self, text: &str) {
        self.machine.state().clipboard = text.into();
        self.chord(&[KeyCode::ControlLeft, KeyCode::KeyV]);
    }

    pub fn click_columns(&mut self, columns: &str) {
        for column in columns.chars() {
            self.click(&format!("Drop in column {column}"));
        }
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let (window, force) = (self.window, None);
        self.send(TouchInput {
            phase,
            position,
            window,
            force,
            id,
        });
    }

    pub fn queue_tap(&mut self, id: u64, at: Vec2) {
        self.last_press = at;
        self.touch(id, TouchPhase::Started, at);
        self.touch(id, TouchPhase::Ended, at);
    }

    pub fn tap(&mut self, at: Vec2) {
        self.queue_tap(0, at);
        self.update();
    }

    /// `typed` is what the key types on this keyboard, if anything.
    pub fn key(&mut self, key_code: KeyCode, typed: &str, state: ButtonState, repeat: bool) {
        self.send(KeyboardInput {
            key_code,
            logical_key: match typed {
                "" => Key::Unidentified(NativeKey::Unidentified),
                _ => Key::Character(typed.into()),
            },
            state,
            text: (!typed.is_empty()).then(|| typed.into()),
            repeat,
            window: self.window,
        });
    }

    pub fn queue_key(&mut self, key_code: KeyCode, typed: &str) {
        self.key(key_code, typed, ButtonState::Pressed, false);
        self.key(key_code, typed, ButtonState::Released, false);
    }

    pub fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.queue_key(key, "");
            self.update();
        }
    }

    /// The last key, with the others held.
    pub fn chord(&mut self, keys: &[KeyCode]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for &key in keys {
                self.key(key, "", state, false);
            }
        }
        self.update();
    }

    /// All in one frame.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.queue_key(KeyCode::Lang1, &letter.to_string());
        }
        self.update();
    }

    pub fn connect_gamepad(&mut self) -> Entity {
        let world = self.app.world_mut();
        let pad = world.spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Pad".into(),
            vendor_id: None,
            product_id: None,
        };
        world.write_message(GamepadConnectionEvent::new(pad, connection));
        self.update();
        pad
    }

    pub fn pad_button(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        let change = RawGamepadButtonChangedEvent::new(pad, button, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::from(change));
    }

    pub fn press_on_pad(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.pad_button(pad, button, 1.0);
            self.pad_button(pad, button, 0.0);
            self.update();
        }
    }

    pub fn tilt_stick(&mut self, pad: Entity, value: f32) {
        let change = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::from(change));
        self.update();
    }

    /// As a screen reader does.
    pub fn request(&mut self, action: Action, node: u64, data: Option<accesskit::ActionData>) {
        self.app
            .world_mut()
            .write_message(ActionRequest(accesskit::ActionRequest {
                action,
                target_tree: TreeId::ROOT,
                target_node: NodeId(node),
                data,
            }));
        self.update();
    }

    pub fn reader_clicks(&mut self, name: &str) {
        self.request(Action::Click, self.button(name).entity.to_bits(), None);
    }
}
