//! The events that ask for a change on the board, and those that report one.

use bevy::prelude::*;
use c4_engine::{Accepted, Column, Game, Move, Played, Refusal};

use super::{Ending, Round};

/// What someone at the table asks for, from any input device. It acts on the board that is shown.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Drop a disc for the person who is to move.
    Drop(Column),
    /// In PopOut, pop the mover's disc out of the bottom of this column.
    Pop(Column),
    /// In PopOut, take the draw on a full board.
    TakeDraw,
    /// Start again, by the same rules.
    NewGame,
    /// Start again from the same discs, if any, and give Red to the other person.
    Rematch,
    /// Put this game on the table.
    Open(Game),
    /// Take back a move or, on an empty board, bring back the game before.
    Undo,
    /// Do again what was last undone.
    Redo,
    /// Reset the match's score to zero.
    ResetScore,
}

impl Intent {
    /// Returns the move that the intent asks for, if it asks for one.
    pub(crate) fn as_move(&self) -> Option<Move> {
        match *self {
            Self::Drop(column) => Some(Move::Drop(column)),
            Self::Pop(column) => Some(Move::Pop(column)),
            Self::TakeDraw => Some(Move::Draw),
            _ => None,
        }
    }
}

impl From<Move> for Intent {
    fn from(next: Move) -> Self {
        match next {
            Move::Drop(column) => Self::Drop(column),
            Move::Pop(column) => Self::Pop(column),
            Move::Draw => Self::TakeDraw,
        }
    }
}

/// What has happened on the board. Observe it with `On<GameEvent>`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum GameEvent {
    /// A move was played or redone, in a game or a puzzle.
    Moved(Accepted),
    /// A move was not allowed, and changed nothing.
    Refused(Refusal),
    /// This move was undone.
    TakenBack(Played),
    /// A new game began.
    Started,
    /// A game with discs in it was put on the board.
    Opened,
    /// An earlier game is back on the board.
    Restored,
    /// A game ended. This event fires once a game, however often the ending is undone and replayed.
    Ended(Ending),
}

/// Asks every feature to forget what it holds about the people who were playing.
#[derive(Event)]
pub struct ClearTable;

/// This round, here or in a room, has been played to its end for the first time.
#[derive(Event)]
pub struct RoundEnded(pub Round);

/// This round, here or in a room, has gained its result, has another, or has lost it to an undo.
#[derive(Event)]
pub struct ResultChanged(pub Round);

/// The match has dropped this round to make space, so its result can no longer change.
#[derive(Event)]
pub struct RoundRetired(pub Round);
