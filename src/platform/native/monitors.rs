//! Keeps the window when its monitor is unplugged.

use bevy::{prelude::*, window::OnMonitor};

/// Bevy despawns a monitor's windows with it, which ends the program. So they are never linked.
pub fn plugin(app: &mut App) {
    app.add_observer(|linked: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(linked.entity).try_remove::<OnMonitor>();
    });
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
