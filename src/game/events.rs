//! The events that ask for a change on the board, and those that report one.

use bevy::prelude::*;
use c4_engine::{Accepted, Column, Disc, Game, Refusal};

use super::{Ending, Round};

/// What someone at the table asks for, from any input device. It acts on the board that is shown.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Drop a disc for the person who is to move.
    Drop(Column),
    /// Empty the board.
    NewGame,
    /// Empty the board, and give Red to the other person.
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

/// What has happened on the board. Observe it with `On<GameEvent>`.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum GameEvent {
    /// A disc was played or redone, in a game or a puzzle.
    Dropped(Accepted),
    /// A move was not allowed, and changed nothing.
    Refused(Refusal),
    /// This disc was undone.
    TakenBack(Disc),
    /// The board was emptied for a new game.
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
