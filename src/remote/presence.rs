//! Beside the board: who is there, what is being asked, and the buttons that a room adds.

use bevy::prelude::*;
use c4_protocol::{Favour, Request, Room, Wish};

use super::{Visit, pages, wish};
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
    visit: If<Res<Visit>>,
    board: Res<Board>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    match board.room() {
        _ if board.exhibit().is_some() => {}
        None => extras.caption = Some(words.get("connecting")),
        Some(room) => {
            extras.caption = Some(caption(room, &visit, &words));
            extras.tools.extend(tools(room, &words));
        }
    }
}

fn caption(room: &Room, visit: &Visit, words: &Words) -> String {
    let colour = |seat| ("disc", words.occupant(Some(room.colour(seat))).into());
    let friend = room.you.map(|you| (you, &room.seats[you.other().index()]));
    match (friend, room.request, room.resigned) {
        _ if !visit.session().is_connected() => words.get("reconnecting"),
        (None, _, None) => words.get("watching"),
        (Some((_, None)), ..) => words.with(
            "waiting-for-friend",
            [("code", room.code.to_string().into())],
        ),
        (Some((you, _)), Some(Request { by, what }), _) if by != you => words.get(match what {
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

fn tools(room: &Room, words: &Words) -> Vec<Button> {
    let wisher = |id, wanted| {
        Button::new(words.get(id), move |world| wish(world, wanted))
            .enabled(room.check(wanted).is_ok())
    };
    let leave = Dialogs::opener(words.get("leave"), pages::confirm_leaving);
    let middle = match (room.you, room.request) {
        (None, _) => return vec![leave],
        (Some(you), Some(request)) if request.by != you => {
            return vec![
                wisher("decline", Wish::Decline),
                wisher("agree", Wish::Agree).prominent(true),
            ];
        }
        (_, Some(_)) => wisher("withdraw", Wish::Decline),
        _ if room.seats.contains(&None) => Button::new(words.get("invite"), pages::show_invitation),
        _ => Dialogs::opener(words.get("resign"), pages::confirm_resigning)
            .enabled(room.check(Wish::Resign).is_ok()),
    };
    vec![
        wisher("ask-undo", Wish::Ask(Favour::Undo)).icon(icons::UNDO),
        middle,
        leave.icon(icons::CLOSE),
    ]
}
