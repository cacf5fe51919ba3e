//! Lets the app sleep between inputs, so that no frames are drawn while nothing moves.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::{PrimaryWindow, RequestRedraw},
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

/// Asks for another frame, unless the window has no size, as when Windows has minimised it. Bevy
/// draws nothing in such a window, so its picture would never be complete.
fn request_redraw(
    window: Single<&Window, With<PrimaryWindow>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if window.physical_size().min_element() > 0 {
        redraw.write(RequestRedraw);
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::system::RunSystemOnce;

    use super::*;

    #[test]
    fn a_minimised_window_asks_for_no_frame() {
        for (size, frames) in [((0, 0), 0), ((320, 320), 1)] {
            let mut world = World::new();
            world.init_resource::<Messages<RequestRedraw>>();
            let resolution = size.into();
            world.spawn((
                Window {
                    resolution,
                    ..default()
                },
                PrimaryWindow,
            ));
            world.run_system_once(request_redraw).unwrap();
            assert_eq!(world.resource::<Messages<RequestRedraw>>().len(), frames);
        }
    }
}
