//! Passes the player's intents to the server, and follows each change that the server sends.

use bevy::{prelude::*, window::RequestRedraw};
use c4_engine::Move;
use c4_protocol::{Ending, Favour, Room, Wish, wire::Manner};

use super::{
    ROOM, absence, departure, dialogs,
    known::{self, Known},
    steps::{self, is_full},
    tickets::{self, Tickets},
    visit::{Visit, Warning, wish},
    warning,
};
use crate::{
    game::{GameEvent, Intent},
    host::Platform,
    settings::Policy,
    ui::{Notices, input::Presence},
};

pub fn follow_intent(
    intent: On<Intent>,
    policy: Res<Policy>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let wanted = match *intent {
        Intent::Drop(column) => Wish::Play(Move::Drop(column)),
        Intent::Pop(column) => Wish::Play(Move::Pop(column)),
        Intent::TakeDraw => Wish::Play(Move::Draw),
        Intent::NewGame | Intent::Rematch => Wish::Ask(Favour::Rematch),
        Intent::Undo => Wish::Ask(Favour::Undo),
        Intent::Open(_) if policy.is_public => {
            return notices.show(|words| words.get("leave-first"));
        }
        Intent::Open(_) => {
            commands.queue(absence::step_away);
            return commands.trigger(intent.clone());
        }
        Intent::Redo | Intent::ResetScore => return,
    };
    commands.queue(move |world: &mut World| wish(world, wanted));
}

pub fn sync_with_server(world: &mut World) {
    let visit = world.resource::<Visit>();
    let (ticket, was_connected) = (visit.ticket.clone(), visit.session().is_connected());
    let was_withdrawing = visit.session().pending() == Some(Wish::Decline);
    let ending = if !was_connected && tickets::is_given_up(world, &ticket) {
        Some(Ending::Closed)
    } else {
        world.resource_scope(|world, mut visit: Mut<Visit>| {
            // A page that was hidden before it was ever touched must not keep the seat from others.
            let manner = visit.session().manner();
            let away = manner.tentative && world.resource::<Platform>().is_hidden();
            visit
                .connection
                .session
                .set_manner(Manner { away, ..manner });
            visit.connection.run(world);
            visit.session().ending()
        })
    };
    if let Some(ending) = ending {
        let was_warned = world.resource::<Visit>().warning == Warning::Heard;
        departure::end_visit(world);
        departure::report(world, ending, Some(ticket));
        if was_warned {
            departure::tell(world, "friend", "table-cleared");
        }
        return;
    }
    let visit = world.resource::<Visit>();
    if let Some(after) = visit.session().room().filter(|&after| *after != visit.room) {
        let (before, after) = (visit.room.clone(), after.clone());
        let site = visit.connection.site.clone();
        note_change(world, &before, &after, was_withdrawing);
        show_change(world, &before, after.clone());
        known::note(world, &site, &after);
        world
            .resource_mut::<Tickets>()
            .note_role(&ticket, after.you.is_none());
    }
    let is_unseen = world
        .resource::<Known>()
        .get(ticket.code)
        .is_some_and(|game| !game.is_seen && !game.has_ended);
    if is_unseen && !world.resource::<Platform>().is_hidden() {
        world.resource_mut::<Known>().mark_seen(ticket.code);
    }
    agree_if_both_asked(world);
    warning::exchange(world);
}

/// Agrees to the friend's rematch request if it crossed with this player's own. The server accepts
/// one of two such requests, and refuses the other as out of date.
fn agree_if_both_asked(world: &mut World) {
    let mut visit = world.resource_mut::<Visit>();
    if visit.session().pending().is_none() && std::mem::take(&mut visit.is_asking_rematch) {
        let Room { request, you, .. } = visit.room;
        if request.is_some_and(|request| request.what == Favour::Rematch && Some(request.by) != you)
        {
            wish(world, Wish::Agree);
            world.write_message(RequestRedraw);
        }
    }
}

fn show_change(world: &mut World, before: &Room, after: Room) {
    let mut round = steps::round_of(&after, world.resource());
    let mut visit = world.resource_mut::<Visit>();
    let earlier = Some(visit.round.clone()).filter(|earlier| earlier.id == round.id);
    round.has_ended |= earlier.as_ref().is_some_and(|earlier| earlier.has_ended);
    let (events, is_player) = (steps::between(before, &after), after.you.is_some());
    visit.has_met_friend |= is_full(&after);
    (visit.room, visit.round) = (after, round.clone());
    // Any change on the board returns the player to the room from a puzzle or a study.
    if !events.is_empty() || before.resigned != visit.room.resigned {
        ROOM.enter(world);
    }
    events.into_iter().for_each(|event| world.trigger(event));
    if is_player {
        round.report(earlier.as_ref(), &mut world.commands());
    } else if let Some(ending) = round
        .result()
        .filter(|_| !earlier.is_some_and(|one| one.has_ended))
    {
        world.trigger(GameEvent::Ended(ending));
    }
    world.flush();
}

fn note_change(world: &mut World, before: &Room, after: &Room, was_withdrawing: bool) {
    if was_turned_down(before, after) && !was_withdrawing {
        world.resource_mut::<Visit>().declined_at = Some(after.revision);
    }
    // A move from a guest's phone resets the table's idle timer. A watcher's arrival does not.
    if (before.revision, is_full(before)) != (after.revision, is_full(after)) {
        world.trigger(Presence::Motion);
    }
    if is_full(after) && !is_full(before) {
        dialogs::stop_waiting(world);
    }
}

fn was_turned_down(before: &Room, after: &Room) -> bool {
    let is_unchanged =
        (&before.game, before.round, before.resigned) == (&after.game, after.round, after.resigned);
    let had_asked = before
        .request
        .is_some_and(|request| Some(request.by) == before.you);
    had_asked && after.request.is_none() && is_full(after) && is_unchanged
}
