//! Lists the reasons for refusing a move.

use crate::Column;

/// This error says why a move was refused. A refused move changes nothing and does not cost the
/// turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The column has no empty cell.
    #[error("Column {0} is full. Please choose another.")]
    ColumnFull(Column),
    /// The other player is to move.
    #[error("It's not your turn!")]
    NotYourTurn,
    /// The game has been won or drawn.
    #[error("The game is over.")]
    GameOver,
    /// The board has no column with that number.
    #[error("There is no column {number}. Please choose 1 to {width}.")]
    NoSuchColumn {
        /// The number that was asked for.
        number: i64,
        /// The number of columns that the board has.
        width: u8,
    },
    /// The move is a pop or takes the draw, and the game is not PopOut.
    #[error("Only PopOut has that move.")]
    NotPopOut,
    /// The bottom of the column is empty, or holds the other player's disc.
    #[error("You have no disc at the bottom of column {0}.")]
    NothingToPop(Column),
    /// The player asked for the draw while a disc could still be dropped.
    #[error("The draw can be taken only when the board is full.")]
    BoardNotFull,
}
