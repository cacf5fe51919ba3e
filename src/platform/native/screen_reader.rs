//! Wakes the sleeping game for a screen reader's requests, which Bevy queues without waking the
//! event loop.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest},
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, WinitUserEvent, accessibility::WinitActionRequestHandlers},
};

const READER_POLL_INTERVAL: Duration = Duration::from_millis(500);
const REQUEST_POLL_INTERVAL: Duration = Duration::from_millis(30);

pub fn plugin(app: &mut App) {
    let has_window = |handlers: Res<WinitActionRequestHandlers>| !handlers.is_empty();
    #[cfg(target_os = "linux")]
    app.add_plugins(super::orca::plugin);
    app.add_systems(Update, start_watching.run_if(has_window.and_then(run_once)))
        .add_systems(
            PostUpdate,
            draw_again_for_requests.after(AccessibilitySystems::Update),
        );
}

fn start_watching(
    handlers: Res<WinitActionRequestHandlers>,
    reader: Res<AccessibilityRequested>,
    proxy: Res<EventLoopProxyWrapper>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (reader, proxy) = (reader.clone(), (**proxy).clone());
    thread::spawn(move || {
        while !reader.get() {
            thread::sleep(READER_POLL_INTERVAL);
        }
        // The first wake-up needs no request: a screen reader that has just connected gets the
        // accessibility tree only when a frame runs.
        while proxy.send_event(WinitUserEvent::WakeUp).is_ok() {
            thread::sleep(REQUEST_POLL_INTERVAL);
            while queues
                .iter()
                .all(|queue| queue.lock().is_ok_and(|queue| queue.is_empty()))
            {
                thread::sleep(REQUEST_POLL_INTERVAL);
            }
        }
    });
}

/// Asks for another frame after a request, because Bevy delivers requests in `PostUpdate`, after
/// this frame's input has been handled.
fn draw_again_for_requests(
    mut requests: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}
