//! Lets the app sleep between inputs, so that no frames are drawn while nothing moves.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use super::render::is_complete;

/// The sleep has a limit because winit busy-loops if it is asked to wait for ever.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);
/// Without a cap, the first frame after a sleep would skip the animation that it starts.
const LONGEST_STEP: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    let sleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings {
        focused_mode: sleep,
        unfocused_mode: sleep,
    })
    .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP))
    .add_systems(Startup, read_clock_at_frame_start)
    .add_systems(Last, request_redraw.run_if(not(is_complete)));
}

/// Makes Bevy read the clock at the start of each frame. By default Bevy uses the time at which the
/// previous frame finished rendering, which after a sleep may be minutes ago.
fn read_clock_at_frame_start(world: &mut World) {
    world.remove_resource::<TimeReceiver>();
}

fn request_redraw(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
