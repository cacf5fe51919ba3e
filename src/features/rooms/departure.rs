//! The ways out of a room: leaving it, and being told that it is over.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use c4_protocol::{Ending, Reason, Ticket};

use super::{
    Visit,
    connection::Connection,
    tickets::{self, Tickets},
    warning,
};
use crate::{
    game::{Activity, GameEvent, Home},
    settings::Policy,
    ui::sheets::Sheets,
};

/// How long a room that has been left is still tried, to tell it so.
const LONGEST_FAREWELL: Duration = Duration::from_secs(120);

/// Rooms that have been left and do not know it yet, each with the time to give up.
#[derive(Resource, Default)]
pub struct Farewells(Vec<(Connection, Duration)>);

pub fn leave(world: &mut World) {
    if let Some(visit) = end_visit(world) {
        say_farewell(world, visit.connection);
    }
}

pub fn end_visit(world: &mut World) -> Option<Visit> {
    warning::lift(world);
    let visit = world.remove_resource::<Visit>()?;
    world.insert_resource(Home(Activity::MATCH));
    Activity::go_home(world);
    world.trigger(GameEvent::Restored);
    Some(visit)
}

pub fn say_farewell(world: &mut World, mut connection: Connection) {
    if let Some(ticket) = connection.ticket() {
        tickets::give_up(world, &ticket);
    }
    // The table's room ends with its guests, which frees the phone's seat.
    if world.resource::<Policy>().is_public {
        connection.session.close();
    } else {
        connection.session.leave();
    }
    let give_up = world.resource::<Time<Real>>().elapsed() + LONGEST_FAREWELL;
    let mut farewells = world.resource_mut::<Farewells>();
    farewells.0.push((connection, give_up));
    world.write_message(RequestRedraw);
}

pub fn deliver_farewells(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut farewells = std::mem::take(&mut world.resource_mut::<Farewells>().0);
    farewells.retain_mut(|(connection, give_up)| {
        connection.run(world);
        connection.session.ending().is_none() && now < *give_up
    });
    world.resource_mut::<Farewells>().0 = farewells;
}

/// Says why the server has ended a visit, or refused one.
pub fn report(world: &mut World, ending: Ending, ticket: Option<Ticket>) {
    let (title, id) = match ending {
        Ending::Left | Ending::Closed => ("friend", "room-ended"),
        Ending::Refused(Reason::NoSuchRoom) => ("cannot-join", "no-such-room"),
        Ending::Refused(Reason::RoomFull) => ("cannot-join", "room-full"),
        Ending::Refused(Reason::WrongVersion) => ("cannot-join", "wrong-version"),
        Ending::Refused(Reason::TooManyGuesses) => ("cannot-join", "too-many-guesses"),
        Ending::Refused(_) => ("cannot-join", "server-busy"),
    };
    // A refusal may pass: a server that was started without its data has the seat again later.
    let has_ended = matches!(ending, Ending::Left | Ending::Closed);
    match ticket {
        Some(ticket) if has_ended || world.resource::<Policy>().is_public => {
            tickets::give_up(world, &ticket)
        }
        // The next start returns to the seat, by when the game may have been brought up to date.
        _ if ending == Ending::Refused(Reason::WrongVersion) => {}
        _ if !world.contains_resource::<Visit>() => world.resource_mut::<Tickets>().stand_up(),
        _ => {}
    }
    tell(world, title, id);
}

pub fn tell(world: &mut World, title: &'static str, id: &'static str) {
    let mut sheets = world.resource_mut::<Sheets>();
    sheets.close();
    sheets.tell(title, move |words| words.get(id));
}
