//! A game with a friend on another device, in a room that `c4 serve` referees.

mod connection;
mod pages;
mod presence;
pub mod tickets;

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use c4_engine::Refusal;
use c4_protocol::{Code, Ending, Favour, Reason, Room, Session, Wish};

pub use self::pages::button;
use self::{connection::Connection, tickets::Tickets};
use crate::{
    Board, Frame, Intent, Kiosk, Platform,
    dialog::Dialogs,
    game::{ClearTable, GameEvent, RoomIntent, ShowRoom},
    input::Activity,
    link::{self, Invite},
    names::Names,
    notice::Notices,
    save::{self, Kept},
};

/// How long a room that has been left is still tried, to tell it so.
const LONGEST_FAREWELL: Duration = Duration::from_secs(120);

pub fn plugin(app: &mut App) {
    app.init_resource::<Farewells>()
        .add_plugins((pages::plugin, presence::plugin))
        .add_observer(follow_invite)
        .add_observer(follow_intent)
        .add_observer(retry_at_a_touch)
        .add_observer(|_: On<ClearTable>, mut commands: Commands| commands.queue(leave))
        .add_systems(Startup, tickets::load.in_set(save::Load))
        .add_systems(PostStartup, return_to_room)
        .add_systems(
            Update,
            (
                keep_in_touch.run_if(resource_exists::<Visit>),
                say_farewells,
            )
                .after(Frame::Input)
                .before(Frame::Save),
        )
        .add_systems(Update, Kept::<Tickets>::save.in_set(Frame::Save));
}

/// The code or link that the program was started with, as it was typed.
#[derive(Resource)]
pub struct StartingRoom(pub String);

/// Being in a room, or on the way in.
#[derive(Resource)]
struct Visit {
    connection: Connection,
    /// `None` until the room that this table is opening has one.
    code: Option<Code>,
    /// The revision at which the friend said no.
    declined_at: Option<u64>,
}

impl Visit {
    fn session(&self) -> &Session {
        &self.connection.session
    }
}

/// Rooms that have been left and do not know it yet, each with the time to give up.
#[derive(Resource, Default)]
struct Farewells(Vec<(Connection, Duration)>);

fn own_name(world: &World) -> String {
    world.resource::<Names>().typed()[0].trim().into()
}

fn begin(world: &mut World, session: Session, site: String, code: Option<Code>) {
    leave(world);
    world.insert_resource(Visit {
        connection: Connection::new(session, site),
        code,
        declined_at: None,
    });
    pages::show_progress(world);
}

fn invite(world: &mut World, site: String) {
    begin(world, Session::create(&own_name(world)), site, None);
}

fn follow_invite(invite: On<Invite>, kiosk: Option<Res<Kiosk>>, mut commands: Commands) {
    let invite = invite.clone();
    // A shop's table goes nowhere at a guest's word.
    if kiosk.is_none() {
        commands.queue(|world: &mut World| join(world, invite));
    }
}

fn join(world: &mut World, Invite { code, site }: Invite) {
    if world
        .get_resource::<Visit>()
        .is_some_and(|visit| visit.code == Some(code))
    {
        return world.resource_mut::<Dialogs>().close();
    }
    // A page may talk only to its own site.
    let linked = site.filter(|_| world.resource::<Platform>().site().is_none());
    let Some(site) = linked.or_else(|| link::site(world)) else {
        return world
            .resource_mut::<Dialogs>()
            .tell("cannot-join", |words| words.get("code-needs-server"));
    };
    let session = match world.resource::<Tickets>().for_room(code) {
        Some(ticket) => Session::resume(ticket, &own_name(world)),
        None => Session::join(code, &own_name(world)),
    };
    begin(world, session, site, Some(code));
}

fn return_to_room(world: &mut World) {
    match world
        .remove_resource::<StartingRoom>()
        .map(|start| Invite::read(&start.0))
    {
        Some(Some(invite)) => join(world, invite),
        Some(None) => pages::refuse_code(world),
        None => {
            if let Some((ticket, site)) = world.resource::<Tickets>().current() {
                let code = Some(ticket.code);
                begin(world, Session::resume(ticket, &own_name(world)), site, code);
            }
        }
    }
}

fn leave(world: &mut World) {
    let Some(mut connection) = end_visit(world) else {
        return;
    };
    // The table's room ends with its guests, which frees the phone's seat.
    if world.contains_resource::<Kiosk>() {
        connection.session.close();
    } else {
        connection.session.leave();
    }
    let give_up = world.resource::<Time<Real>>().elapsed() + LONGEST_FAREWELL;
    world
        .resource_mut::<Farewells>()
        .0
        .push((connection, give_up));
    world.write_message(RequestRedraw);
}

fn end_visit(world: &mut World) -> Option<Connection> {
    let visit = world.remove_resource::<Visit>()?;
    world.resource_mut::<Tickets>().give_up(visit.code);
    world.trigger(ShowRoom(None));
    Some(visit.connection)
}

fn follow_intent(intent: On<RoomIntent>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let wanted = match intent.0 {
        Intent::Drop(column) => Wish::Drop(column),
        Intent::NewGame | Intent::Rematch => Wish::Ask(Favour::Rematch),
        Intent::Undo => Wish::Ask(Favour::Undo),
        Intent::Open(_) => return notices.show(|words| words.get("leave-first")),
        Intent::Redo | Intent::ResetScore => return,
    };
    commands.queue(move |world: &mut World| wish(world, wanted));
}

fn wish(world: &mut World, wish: Wish) {
    let Some(mut visit) = world.get_resource_mut::<Visit>() else {
        return;
    };
    let refusal = match (visit.connection.session.wish(wish), wish) {
        (Err(Reason::ColumnFull), Wish::Drop(column)) => Refusal::ColumnFull(column),
        (Err(Reason::GameOver), _) => Refusal::GameOver,
        (Err(_), Wish::Drop(_)) => Refusal::NotYourTurn,
        _ => return,
    };
    world.trigger(GameEvent::Refused(refusal));
}

/// Someone who picks their phone up again should not sit out the wait between tries.
fn retry_at_a_touch(activity: On<Activity>, visit: Option<ResMut<Visit>>) {
    if let Some(mut visit) = visit
        && *activity != Activity::Motion
        && !visit.session().is_connected()
    {
        visit.connection.session.wake();
    }
}

fn keep_in_touch(world: &mut World) {
    let was_withdrawing = world.resource::<Visit>().session().pending() == Some(Wish::Decline);
    world.resource_scope(|world, mut visit: Mut<Visit>| visit.connection.run(world));
    let visit = world.resource::<Visit>();
    let (session, site) = (visit.session().clone(), visit.connection.site.clone());
    if visit.code.is_none() && visit.connection.has_found_no_server() {
        end_visit(world);
        return pages::show_no_server(world);
    }
    if let Some(ending) = session.ending() {
        end_visit(world);
        return report_ending(world, ending);
    }
    if let Some(ticket) = session.ticket() {
        world.resource_mut::<Tickets>().hold(ticket, site);
    }
    let before = world.resource::<Board>().room().cloned();
    if let Some(room) = session.room().filter(|&room| Some(room) != before.as_ref()) {
        if before
            .as_ref()
            .is_some_and(|before| was_turned_down(before, room))
            && !was_withdrawing
        {
            world.resource_mut::<Visit>().declined_at = Some(room.revision);
        }
        // A guest who plays from a phone is at the table too. A watcher is not.
        let pulse = |room: &Room| (room.revision, room.seats.iter().flatten().count());
        if before.as_ref().map(pulse) != Some(pulse(room)) {
            world.trigger(Activity::Motion);
        }
        world.trigger(ShowRoom(Some(room.clone())));
        let is_new = world
            .resource_mut::<Visit>()
            .code
            .replace(room.code)
            .is_none();
        if is_new {
            pages::show_invitation(world);
        } else {
            pages::stop_waiting(world, before.as_ref(), room);
        }
    }
}

fn was_turned_down(before: &Room, after: &Room) -> bool {
    let is_unchanged =
        (&before.game, before.round, before.resigned) == (&after.game, after.round, after.resigned);
    let had_asked = before
        .request
        .is_some_and(|request| Some(request.by) == before.you);
    had_asked && after.request.is_none() && is_unchanged
}

fn report_ending(world: &mut World, ending: Ending) {
    let (title, id) = match ending {
        Ending::Left => return,
        Ending::Closed => ("friend", "room-ended"),
        Ending::Refused(Reason::NoSuchRoom) => ("cannot-join", "no-such-room"),
        Ending::Refused(Reason::RoomFull) => ("cannot-join", "room-full"),
        Ending::Refused(Reason::WrongVersion) => ("cannot-join", "wrong-version"),
        Ending::Refused(Reason::TooManyGuesses) => ("cannot-join", "too-many-guesses"),
        Ending::Refused(_) => ("cannot-join", "server-busy"),
    };
    let mut dialogs = world.resource_mut::<Dialogs>();
    dialogs.close();
    dialogs.tell(title, move |words| words.get(id));
}

fn say_farewells(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut farewells = std::mem::take(&mut world.resource_mut::<Farewells>().0);
    farewells.retain_mut(|(connection, give_up)| {
        connection.run(world);
        connection.session.ending().is_none() && now < *give_up
    });
    world.resource_mut::<Farewells>().0 = farewells;
}
