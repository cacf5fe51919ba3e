//! Works out the `GameEvent`s that lead from one of the server's room states to the next.

use c4_engine::Game;
use c4_protocol::Room;

use crate::game::GameEvent;

pub fn between(before: &Room, after: &Room) -> Vec<GameEvent> {
    if before.round == after.round {
        moves_between(&before.game, &after.game)
    } else {
        vec![first(after)]
    }
}

/// Returns the event that introduces a round which this window has not seen before.
pub fn first(room: &Room) -> GameEvent {
    if room.game.discs().is_empty() {
        GameEvent::Started
    } else {
        GameEvent::Opened
    }
}

fn moves_between(old: &Game, new: &Game) -> Vec<GameEvent> {
    let (mut game, mut events) = (old.clone(), Vec::new());
    while !new.discs().starts_with(game.discs()) {
        events.extend(game.take_back().map(GameEvent::TakenBack));
    }
    for disc in &new.discs()[game.discs().len()..] {
        events.extend(game.play(disc.cell.column).map(GameEvent::Dropped));
    }
    events
}
