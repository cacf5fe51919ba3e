//! Being in a room: wishes go to the server, and its word comes to the board.

use bevy::prelude::*;
use c4_engine::{Column, Refusal};
use c4_protocol::{Ending, Favour, Reason, Room, Session, Ticket, Wish};

use super::{connection::Connection, departure, pages, tickets, warning};
use crate::{
    Board, Intent,
    game::{GameEvent, RoomIntent, ShowRoom},
    input::Activity,
    notice::Notices,
};

#[derive(Resource)]
pub struct Visit {
    pub connection: Connection,
    pub ticket: Ticket,
    /// The revision at which the friend said no.
    pub declined_at: Option<u64>,
    /// Both seats have been seen taken.
    pub has_met_friend: bool,
    pub warning: warning::State,
}

impl Visit {
    pub fn new(connection: Connection, ticket: Ticket) -> Self {
        Self {
            connection,
            ticket,
            declined_at: None,
            has_met_friend: false,
            warning: default(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.connection.session
    }

    /// The move that the server has yet to answer.
    pub fn waiting_move(&self) -> Option<Column> {
        match self.session().pending()? {
            Wish::Drop(column) => Some(column),
            _ => None,
        }
    }
}

pub fn follow_intent(intent: On<RoomIntent>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let wanted = match intent.0 {
        Intent::Drop(column) => Wish::Drop(column),
        Intent::NewGame | Intent::Rematch => Wish::Ask(Favour::Rematch),
        Intent::Undo => Wish::Ask(Favour::Undo),
        Intent::Open(_) => return notices.show(|words| words.get("leave-first")),
        Intent::Redo | Intent::ResetScore => return,
    };
    commands.queue(move |world: &mut World| wish(world, wanted));
}

pub fn wish(world: &mut World, wish: Wish) {
    let Some(mut visit) = world.get_resource_mut::<Visit>() else {
        return;
    };
    let is_waiting = visit.waiting_move().is_some() && !visit.session().is_connected();
    let session = &mut visit.connection.session;
    // While the server is away, Undo takes back the move that waits, and another replaces it.
    if is_waiting && wish == Wish::Ask(Favour::Undo) {
        return session.withdraw();
    } else if is_waiting && session.check(wish) == Err(Reason::TooFast) {
        session.withdraw();
    }
    let refusal = match (session.wish(wish), wish) {
        (Err(Reason::ColumnFull), Wish::Drop(column)) => Refusal::ColumnFull(column),
        (Err(Reason::GameOver), _) => Refusal::GameOver,
        (Err(_), Wish::Drop(_)) => Refusal::NotYourTurn,
        _ => return,
    };
    world.trigger(GameEvent::Refused(refusal));
}

pub fn keep_in_touch(world: &mut World) {
    let visit = world.resource::<Visit>();
    let (ticket, was_connected) = (visit.ticket.clone(), visit.session().is_connected());
    let was_withdrawing = visit.session().pending() == Some(Wish::Decline);
    let ending = if !was_connected && tickets::is_given_up(world, &ticket) {
        Some(Ending::Closed)
    } else {
        world.resource_scope(|world, mut visit: Mut<Visit>| {
            visit.connection.run(world);
            visit.session().ending()
        })
    };
    if let Some(ending) = ending {
        let was_warned = world.resource::<Visit>().warning == warning::State::Heard;
        departure::end_visit(world);
        departure::report(world, ending, Some(ticket));
        if was_warned {
            departure::tell(world, "friend", "table-cleared");
        }
        return;
    }
    let before = world.resource::<Board>().room();
    if let Some((before, after)) = before.zip(world.resource::<Visit>().session().room())
        && before != after
    {
        let (before, after) = (before.clone(), after.clone());
        note_change(world, &before, &after, was_withdrawing);
        show_room(world);
    }
    warning::exchange(world);
}

pub fn show_room(world: &mut World) {
    let mut visit = world.resource_mut::<Visit>();
    let room = visit.session().room().cloned();
    visit.has_met_friend |= room.as_ref().is_some_and(is_full);
    world.trigger(ShowRoom(room));
}

pub fn is_full(room: &Room) -> bool {
    !room.seats.contains(&None)
}

fn note_change(world: &mut World, before: &Room, after: &Room, was_withdrawing: bool) {
    if was_turned_down(before, after) && !was_withdrawing {
        world.resource_mut::<Visit>().declined_at = Some(after.revision);
    }
    // A guest who plays from a phone is at the table too. A watcher is not.
    if (before.revision, is_full(before)) != (after.revision, is_full(after)) {
        world.trigger(Activity::Motion);
    }
    if is_full(after) && !is_full(before) {
        pages::stop_waiting(world);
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
