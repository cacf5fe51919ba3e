//! Beside the board: who is there, what is being asked, and the buttons that a room adds.

use bevy::prelude::*;
use c4_protocol::{Favour, Request, Room, Wish};

use super::{
    arrival::{self, Arrival},
    pages,
    visit::{Visit, is_full, wish},
};
use crate::{
    Board,
    dialog::Dialogs,
    screen::{Button, Describe, Extras, Step, icons},
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_room.in_set(Step::Extras));
}

fn describe_room(
    (visit, arrival): (Option<Res<Visit>>, Option<Res<Arrival>>),
    board: Res<Board>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    extras.waiting_move = None;
    match visit.zip(board.room()) {
        _ if board.exhibit().is_some() => {}
        Some((visit, room)) => {
            extras.waiting_move = visit.waiting_move();
            extras.caption = Some(caption(room, &visit, &words));
            extras.tools.extend(tools(room, &visit, &words));
        }
        None if arrival.is_some() => extras.caption = Some(words.get("connecting")),
        None => {}
    }
}

/// Nobody is in the other seat, and somebody has been.
fn has_friend_left(room: &Room, visit: &Visit) -> bool {
    let mut discs = room.game.discs().iter();
    let has_played = discs.any(|disc| Some(room.seat(disc.player)) != room.you);
    visit.has_met_friend || has_played || room.round > 1
}

/// A request from someone who has gone would wait for an answer that they will not hear.
fn friends_request(room: &Room) -> Option<Favour> {
    let Request { by, what } = room.request?;
    let is_here = room.seats[by.index()].as_ref()?.connected;
    (Some(by) != room.you && is_here).then_some(what)
}

fn caption(room: &Room, visit: &Visit, words: &Words) -> String {
    let colour = |seat| ("disc", words.occupant(Some(room.colour(seat))).into());
    let code = [("code", room.code.to_string().into())];
    let friend = room.you.map(|you| (you, &room.seats[you.other().index()]));
    match (friend, room.request, room.resigned) {
        _ if !visit.session().is_connected() => match visit.waiting_move() {
            Some(column) => words.with("move-waits", [("column", column.number().into())]),
            None => words.get("reconnecting"),
        },
        (None, _, None) => words.get("watching"),
        (Some((_, None)), ..) if has_friend_left(room, visit) => words.with("friend-left", code),
        (Some((_, None)), ..) => words.with("waiting-for-friend", code),
        (Some(_), ..) if let Some(what) = friends_request(room) => words.get(match what {
            Favour::Rematch => "asks-rematch",
            Favour::Undo => "asks-undo",
        }),
        (Some((_, Some(friend))), ..) if !friend.connected => words.get("friend-away"),
        (Some(_), Some(_), _) => words.get("waiting-for-answer"),
        _ if visit.declined_at == Some(room.revision) => words.get("friend-declined"),
        (_, _, Some(loser)) => words.with("resigned", [colour(loser)]),
        (Some((you, _)), ..) => words.with("friend-here", [colour(you)]),
    }
}

fn tools(room: &Room, visit: &Visit, words: &Words) -> Vec<Button> {
    let wisher = |id, wanted| {
        Button::new(words.get(id), move |world| wish(world, wanted))
            .enabled(room.check(wanted).is_ok())
    };
    let leave = Dialogs::opener(words.get("leave"), pages::confirm_leaving);
    let middle = match (room.you, room.request) {
        (None, _) if is_full(room) => return vec![leave],
        (None, _) => {
            let sit = Button::new(words.get("take-free-seat"), arrival::take_free_seat);
            return vec![sit, leave];
        }
        _ if visit.waiting_move().is_some() && !visit.session().is_connected() => {
            let take_back = |world: &mut World| wish(world, Wish::Ask(Favour::Undo));
            return vec![
                Button::new(words.get("withdraw"), take_back),
                leave.icon(icons::CLOSE),
            ];
        }
        _ if friends_request(room).is_some() => {
            return vec![
                wisher("decline", Wish::Decline),
                wisher("agree", Wish::Agree).prominent(true),
            ];
        }
        (Some(you), Some(request)) if request.by == you => wisher("withdraw", Wish::Decline),
        _ if !is_full(room) => Button::new(words.get("invite"), pages::show_invitation),
        _ => Dialogs::opener(words.get("resign"), pages::confirm_resigning)
            .enabled(room.check(Wish::Resign).is_ok()),
    };
    vec![
        wisher("ask-undo", Wish::Ask(Favour::Undo)).icon(icons::UNDO),
        middle,
        leave.icon(icons::CLOSE),
    ]
}
