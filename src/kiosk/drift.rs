//! Shifts the picture by a pixel or two a minute, to prevent screen burn-in.

use std::time::Duration;

use bevy::prelude::*;

use crate::{host::alarm::Alarm, table::Panel};

/// The horizontal and vertical periods of the drift, in minutes. They have no common factor, so the
/// path covers the whole area.
const MINUTES: [u64; 2] = [44, 61];

pub fn drift(time: Res<Time<Real>>, mut panel: ResMut<Panel>, mut alarm: ResMut<Alarm>) {
    panel.drift = Some(place(&time));
    alarm.ring_at(Duration::from_secs(
        (time.elapsed().as_secs() / 60 + 1) * 60,
    ));
}

/// Returns the drift's position, from 0 to 1 on each axis. It starts in the middle.
pub fn place(time: &Time<Real>) -> Vec2 {
    let minute = time.elapsed().as_secs() / 60;
    let place =
        |period: u64| (((minute + period / 4) % period) as f32 / period as f32 * 2.0 - 1.0).abs();
    MINUTES.map(place).into()
}
