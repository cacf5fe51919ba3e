//! Leaving a room, and handling a server that ends or refuses a visit.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use c4_protocol::{Ending, Reason, Ticket};

use super::{
    Visit,
    connection::Connection,
    known::{self, FriendGame, Known},
    tickets::{self, Tickets},
    warning,
};
use crate::{
    game::{Activity, Home},
    settings::Policy,
    ui::{Announce, Words, sheets::Sheets},
};

/// After leaving a room, the game keeps trying this long to tell the server so.
const LEAVE_TIMEOUT: Duration = Duration::from_secs(120);

/// The connections that have yet to tell their server of leaving, each with the time to give up.
#[derive(Resource, Default)]
pub struct PendingLeaves(Vec<(Connection, Duration)>);

pub fn leave(world: &mut World) {
    if let Some(visit) = end_visit(world) {
        queue_leave(world, visit.connection);
    }
}

pub fn end_visit(world: &mut World) -> Option<Visit> {
    warning::dismiss(world);
    let visit = world.remove_resource::<Visit>()?;
    world.insert_resource(Home(Activity::MATCH));
    Activity::go_home(world);
    world.trigger(Announce(world.resource::<Words>().get("earlier-game")));
    Some(visit)
}

pub fn queue_leave(world: &mut World, mut connection: Connection) {
    if let Some(ticket) = connection.ticket() {
        tickets::give_up(world, &ticket);
        world.resource_mut::<Known>().forget(ticket.code);
    }
    // A public table closes its room when its guests go, which frees the phone's seat too.
    if world.resource::<Policy>().is_public {
        connection.session.close();
    } else {
        connection.session.leave();
    }
    let give_up = world.resource::<Time<Real>>().elapsed() + LEAVE_TIMEOUT;
    let mut leaves = world.resource_mut::<PendingLeaves>();
    leaves.0.push((connection, give_up));
    world.write_message(RequestRedraw);
}

pub fn send_pending_leaves(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut leaves = std::mem::take(&mut world.resource_mut::<PendingLeaves>().0);
    leaves.retain_mut(|(connection, give_up)| {
        connection.run(world);
        connection.session.ending().is_none() && now < *give_up
    });
    world.resource_mut::<PendingLeaves>().0 = leaves;
}

/// Whether a session ended because its room is no more, and not for a cause that may pass.
pub fn is_gone(ending: Ending) -> bool {
    matches!(ending, Ending::Closed | Ending::Refused(Reason::NoSuchRoom))
}

/// Tells the player why the server has ended or refused a visit, and updates the stored tickets.
pub fn report(world: &mut World, ending: Ending, ticket: Option<Ticket>) {
    let gone = ticket
        .as_ref()
        .map(|ticket| ticket.code)
        .filter(|_| is_gone(ending));
    gone.into_iter()
        .for_each(|code| known::note_ended(world, code));
    let kept = gone.and_then(|code| world.resource::<Known>().get(code));
    let (title, id) = match ending {
        _ if kept.is_some_and(FriendGame::is_listed) => ("friend", "room-ended-kept"),
        Ending::Left | Ending::Closed => ("friend", "room-ended"),
        Ending::Refused(Reason::NoSuchRoom) => ("cannot-join", "no-such-room"),
        Ending::Refused(Reason::RoomFull) => ("cannot-join", "room-full"),
        Ending::Refused(Reason::WrongVersion) => ("cannot-join", "wrong-version"),
        Ending::Refused(Reason::TooManyGuesses) => ("cannot-join", "too-many-guesses"),
        Ending::Refused(_) => ("cannot-join", "server-busy"),
    };
    // A refusal may be temporary, as from a server that was started without its data, so only a
    // public table gives up its ticket for one.
    let has_ended = matches!(ending, Ending::Left | Ending::Closed);
    match ticket {
        Some(ticket) if has_ended || world.resource::<Policy>().is_public => {
            tickets::give_up(world, &ticket)
        }
        // Stay seated, so that the next start returns here. The game may be updated by then.
        _ if ending == Ending::Refused(Reason::WrongVersion) => {}
        _ if !world.contains_resource::<Visit>() => world.resource_mut::<Tickets>().clear_current(),
        _ => {}
    }
    tell(world, title, id);
}

pub fn tell(world: &mut World, title: &'static str, id: &'static str) {
    let mut sheets = world.resource_mut::<Sheets>();
    sheets.close();
    sheets.tell(title, move |words| words.get(id));
}
