//! Creating or joining a room. The player gives up nothing until the server lets them in.

use bevy::prelude::*;
use c4_protocol::{Code, Room, Session, Ticket, wire::Manner};

use super::{
    ROOM, Visit,
    absence::{self, Absences},
    connection::Connection,
    departure, dialogs, invitation,
    known::Known,
    steps,
    tickets::{self, Held, Tickets},
    visit,
};
use crate::{
    game::{Activity, Match},
    host::{Launch, Platform, links::Invite},
    settings::{Policy, Settings},
    shared::Registry,
    ui::{
        Words,
        sheets::{Page, Row, Sheets},
    },
};

#[derive(Resource)]
pub struct Arrival {
    pub connection: Connection,
    purpose: Purpose,
    /// Whether the game has just started again, and is going back to where it was.
    is_restart: bool,
}

#[derive(Clone, PartialEq)]
enum Purpose {
    Invite,
    /// Joins in whatever place is free, unless this device turns out to hold a seat in the room.
    Join(Code),
    Return(Ticket),
}

impl Arrival {
    pub fn code(&self) -> Option<Code> {
        match &self.purpose {
            Purpose::Invite => None,
            Purpose::Join(code) => Some(*code),
            Purpose::Return(ticket) => Some(ticket.code),
        }
    }

    fn new(world: &mut World, purpose: Purpose, site: String) -> Self {
        let name = world.resource::<Match>().names().typed()[0].clone();
        let connect = |session| Connection::new(session, site);
        let connection = match &purpose {
            Purpose::Invite => {
                // The round on the table may be of a game that the owner has since withheld.
                let start = Some(world.resource::<Match>().round().start());
                let start =
                    start.filter(|start| world.resource::<Registry>().admits(start.rules()));
                connect(Session::create(&name, start.unwrap_or_default()))
            }
            Purpose::Join(code) => connect(Session::join(*code, &name)),
            Purpose::Return(ticket) => {
                let listening = world.resource_mut::<Absences>().take(ticket);
                let game = world.resource::<Known>().get(ticket.code);
                let name = game
                    .map(|game| &game.name)
                    .filter(|own| !own.is_empty())
                    .unwrap_or(&name);
                let mut connection =
                    listening.unwrap_or_else(|| connect(Session::resume(ticket.clone(), name)));
                let watch = world.resource::<Tickets>().is_watcher(ticket);
                connection.session.set_manner(Manner { watch, ..default() });
                connection
            }
        };
        Self {
            connection,
            purpose,
            is_restart: false,
        }
    }
}

fn begin(world: &mut World, purpose: Purpose, site: String) {
    abandon(world);
    if let Purpose::Return(ticket) = purpose.clone() {
        let site = site.clone();
        world.resource_mut::<Tickets>().keep(Held { site, ticket });
    }
    let arrival = Arrival::new(world, purpose, site);
    world.insert_resource(arrival);
    show_progress(world);
}

pub fn show_progress(world: &mut World) {
    dialogs::show_waiting(world, |world| {
        let words = world.resource::<Words>();
        let unreached = world
            .get_resource::<Arrival>()
            .map(|arrival| &arrival.connection)
            .filter(|c| c.has_found_no_server());
        let note = match unreached {
            Some(connection) => words.with("still-trying", [("site", (&connection.site).into())]),
            None => words.get("connecting"),
        };
        Page::new(
            words.get("friend"),
            vec![
                Row::Note(note),
                Row::buttons([Sheets::closer("cancel", words, cancel)]),
            ],
        )
    });
}

pub fn awaited_room(arrival: Option<Res<Arrival>>) -> Option<Code> {
    arrival?.code()
}

/// Stops connecting. A seat that was held before is kept, and a newly requested seat is freed.
pub fn abandon(world: &mut World) {
    if let Some(arrival) = world.remove_resource::<Arrival>()
        && !matches!(arrival.purpose, Purpose::Return(_))
    {
        departure::queue_leave(world, arrival.connection);
    }
}

pub fn cancel(world: &mut World) {
    abandon(world);
    if !world.contains_resource::<Visit>() {
        world.resource_mut::<Tickets>().clear_current();
    }
}

pub fn invite(world: &mut World, site: String) {
    begin(world, Purpose::Invite, site);
}

/// Seats a watcher in the room's empty seat.
pub fn take_free_seat(world: &mut World) {
    if let Some(mut visit) = world.get_resource_mut::<Visit>() {
        visit.connection.session.set_manner(default());
    }
}

pub fn follow_invite(invite: On<Invite>, policy: Res<Policy>, mut commands: Commands) {
    let invite = invite.clone();
    // A public table ignores invitations, so that a guest cannot send it to another server.
    if !policy.is_public {
        commands.queue(|world: &mut World| join(world, invite));
    }
}

pub fn join(world: &mut World, Invite { code, site }: Invite) {
    if visit::room(world).is_some_and(|room| room.code == code) {
        return world.resource_mut::<Sheets>().close();
    }
    // A web page may connect only to its own site, so it ignores the site in the link.
    let linked = site.filter(|_| world.resource::<Platform>().site().is_none());
    let Some(site) = linked.or_else(|| world.resource::<Settings>().site(world.resource())) else {
        return world
            .resource_mut::<Sheets>()
            .tell("cannot-join", |words| words.get("code-needs-server"));
    };
    let is_under_way =
        |arrival: &Arrival| arrival.code() == Some(code) && arrival.connection.site == site;
    if world.get_resource().is_some_and(is_under_way) {
        return show_progress(world);
    }
    let held = tickets::find(world, code, &site);
    begin(
        world,
        held.map_or(Purpose::Join(code), Purpose::Return),
        site,
    );
}

pub fn return_to_room(world: &mut World) {
    let start = world.resource::<Launch>().room.clone();
    match start.map(|start| Invite::read(&start)) {
        Some(Some(invite)) => join(world, invite),
        Some(None) => dialogs::refuse_code(world),
        // Any other link is opened on the table, and the next plain start returns to the room.
        None if world.resource::<Launch>().has_link() => {}
        None => {
            if let Some(held) = world.resource::<Tickets>().current().cloned() {
                begin(world, Purpose::Return(held.ticket), held.site);
            }
        }
    }
    // A chat app's browser may only be looking, so the seat is tentative until the first touch.
    if let Some(mut arrival) = world.get_resource_mut::<Arrival>() {
        let session = &mut arrival.connection.session;
        session.set_manner(Manner {
            tentative: true,
            ..session.manner()
        });
        arrival.is_restart = true;
    }
}

pub fn poll_connection(world: &mut World) {
    follow_other_windows(world);
    let Some(mut arrival) = world.remove_resource::<Arrival>() else {
        return;
    };
    arrival.connection.run(world);
    let (session, site) = (&arrival.connection.session, arrival.connection.site.clone());
    if let Some(ending) = session.ending() {
        return departure::report(world, ending, arrival.connection.ticket());
    }
    if arrival.purpose == Purpose::Invite && arrival.connection.has_found_no_server() {
        return dialogs::show_no_server(world);
    }
    let Some(ticket) = session.ticket() else {
        return world.insert_resource(arrival);
    };
    // Store the ticket under the address in the server's invitations too, so that opening one's own
    // invitation leads back to the same seat.
    for site in session.site().into_iter().chain([&*site]) {
        let (site, ticket) = (site.into(), ticket.clone());
        world.resource_mut::<Tickets>().keep(Held { site, ticket });
    }
    match session.room().cloned() {
        Some(room) if world.resource::<Registry>().admits(room.game.rules()) => {
            enter(world, arrival, room, Held { site, ticket })
        }
        Some(_) => {
            world.insert_resource(arrival);
            cancel(world);
            dialogs::stop_waiting(world);
            departure::tell(world, "cannot-join", "only-classic");
        }
        None => world.insert_resource(arrival),
    }
}

/// Follows another window that takes this device's seat, or gives it up, while this one connects.
fn follow_other_windows(world: &mut World) {
    let arrival = world.resource::<Arrival>();
    let site = arrival.connection.site.clone();
    match arrival.purpose.clone() {
        Purpose::Join(code) if arrival.connection.ticket().is_none() => {
            if let Some(ticket) = tickets::find(world, code, &site) {
                world.resource_mut::<Tickets>().keep(Held {
                    site: site.clone(),
                    ticket: ticket.clone(),
                });
                let arrival = Arrival::new(world, Purpose::Return(ticket), site);
                world.insert_resource(arrival);
            }
        }
        Purpose::Return(ticket) if tickets::is_given_up(world, &ticket) => {
            world.remove_resource::<Arrival>();
            dialogs::stop_waiting(world);
        }
        _ => {}
    }
}

fn enter(world: &mut World, arrival: Arrival, room: Room, held: Held) {
    absence::step_away(world);
    world
        .resource_mut::<Tickets>()
        .note_role(&held.ticket, room.you.is_none());
    // A review of the room's finished game stays open through a reload.
    let is_reviewing = arrival.is_restart
        && room.status().is_over()
        && *world.resource::<State<Activity>>() != Activity::MATCH;
    let opening = steps::first(&room);
    visit::begin(world, arrival.connection, held.ticket.clone(), room);
    if !is_reviewing {
        ROOM.enter(world);
        world.trigger(opening);
    }
    world.resource_mut::<Tickets>().sit(held);
    if arrival.purpose == Purpose::Invite {
        invitation::show(world);
    } else {
        dialogs::stop_waiting(world);
    }
}
