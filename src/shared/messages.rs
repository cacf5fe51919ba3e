//! What one feature asks of another, or tells it.

use bevy::prelude::*;
use c4_engine::Game;
use serde::{Deserialize, Serialize};

use crate::game::{Forfeit, Sitter};

/// Asks for a game to be shown in the study view.
#[derive(Event, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StudyGame {
    #[serde(with = "c4_protocol::wire::moves")]
    pub game: Game,
    /// Who played Red and Yellow, if that is known.
    pub players: Option<[Sitter; 2]>,
    pub forfeit: Option<Forfeit>,
}

/// Asks for the puzzle with this index in the collection.
#[derive(Event)]
pub struct OpenPuzzle(pub usize);

/// Today's puzzle has been solved by someone who had not solved it before.
#[derive(Event)]
pub struct DailySolved;

/// Exists while the winner-stays-on queue is on. A kiosk then waits longer before it clears itself,
/// because the players may leave the table alone between two games.
#[derive(Resource)]
pub struct QueueIsOn;
