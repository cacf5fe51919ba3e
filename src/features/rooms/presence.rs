//! Fills the panel beside the board in a room: who is there, any request, and the room's buttons.

use bevy::prelude::*;
use c4_engine::Player;
use c4_protocol::{Favour, Request, Room, Wish};

use super::{
    ROOM,
    arrival::{self, Arrival},
    pages,
    visit::{Visit, is_full, wish},
};
use crate::{
    game::{Activity, Intent, Names},
    table::{Card, Panel, Priority, Seat, Standings},
    ui::{Button, Describe, Picture, Step, Tone, Words, icons, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    let is_arriving = resource_exists::<Arrival>.and_then(in_state(Activity::MATCH));
    let systems = (
        describe_room.run_if(in_state(ROOM)),
        describe_arrival.run_if(is_arriving),
    );
    app.add_systems(Describe, systems.in_set(Step::Panel));
}

fn describe_arrival(words: Res<Words>, mut panel: ResMut<Panel>) {
    panel.offer(Priority::Trouble, Card::of_text(words.get("connecting")));
}

fn describe_room(visit: Res<Visit>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let room = &visit.room;
    let rematch = Button::new("rematch", &words, |world| world.trigger(Intent::Rematch))
        .enabled(room.check(Wish::Ask(Favour::Rematch)).is_ok())
        .tone(if room.status().is_over() {
            Tone::Primary
        } else {
            Tone::Quiet
        });
    panel.waiting_move = visit.waiting_move();
    panel.offer(Priority::Main, Card::of_text(caption(room, &visit, &words)));
    let standings = standings(room, &words);
    if let Some(result) = Card::of_result(&standings, &words) {
        panel.offer(Priority::Main, result);
    }
    panel.standings = Some(standings);
    panel.offer(
        Priority::Question,
        Card::of_buttons(offers(room, &visit, &words)),
    );
    panel.tools = tools(room, &words)
        .into_iter()
        .map(|tool| (0, tool))
        .collect();
    panel.main = Some(rematch);
}

fn standings(room: &Room, words: &Words) -> Standings {
    let seats = Player::ALL.map(|player| {
        let (seat, mut given) = (room.seat(player), Names::default());
        let occupant = room.seats[seat.index()].as_ref();
        given.set(seat.index(), occupant.map_or("", |occupant| &occupant.name));
        let name = match room.you {
            Some(you) if given.typed()[seat.index()].trim().is_empty() => {
                words.get(if you == seat { "you" } else { "your-friend" })
            }
            _ => words.name(&given, seat.index()),
        };
        Seat {
            name,
            detail: words.colour(player),
            picture: Picture::Disc(player),
            wins: room.wins[seat.index()],
            control: None,
        }
    });
    Standings {
        seats,
        draws: room.draws,
        status: room.status(),
        always_shows_score: false,
    }
}

/// Whether somebody has sat in the other seat. Call this only while that seat is empty.
fn has_friend_left(room: &Room, visit: &Visit) -> bool {
    let mut discs = room.game.discs().iter();
    let has_played = discs.any(|disc| Some(room.seat(disc.player)) != room.you);
    visit.has_met_friend || has_played || room.round > 1
}

/// Returns the friend's pending request. It is hidden while the friend is disconnected, because
/// they would not hear the answer.
fn friends_request(room: &Room) -> Option<Favour> {
    let Request { by, what } = room.request?;
    let is_here = room.seats[by.index()].as_ref()?.connected;
    (Some(by) != room.you && is_here).then_some(what)
}

fn caption(room: &Room, visit: &Visit, words: &Words) -> String {
    let code = [("code", room.code.to_string().into())];
    let friend = room.you.map(|you| (you, &room.seats[you.other().index()]));
    match (friend, room.request, room.resigned) {
        _ if !visit.session().is_connected() => match visit.waiting_move() {
            Some(column) => words.about_column("move-waits", column),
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
        (_, _, Some(loser)) => words.about_player("resigned", room.colour(loser)),
        (Some((you, _)), ..) => words.about_player("friend-here", room.colour(you)),
    }
}

fn wish_button(id: &str, wanted: Wish, room: &Room, words: &Words) -> Button {
    Button::new(id, words, move |world| wish(world, wanted)).enabled(room.check(wanted).is_ok())
}

/// Returns the buttons that answer the friend's request, or withdraw one's own request or move.
fn offers(room: &Room, visit: &Visit, words: &Words) -> Vec<Button> {
    if visit.waiting_move().is_some() && !visit.session().is_connected() {
        vec![Button::new("withdraw", words, |world| {
            wish(world, Wish::Ask(Favour::Undo))
        })]
    } else if room.you.is_some() && friends_request(room).is_some() {
        vec![
            wish_button("decline", Wish::Decline, room, words),
            wish_button("agree", Wish::Agree, room, words).primary(),
        ]
    } else if room
        .request
        .is_some_and(|request| Some(request.by) == room.you)
    {
        vec![wish_button("withdraw", Wish::Decline, room, words)]
    } else {
        Vec::new()
    }
}

fn tools(room: &Room, words: &Words) -> Vec<Button> {
    let leave = Sheets::opener("leave", words, pages::confirm_leaving).picture(icons::LOG_OUT);
    let middle = match (room.you, is_full(room)) {
        (None, true) => return vec![leave],
        (None, false) => {
            return vec![
                Button::new("take-free-seat", words, arrival::take_free_seat)
                    .picture(icons::USER_PLUS),
                leave,
            ];
        }
        (Some(_), false) => {
            Button::new("invite", words, pages::show_invitation).picture(icons::USER_PLUS)
        }
        (Some(_), true) => Sheets::opener("resign", words, pages::confirm_resigning)
            .picture(icons::FLAG)
            .enabled(room.check(Wish::Resign).is_ok()),
    };
    let undo = wish_button("ask-undo", Wish::Ask(Favour::Undo), room, words);
    vec![undo.icon(icons::UNDO_2), middle, leave.icon(icons::LOG_OUT)]
}
