//! A room's game on the board. The server decides; this only tells what has changed.

use bevy::prelude::*;
use c4_engine::Game;
use c4_protocol::Room;

use super::{Board, GameEvent, Intent};

/// The server's latest word, or with `None` the table's own game again.
#[derive(Event)]
pub struct ShowRoom(pub Option<Room>);

/// An intent that is the server's to grant.
#[derive(Event)]
pub struct RoomIntent(pub Intent);

pub fn show(new: On<ShowRoom>, mut board: ResMut<Board>, mut commands: Commands) {
    let before = std::mem::replace(&mut board.room, new.0.clone());
    let (events, was_being_played) = match (&before, &new.0) {
        (None, None) => return,
        (Some(_), None) => (vec![GameEvent::Restored], false),
        (Some(old), Some(new)) if (old.code, old.round) == (new.code, new.round) => {
            (steps_between(&old.game, &new.game), !old.status().is_over())
        }
        (_, Some(new)) if new.game.discs().is_empty() => (vec![GameEvent::Started], false),
        (_, Some(_)) => (vec![GameEvent::Opened], false),
    };
    for event in events {
        board.exhibit = None;
        board.report(event, &mut commands);
    }
    if was_being_played && board.exhibit.is_none() {
        board.report_result(&mut commands);
    }
}

fn steps_between(old: &Game, new: &Game) -> Vec<GameEvent> {
    let (mut game, mut events) = (old.clone(), Vec::new());
    while !new.discs().starts_with(game.discs()) {
        events.extend(game.take_back().map(GameEvent::TakenBack));
    }
    for disc in &new.discs()[game.discs().len()..] {
        events.extend(game.play(disc.cell.column).map(GameEvent::Dropped));
    }
    events
}
