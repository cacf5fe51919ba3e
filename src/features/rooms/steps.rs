//! Turns the server's snapshots of a room into a round, and into the `GameEvent`s between them.

use bevy::prelude::default;
use c4_engine::Game;
use c4_protocol::{Room, Seat};

use crate::game::{Cause, Forfeit, GameEvent, Now, Round, RoundId};

/// Makes the record of a room's round, whose identity is the same in every window.
pub fn round_of(room: &Room, now: &Now) -> Round {
    let occupants = room.seats.clone();
    let resigned = room.resigned.map(|seat| room.colour(seat));
    Round {
        id: RoundId::of(&format!("{} {}", room.code, room.round)),
        moves: room.game.clone(),
        given: room.given,
        forfeit: resigned.map(|loser| Forfeit::new(Cause::Resignation, loser)),
        steps: room.game.history().len() + usize::from(resigned.is_some()),
        names: occupants
            .map(|one| one.map_or(String::new(), |one| one.name))
            .into(),
        is_swapped: room.red == Seat::Second,
        has_ended: room.status().is_over(),
        ended_at: Some(now.time),
        ..default()
    }
}

pub fn between(before: &Room, after: &Room) -> Vec<GameEvent> {
    if before.round == after.round {
        moves_between(&before.game, &after.game)
    } else {
        vec![first(after)]
    }
}

/// Returns the event that introduces a round which this window has not seen before.
pub fn first(room: &Room) -> GameEvent {
    if room.game.history().len() == room.given {
        GameEvent::Started
    } else {
        GameEvent::Opened
    }
}

fn moves_between(old: &Game, new: &Game) -> Vec<GameEvent> {
    let (mut game, mut events) = (old.clone(), Vec::new());
    while !new.continues(&game)
        && let Some(played) = game.take_back()
    {
        events.push(GameEvent::TakenBack(played));
    }
    for next in new.moves().skip(game.history().len()) {
        events.extend(game.play(next).map(GameEvent::Moved));
    }
    events
}

/// Whether anyone has played from the seat opposite this device's.
pub fn has_friend_played(room: &Room) -> bool {
    let mut others = Seat::ALL.into_iter().filter(|&seat| Some(seat) != room.you);
    room.round > 1 || others.any(|seat| room.has_moved(seat))
}

pub fn is_full(room: &Room) -> bool {
    !room.seats.contains(&None)
}
