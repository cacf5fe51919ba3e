//! What is asked of the board, and what it reports.

use bevy::prelude::*;
use c4_engine::{Accepted, Column, Disc, Game, Refusal, Status};

use super::Seats;

/// What someone at the table wants, whichever device they used.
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
    /// Set the match's score to nothing.
    ResetScore,
}

/// Ignored unless the board is still at the revision that it was meant for.
#[derive(Event)]
pub struct ComputersMove {
    pub column: Column,
    pub revision: u64,
}

#[derive(Event)]
pub struct ChangeSeats(pub Seats);

/// Shows another game in front of the real one, or with `None` the real one again.
/// An intent ends it too, except that a puzzle is given the drops.
#[derive(Event)]
pub struct Exhibit(pub Option<(Purpose, Game)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Lesson,
    Steps,
    Puzzle,
    /// No one is there, so it is silent.
    Invitation,
}

/// Leaves nothing of the people who were playing. Each feature forgets its own part.
#[derive(Event)]
pub struct ClearTable;

/// A game has been played to its end. Once a game, however often that is undone.
#[derive(Event)]
pub struct Finished(pub Status);

#[derive(Event)]
pub struct PuzzleDrop(pub Column);

/// What came of an intent or a move.
#[derive(Event, Clone, Copy, Debug)]
pub enum GameEvent {
    Dropped(Accepted),
    Refused(Refusal),
    TakenBack(Disc),
    Started,
    Opened,
    Restored,
}
