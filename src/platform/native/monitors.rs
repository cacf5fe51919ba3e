//! Keeps the window open when its monitor is unplugged, and fits a kiosk's window to a newly
//! connected monitor.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryWindow, WindowMode},
};

use crate::kiosk::Kiosk;

/// Removes `OnMonitor` from every window, because Bevy despawns a monitor's windows along with the
/// monitor, which would end the program.
pub fn plugin(app: &mut App) {
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).try_remove::<OnMonitor>();
    })
    .add_systems(Update, fill_screen.run_if(resource_exists::<Kiosk>));
}

/// Makes the window full screen. The size and position are set too, because a bare X server has no
/// window manager to grant full screen.
fn fill_screen(
    monitors: Query<Ref<Monitor>>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if let Some(monitor) = monitors.iter().next().filter(Ref::is_added) {
        window
            .resolution
            .set_physical_resolution(monitor.physical_width, monitor.physical_height);
        window.position = WindowPosition::At(monitor.physical_position);
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_outlives_its_monitor() {
        let survives = |app: &mut App| {
            let world = app.world_mut();
            let monitor = world.spawn_empty().id();
            let window = world.spawn(OnMonitor(monitor)).id();
            world.flush();
            world.despawn(monitor);
            world.get_entity(window).is_ok()
        };
        assert!(!survives(&mut App::new()), "Bevy no longer needs this");
        assert!(survives(App::new().add_plugins(plugin)));
    }
}
