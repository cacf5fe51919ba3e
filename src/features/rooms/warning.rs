//! A shop's table counts down before it clears itself. The phone in its other seat does too.

use std::time::Duration;

use bevy::prelude::*;
use c4_protocol::wire::{FromClient, FromServer};

use super::Visit;
use crate::ui::{input::Presence, sheets::Countdown};

/// A count that has run out by this much was from a table that has gone.
const STALE_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum State {
    #[default]
    Quiet,
    /// This is the table, and has said that so many seconds are left.
    Told(u8),
    /// This is the phone, and shows the table's count.
    Heard,
}

pub fn exchange(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let heard = world
        .resource_mut::<Visit>()
        .connection
        .session
        .take_notice();
    match heard {
        Some(FromServer::Closing { seconds }) => {
            world.resource_mut::<Visit>().warning = State::Heard;
            Countdown::start(world, now + Duration::from_secs(seconds.into()));
        }
        Some(FromServer::Stay) => {
            lift(world);
            world.trigger(Presence::Motion);
            world.flush();
        }
        _ => {}
    }
    let countdown = world.get_resource::<Countdown>().copied();
    // Each second is told, so that a phone which has only just woken hears of it too.
    let seconds = countdown.map(|countdown| countdown.seconds_left(now));
    let (state, notice) = match (world.resource::<Visit>().warning, seconds) {
        (State::Heard, _) => {
            if countdown.is_some_and(|countdown| now > countdown.until + STALE_AFTER) {
                lift(world);
            }
            return;
        }
        (State::Told(_), None) => (State::Quiet, FromClient::Stay),
        (state, Some(seconds)) if state != State::Told(seconds) => {
            (State::Told(seconds), FromClient::Closing { seconds })
        }
        _ => return,
    };
    world.resource_scope(|world, mut visit: Mut<Visit>| {
        visit.warning = state;
        visit.connection.session.send_notice(notice);
        visit.connection.run(world);
    });
}

/// Any sign of life on the phone keeps the game.
pub fn answer(_: On<Presence>, mut visit: If<ResMut<Visit>>, mut commands: Commands) {
    if visit.warning == State::Heard {
        visit.connection.session.send_notice(FromClient::Stay);
        commands.queue(lift);
    }
}

/// Takes the table's count off the phone.
pub fn lift(world: &mut World) {
    if let Some(mut visit) = world.get_resource_mut::<Visit>()
        && visit.warning == State::Heard
    {
        visit.warning = State::Quiet;
        Countdown::stop(world);
    }
}
