//! Wakes the sleeping game at a set time.

use std::time::Duration;

use bevy::prelude::*;

use super::Platform;

pub fn plugin(app: &mut App) {
    app.init_resource::<Alarm>().add_systems(Last, set_timer);
}

/// The earliest wake-up time that any system has asked for in this frame, on the real clock.
#[derive(Resource, Default)]
pub struct Alarm(Option<Duration>);

impl Alarm {
    pub fn ring_at(&mut self, time: Duration) {
        self.0 = Some(self.0.map_or(time, |other| other.min(time)));
    }
}

fn set_timer(mut alarm: ResMut<Alarm>, time: Res<Time<Real>>, platform: Res<Platform>) {
    if let Some(due) = alarm.0.take() {
        platform.wake_after(due.saturating_sub(time.elapsed()));
    }
}
