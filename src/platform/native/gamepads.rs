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

/// Wakes the game on any gamepad event. The listener is a second gilrs instance, which can block
/// because it has its own thread.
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
