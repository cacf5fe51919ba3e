//! Lists the reasons for refusing a move.

use crate::Column;

/// This error says why a move was refused. A refused move changes nothing and does not cost the
/// turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The column already holds six discs.
    #[error("Column {0} is full. Please choose another.")]
    ColumnFull(Column),
    /// The other player is to move.
    #[error("It's not your turn!")]
    NotYourTurn,
    /// The game has been won or drawn.
    #[error("The game is over.")]
    GameOver,
    /// The number is not 1 to 7.
    #[error("There is no column {0}. Please choose 1 to 7.")]
    NoSuchColumn(i64),
}
