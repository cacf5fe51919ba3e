//! The events that ask for a change on the board, and those that report one.

use bevy::prelude::*;
use c4_engine::{Accepted, Column, Disc, Game, Refusal};

use super::Ending;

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

/// Asks for this game to be shown in the study view.
#[derive(Event)]
pub struct StudyGame(pub Game);

/// Asks for the puzzle with this index in the collection.
#[derive(Event)]
pub struct OpenPuzzle(pub usize);

/// Today's puzzle has been solved by someone who had not solved it before.
#[derive(Event)]
pub struct DailySolved;
