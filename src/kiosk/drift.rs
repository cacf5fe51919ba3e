//! The picture wanders a pixel or two a minute, so that no edge burns into the screen.

use std::time::Duration;

use bevy::prelude::*;

use crate::{host::alarm::Alarm, table::Panel};

/// To go there and back, across and down. With no common factor, the path covers the whole area.
const MINUTES: [u64; 2] = [44, 61];

pub fn drift(time: Res<Time<Real>>, mut panel: ResMut<Panel>, mut alarm: ResMut<Alarm>) {
    let minute = time.elapsed().as_secs() / 60;
    // It sets out from the middle.
    let place =
        |period: u64| (((minute + period / 4) % period) as f32 / period as f32 * 2.0 - 1.0).abs();
    panel.drift = Some(MINUTES.map(place).into());
    alarm.ring_at(Duration::from_secs((minute + 1) * 60));
}
