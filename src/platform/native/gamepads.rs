//! The gamepad driver, which Bevy polls only while awake.

use std::thread;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(bevy_gilrs::GilrsPlugin)
        .add_systems(Startup, wake_on_gamepad_events);
}

/// Listens on a second connection, which can block because it has a thread to itself.
fn wake_on_gamepad_events(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().build() else {
            return;
        };
        loop {
            let has_event = gamepads.next_event_blocking(None).is_some();
            if has_event && proxy.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    });
}
