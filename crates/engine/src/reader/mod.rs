//! Reads a game in any of the forms that people paste.

mod diagram;
mod link;
mod record;

use crate::{Cell, Game, NotationError, Player};

const SIZE_LIMIT: usize = 1_000_000;
/// What a chat, a sentence or a program puts around a game.
const WRAPPING: &str = "\"'`“”‘’«»<>()[]{}*.,;!?。\u{feff}";

/// Why a text is not a game. `place` counts moves from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is only space and punctuation.
    #[error("There is nothing to read. Please give a link, a diagram or moves such as 4453.")]
    Empty,
    /// The text has over a million bytes.
    #[error("It is larger than 1 MB.")]
    TooLarge,
    /// A link has neither `moves=` nor `pos=`.
    #[error("That link has no game in it.")]
    NoGame,
    /// A move is no column, or the rules refuse it.
    #[error(transparent)]
    Moves(#[from] NotationError),
    /// There is a column 0, and none above 6.
    #[error("These moves seem to count columns from 0. Here they are 1 to 7.")]
    CountsFromZero,
    /// [`Game::read_from_zero`] met a column above 6.
    #[error("Move {place}: Counted from 0, the columns are 0 to 6.")]
    PastColumnSix {
        /// Which move it is.
        place: usize,
    },
    /// A move names a cell other than the one where its disc rests.
    #[error("Move {place}: That disc lands on {landed}. Rows count from 1 at the bottom.")]
    WrongRow {
        /// Which move it is.
        place: usize,
        /// Where the disc rests.
        landed: Cell,
    },
    /// A numbered record skips or repeats a number.
    #[error("The record's numbers are out of order: {0} should come next.")]
    Misnumbered(usize),
    /// A diagram has another size than the board.
    #[error("A diagram needs 6 rows of 7 cells.")]
    DiagramSize,
    /// A diagram has a sign that is neither a disc nor an empty cell.
    #[error("{0:?} in the diagram is not a disc. Please use R, Y and a dot.")]
    NotADisc(char),
    /// A diagram has a disc over an empty cell.
    #[error("The disc on {0} floats: the cell under it is empty.")]
    FloatingDisc(Cell),
    /// A diagram's discs cannot have been played in turn.
    #[error("Red has {red} and Yellow has {yellow}. Red starts, so has as many discs or one more.")]
    DiscCount {
        /// The first player's discs.
        red: usize,
        /// The second player's discs.
        yellow: usize,
    },
    /// In a diagram this player has four in a line, but the other moved last.
    #[error("{0} has four in a line, but play went on.")]
    PlayedOn(Player),
    /// Every order of a diagram's discs breaks the turns, or ends the game early.
    #[error("No order of moves leads to that board.")]
    NoOrder,
}

impl Game {
    /// Reads a link, a move string, a list, letters, cells, a numbered record or a diagram.
    ///
    /// ```
    /// use c4_engine::Game;
    ///
    /// for text in ["[4, 4, 5]", "1. d1 d2 2. e1", "Look (https://example.org/?pos=445)."] {
    ///     assert_eq!(Game::read(text)?.to_string(), "445");
    /// }
    /// # Ok::<(), c4_engine::ReadError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, ReadError> {
        read(text, 1)
    }

    /// As [`Game::read`], where the columns are numbered 0 to 6.
    pub fn read_from_zero(text: &str) -> Result<Self, ReadError> {
        read(text, 0)
    }
}

fn read(text: &str, first_column: u32) -> Result<Game, ReadError> {
    if text.len() > SIZE_LIMIT {
        return Err(ReadError::TooLarge);
    }
    if let Some(moves) = link::moves(text) {
        return record::read(&moves, first_column);
    }
    let record = match text.chars().all(is_wrapping) {
        true => Err(ReadError::Empty),
        false if link::is_in(text) => Err(ReadError::NoGame),
        false => record::read(text, first_column),
    };
    // The column numbers over an empty board would pass for moves, so a good diagram comes first.
    match diagram::read(text) {
        Some(diagram) => diagram.or_else(|error| record.or(Err(error))),
        None => record,
    }
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || WRAPPING.contains(c)
}
