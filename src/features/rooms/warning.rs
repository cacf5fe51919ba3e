//! Mirrors a shop table's countdown to clearing itself on the phone in the room's other seat.

use std::time::Duration;

use bevy::prelude::*;
use c4_protocol::wire::{FromClient, FromServer};

use super::visit::{Visit, Warning};
use crate::{shared::Countdown, ui::input::Presence};

/// The phone drops a countdown that is overdue by this much, because the table must have gone.
const STALE_AFTER: Duration = Duration::from_secs(5);

pub fn exchange(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let heard = world
        .resource_mut::<Visit>()
        .connection
        .session
        .take_notice();
    match heard {
        Some(FromServer::Closing { seconds }) => {
            world.resource_mut::<Visit>().warning = Warning::Heard;
            Countdown::start(world, now + Duration::from_secs(seconds.into()));
        }
        Some(FromServer::Stay) => {
            dismiss(world);
            world.trigger(Presence::Motion);
            world.flush();
        }
        _ => {}
    }
    let countdown = world.get_resource::<Countdown>().copied();
    // The table sends every second of the countdown, so that a phone which has just woken gets it.
    let seconds = countdown.map(|countdown| countdown.seconds_left(now));
    let (state, notice) = match (world.resource::<Visit>().warning, seconds) {
        (Warning::Heard, _) => {
            if countdown.is_some_and(|countdown| now > countdown.until + STALE_AFTER) {
                dismiss(world);
            }
            return;
        }
        (Warning::Told(_), None) => (Warning::Quiet, FromClient::Stay),
        (state, Some(seconds)) if state != Warning::Told(seconds) => {
            (Warning::Told(seconds), FromClient::Closing { seconds })
        }
        _ => return,
    };
    world.resource_scope(|world, mut visit: Mut<Visit>| {
        visit.warning = state;
        visit.connection.session.send_notice(notice);
        visit.connection.run(world);
    });
}

/// Asks the table to keep the game when there is any input on the phone during the countdown.
pub fn answer(_: On<Presence>, mut visit: If<ResMut<Visit>>, mut commands: Commands) {
    if visit.warning == Warning::Heard {
        visit.connection.session.send_notice(FromClient::Stay);
        commands.queue(dismiss);
    }
}

/// Removes the table's countdown from the phone's screen.
pub fn dismiss(world: &mut World) {
    if let Some(mut visit) = world.get_resource_mut::<Visit>()
        && visit.warning == Warning::Heard
    {
        visit.warning = Warning::Quiet;
        Countdown::stop(world);
    }
}
