//! Fills the panel beside the board in a room: who is there, any request, and the room's buttons.

use bevy::prelude::*;
use c4_engine::{Move, Player};
use c4_protocol::{Favour, Request, Room, Wish};

use super::{
    ROOM, absence,
    arrival::{self, Arrival},
    invitation, pages,
    steps::{has_friend_played, is_full},
    visit::{Visit, wish},
};
use crate::{
    game::{Activity, Board, Intent, Names, is_away},
    settings::Policy,
    table::{Card, Panel, Priority, Seat, Standings},
    ui::{Button, Control, Describe, Picture, Step, Tone, Words, icons, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    let is_arriving = resource_exists::<Arrival>.and_then(in_state(Activity::MATCH));
    let systems = (
        describe_room.run_if(in_state(ROOM)),
        describe_question.run_if(is_away),
        describe_arrival.run_if(is_arriving),
    );
    app.add_systems(Describe, systems.in_set(Step::Panel));
}

/// Puts the friend's question to a player who is reviewing the game.
fn describe_question(visit: If<Res<Visit>>, words: Res<Words>, mut panel: ResMut<Panel>) {
    if let Some(text) = friends_question(&visit.room, &words) {
        let answers = Card::of_buttons(offers(&visit.room, &visit, &words));
        panel.offer(Priority::Question, Card { text, ..answers });
    }
}

fn describe_arrival(words: Res<Words>, mut panel: ResMut<Panel>) {
    panel.offer(Priority::Trouble, Card::of_text(words.get("connecting")));
}

fn describe_room(
    (visit, policy): (Res<Visit>, Res<Policy>),
    (board, words): (Res<Board>, Res<Words>),
    mut panel: ResMut<Panel>,
) {
    let (room, mut text) = (&visit.room, caption(&visit.room, &visit, &words));
    if room.you.is_some() && room.watchers > 0 {
        text += &format!(
            " {}",
            words.with("watchers", [("count", room.watchers.into())])
        );
    }
    panel.waiting_move = visit.waiting_move();
    let answers = offers(room, &visit, &words);
    let is_urgent = !answers.is_empty() || !visit.session().is_connected();
    // Each player reads the rule until they have made a move.
    let is_beginning = !is_urgent && is_full(room) && room.game.history().len() < room.given + 2;
    let rule = words.special_rule(board.shown()).filter(|_| is_beginning);
    if let Some(more) = rule.or(words.special_ending(&room.game).filter(|_| !is_urgent)) {
        text += &format!(" {more}");
    }
    let priority = if is_urgent {
        Priority::Question
    } else {
        Priority::Main
    };
    panel.offer(
        priority,
        Card {
            text,
            ..Card::of_buttons(answers)
        },
    );
    let standings = standings(room, &words);
    if let Some(result) = Card::of_result(&standings, &words) {
        let rematch = Button::new("rematch", &words, |world| world.trigger(Intent::Rematch))
            .enabled(room.check(Wish::Ask(Favour::Rematch)).is_ok());
        panel.offer(Priority::Main, result);
        panel
            .next
            .extend(room.you.map(|_| (0, rematch.picture(icons::REPEAT))));
    }
    panel.standings = Some(standings);
    let leave = Sheets::opener("leave", &words, pages::confirm_leaving);
    let mut choices = Vec::from_iter(seat_button(room, &words));
    let main = if room.you.is_some() && !policy.is_public {
        choices.push(leave.picture(icons::LOG_OUT).tone(Tone::Quiet));
        Button::new("step-away", &words, absence::step_away)
    } else {
        leave
    };
    panel.offer(Priority::Aside, Card::of_buttons(choices));
    let undo = wish_button("ask-undo", Wish::Ask(Favour::Undo), room, &words);
    panel
        .tools
        .extend(room.you.map(|_| (0, undo.icon(icons::UNDO_2))));
    panel.main = Some(main.tone(Tone::Quiet));
}

fn standings(room: &Room, words: &Words) -> Standings {
    let seats = Player::ALL.map(|player| {
        let (seat, mut given) = (room.seat(player), Names::default());
        let occupant = room.seats[seat.index()].as_ref();
        given.set(seat.index(), occupant.map_or("", |occupant| &occupant.name));
        let (is_own, is_unnamed) = (
            room.you == Some(seat),
            given.typed()[seat.index()].trim().is_empty(),
        );
        let name = match room.you {
            Some(_) if is_unnamed => words.get(if is_own { "you" } else { "your-friend" }),
            _ => words.name(&given, seat.index()),
        };
        let control = match is_own {
            true => Control::new(|world| {
                world
                    .resource_mut::<Sheets>()
                    .open("seat", pages::seat_page)
            }),
            false => Control::new(invitation::show),
        };
        Seat {
            name,
            detail: words.colour(player),
            picture: Picture::Disc(player),
            wins: room.wins[seat.index()],
            control: room.you.map(|_| control),
        }
    });
    Standings {
        seats,
        draws: room.draws,
        status: room.status(),
        always_shows_score: false,
    }
}

/// Whether a rematch would throw away moves.
fn is_in_mid_game(room: &Room) -> bool {
    room.game.moves().len() > room.given && !room.status().is_over()
}

fn friends_question(room: &Room, words: &Words) -> Option<String> {
    let Request { by, what } = room.request?;
    let id = match what {
        Favour::Rematch if is_in_mid_game(room) => "asks-to-abandon",
        Favour::Rematch => "asks-rematch",
        Favour::Undo if room.resigned.is_some() => "asks-to-play-on",
        Favour::Undo => "asks-undo",
    };
    (by != room.you?).then(|| words.get(id))
}

fn caption(room: &Room, visit: &Visit, words: &Words) -> String {
    let code = [("code", room.code.to_string().into())];
    let friend = room.you.map(|you| (you, &room.seats[you.other().index()]));
    match (friend, room.request, room.resigned) {
        _ if !visit.session().is_connected() => match visit.unsent_wish() {
            Some(Wish::Play(Move::Drop(column) | Move::Pop(column))) => {
                words.about_column("move-waits", column)
            }
            Some(Wish::Resign) => words.get("resignation-waits"),
            Some(Wish::Agree | Wish::Decline | Wish::Play(Move::Draw)) => words.get("answer-waits"),
            Some(Wish::Ask(_) | Wish::Unseat) => words.get("request-waits"),
            None => words.get("reconnecting"),
        },
        (None, _, None) => words.get("watching"),
        (Some((_, None)), ..) if visit.has_met_friend || has_friend_played(room) => {
            words.with("friend-left", code)
        }
        (Some((_, None)), ..) => words.with("waiting-for-friend", code),
        _ if let Some(question) = friends_question(room, words) => question,
        (
            Some(_),
            Some(Request {
                what: Favour::Rematch,
                ..
            }),
            _,
        ) if is_in_mid_game(room) => words.get("waiting-to-abandon"),
        (Some(_), Some(_), _) => words.get("waiting-for-answer"),
        (Some((_, Some(friend))), _, None) if !friend.connected => words.get("friend-away"),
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
    if visit.unsent_wish().is_some() {
        vec![Button::new("withdraw", words, |world| {
            if let Some(mut visit) = world.get_resource_mut::<Visit>() {
                visit.connection.session.withdraw();
            }
        })]
    } else if room.check(Wish::Agree).is_ok() {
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

/// Returns the button that takes, fills or resigns a seat, if any of those can be done.
fn seat_button(room: &Room, words: &Words) -> Option<Button> {
    let seat = |id, act: fn(&mut World)| Button::new(id, words, act).picture(icons::USER_PLUS);
    let resign = Sheets::opener("resign", words, pages::confirm_resigning).picture(icons::FLAG);
    match (room.you, is_full(room)) {
        (None, true) => None,
        (None, false) => Some(seat("take-free-seat", arrival::take_free_seat)),
        (Some(_), false) => Some(seat("invite", invitation::show)),
        (Some(_), true) => room
            .check(Wish::Resign)
            .ok()
            .map(|()| resign.tone(Tone::Quiet)),
    }
}
