//! What one feature asks of another, or tells it.

use bevy::prelude::*;
use c4_engine::Game;
use c4_plans::Plan;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Forfeit, Origin, Sitter},
    host::links::Destination,
};

/// Asks for a game to be shown in the study view.
#[derive(Event, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StudyGame {
    #[serde(with = "c4_protocol::wire::moves")]
    pub game: Game,
    /// Who played Red and Yellow, if that is known.
    pub players: Option<[Sitter; 2]>,
    pub forfeit: Option<Forfeit>,
    /// How the game began. [`Origin::SetUp`] means that the players did not make its first moves.
    #[serde(default)]
    pub origin: Origin,
    /// This many of the first moves are a fair start or were invented, so nobody is blamed for them.
    #[serde(default)]
    pub given: usize,
}

impl StudyGame {
    /// Makes the subject for a position whose moves were invented to reach it.
    pub fn of_position(game: Game) -> Self {
        Self {
            game,
            origin: Origin::SetUp,
            ..default()
        }
    }
}

/// Asks for a plan to be shown in this game's position, to win with or to try to beat.
#[derive(Event, Clone)]
pub struct ShowPlan(pub Game, pub Plan);

/// Asks for the puzzle with this index in the collection.
#[derive(Event)]
pub struct OpenPuzzle(pub usize);

/// Asks to step away from any room, so that something can be opened on the table's own board.
#[derive(Event)]
pub struct GoToOwnTable;

/// Asks for these words to be sent to a friend, followed by a link.
#[derive(Event, Clone)]
pub struct Post {
    pub text: String,
    pub destination: Destination,
}

/// Exists while a puzzle or a lesson is open. Share then links to its start, and spoils nothing.
#[derive(Resource)]
pub enum OpenTask {
    Puzzle(Destination),
    Position(Game),
}

/// Today's puzzle has been solved by someone who had not solved it before.
#[derive(Event)]
pub struct DailySolved;

/// Exists while the winner-stays-on queue is on. A kiosk then waits longer before it clears itself,
/// because the players may leave the table alone between two games.
#[derive(Resource)]
pub struct QueueIsOn;
