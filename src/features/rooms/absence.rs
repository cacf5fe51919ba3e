//! Stepping away from a room with the seat kept, and listening to every such room for news.

use bevy::prelude::*;
use c4_protocol::{Code, Ending, Session, Ticket, wire::Manner};

use super::{
    Visit,
    connection::Connection,
    departure,
    known::{self, Known},
    tickets::{self, Tickets},
};
use crate::{settings::Policy, ui::Announce};

/// Listening takes no seat, and makes no tentative seat firm.
const LISTENING: Manner = Manner {
    watch: true,
    tentative: true,
    away: true,
    any_rules: true,
};

#[derive(Resource, Default)]
pub struct Absences {
    connections: Vec<Connection>,
    /// The rooms that have ended or refused a connection. Each is tried again at the next start,
    /// because its server may only have been running without its data, or in another version.
    refused: Vec<Code>,
}

impl Absences {
    /// Whether a room's server has refused this window, or has never answered it.
    pub fn cannot_reach(&self, code: Code) -> bool {
        let failed = self
            .connections
            .iter()
            .filter(|one| one.has_found_no_server());
        let mut failed = failed.filter_map(|one| Some(one.ticket()?.code));
        self.refused.contains(&code) || failed.any(|other| other == code)
    }

    /// Hands over the connection to a room that the player returns to.
    pub fn take(&mut self, ticket: &Ticket) -> Option<Connection> {
        let is_its = |connection: &mut Connection| connection.ticket().as_ref() == Some(ticket);
        self.connections.extract_if(.., is_its).next()
    }
}

/// Returns to the table's own game. A watcher and a shop's table have no seat to keep, and leave.
pub fn step_away(world: &mut World) {
    let is_player = |visit: &Visit| visit.room.you.is_some();
    if world.resource::<Policy>().is_public || !world.get_resource().is_some_and(is_player) {
        return departure::leave(world);
    }
    if let Some(Visit {
        mut connection,
        ticket,
        ..
    }) = departure::end_visit(world)
    {
        world.resource_mut::<Known>().mark_seen(ticket.code);
        // The touch that stepped away makes a tentative seat firm.
        connection.session.set_manner(Manner {
            tentative: false,
            ..LISTENING
        });
        world
            .resource_mut::<Absences>()
            .connections
            .push(connection);
        world.resource_mut::<Tickets>().clear_current();
    }
}

/// Listens to every known room but the one that is visited and the `awaited` one.
pub fn listen(In(awaited): In<Option<Code>>, world: &mut World) {
    let mut absences = std::mem::take(&mut *world.resource_mut::<Absences>());
    connect_to_known_rooms(world, &mut absences, awaited);
    let dropped = absences.connections.extract_if(.., |one| !hear(world, one));
    absences
        .refused
        .extend(dropped.filter_map(|one| Some(one.ticket()?.code)));
    world.insert_resource(absences);
}

fn connect_to_known_rooms(world: &mut World, absences: &mut Absences, awaited: Option<Code>) {
    let visited = world.get_resource::<Visit>().map(|visit| visit.ticket.code);
    let present = [visited, awaited];
    let (known, code_of) = (world.resource::<Known>(), |one: &Connection| {
        Some(one.ticket()?.code)
    });
    let is_wanted = |code: Code| known.get(code).is_some() && !present.contains(&Some(code));
    absences
        .connections
        .retain(|one| code_of(one).is_some_and(is_wanted));
    let mut seatless = Vec::new();
    for (code, game) in known.games().filter(|&(code, _)| is_wanted(code)) {
        let is_given_up = game.has_ended && game.is_seen || absences.refused.contains(&code);
        if is_given_up
            || absences
                .connections
                .iter()
                .any(|one| code_of(one) == Some(code))
        {
            continue;
        }
        match tickets::find(world, code, &game.site) {
            Some(ticket) => {
                let mut session = Session::resume(ticket, &game.name);
                session.set_manner(LISTENING);
                absences
                    .connections
                    .push(Connection::new(session, game.site.clone()));
            }
            None => seatless.push(code),
        }
    }
    for code in seatless {
        known::note_ended(world, code);
        absences.refused.push(code);
    }
}

/// Notes what a room has said, and returns whether to go on listening to it.
fn hear(world: &mut World, connection: &mut Connection) -> bool {
    let before = connection.session.room().cloned();
    connection.run(world);
    let (session, Some(ticket)) = (&connection.session, connection.ticket()) else {
        return false;
    };
    let news = |world: &World| {
        let game = world.resource::<Known>().get(ticket.code);
        Some(
            game.filter(|game| game.has_news())?
                .headline(world.resource()),
        )
    };
    let room = session.room().filter(|&room| Some(room) != before.as_ref());
    if room.is_none() && session.ending().is_none() {
        return true;
    }
    let old_news = news(world);
    if let Some(room) = room {
        known::note(world, &connection.site, room);
        world
            .resource_mut::<Tickets>()
            .note_role(&ticket, room.you.is_none());
    }
    if let Some(ending) = session
        .ending()
        .filter(|&ending| departure::is_gone(ending))
    {
        known::note_ended(world, ticket.code);
        if ending == Ending::Closed {
            tickets::give_up(world, &ticket);
        }
    }
    if let Some(news) = news(world).filter(|news| Some(news) != old_news.as_ref()) {
        world.trigger(Announce(news));
    }
    session.ending().is_none() && room.is_some_and(|room| room.you.is_some())
}
