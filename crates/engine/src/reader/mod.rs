//! Reads a game in any of the forms that people paste.

mod diagram;
mod export;
mod record;
mod score;

use crate::{
    Cell, Game, NotationError, Player, link,
    notation::{is_wrapping, split_rules},
};

const SIZE_LIMIT: usize = 1_000_000;
/// A link holds its moves in `moves`, this game's parameter, or else in `pos`, which other solvers
/// use.
const PARAMETERS: [&str; 2] = ["moves", "pos"];

/// This error says why a text is not a game. `place` counts moves from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The text has only whitespace and punctuation.
    #[error("There is nothing to read. Please give a link, a diagram or moves such as 4453.")]
    Empty,
    /// The text has over a million bytes.
    #[error("It is larger than 1 MB.")]
    TooLarge,
    /// A link has neither `moves=` nor `pos=`.
    #[error("That link has no game in it.")]
    NoGame,
    /// The text has links to different games, or several lines of an export.
    #[error("There is more than one game here. Please give one at a time.")]
    SeveralGames,
    /// The words before a colon are neither rules nor a label such as `Moves`.
    #[error(
        "The words before the colon are not understood. Use 8x7, popout or 6x5-popout, or leave them out."
    )]
    UnknownLabel,
    /// A number after the moves could be a solver's score.
    #[error(
        "The number after the moves could be a move or a score. Join it to the moves, or leave it out."
    )]
    MoveOrScore,
    /// A move is not a column, or the rules refuse it.
    #[error(transparent)]
    Moves(#[from] NotationError),
    /// The moves have a column 0, and would all fit the board if counted from there.
    #[error("These moves seem to count columns from 0. Here they are 1 to {width}.")]
    CountsFromZero {
        /// The number of columns that the board has.
        width: u8,
    },
    /// [`Game::read_from_zero`] met a column that is off the board.
    #[error("Move {place}: Counted from 0, the columns are 0 to {}.", .width - 1)]
    PastLastColumn {
        /// The number of the move that is off the board.
        place: usize,
        /// The number of columns that the board has.
        width: u8,
    },
    /// A move names a cell other than the one where its disc rests.
    #[error("Move {place}: That disc lands on {landed}. Rows count from 1 at the bottom.")]
    WrongRow {
        /// The number of the move that names the wrong cell.
        place: usize,
        /// Where the disc rests.
        landed: Cell,
    },
    /// A numbered record skips or repeats a number.
    #[error("The record's numbers are out of order: {0} should come next.")]
    Misnumbered(usize),
    /// The text seems to list a board's cells, but not in a form that can be read.
    #[error("This looks like a board in an unknown form. Please use 6 rows of R, Y and dots.")]
    UnknownBoard,
    /// A diagram has another size than the classic board.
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
        /// The number of Red's discs.
        red: usize,
        /// The number of Yellow's discs.
        yellow: usize,
    },
    /// In a diagram this player has four in a line, but the other moved last.
    #[error("{0} has four in a line, but play went on.")]
    PlayedOn(Player),
    /// Every order of a diagram's discs breaks the turns, or ends the game early.
    #[error("No order of moves leads to that board.")]
    NoOrder,
}

/// A game that was read from a text, and whether the text gave the order of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game that was read.
    pub game: Game,
    /// This is true if the text was a diagram. The moves then lead to the right position, but may
    /// not be the moves that were played.
    pub is_order_invented: bool,
}

/// A reader holds the options for reading a game. The default suits pasted text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    /// The columns are numbered from 0.
    pub counts_from_zero: bool,
    /// The text is a line of a solver's test set, so a space after an unbroken string of moves
    /// starts a score.
    pub expects_score: bool,
}

impl Reader {
    /// Reads any form that [`Game::read`] does.
    pub fn read(self, text: &str) -> Result<Reading, ReadError> {
        if text.len() > SIZE_LIMIT {
            return Err(ReadError::TooLarge);
        }
        let reading = |is_order_invented| {
            move |game| Reading {
                game,
                is_order_invented,
            }
        };
        if let Some(game) = self.exported_or_linked(text) {
            return game.map(reading(false));
        }
        let record = match text.chars().all(is_wrapping) {
            true => Err(ReadError::Empty),
            false if link::is_in(text) => Err(ReadError::NoGame),
            false => record::read(text, self),
        };
        if split_rules(text).is_some() {
            return record.map(reading(false));
        }
        match (diagram::read(text), record) {
            // The column numbers over an empty board would pass for moves, so a diagram comes first.
            (Some(Ok(game)), _) => Ok(reading(true)(game)),
            (_, Ok(game)) => Ok(reading(false)(game)),
            (Some(Err(error)), _) => Err(error),
            _ if diagram::resembles_board(text) => Err(ReadError::UnknownBoard),
            (None, Err(error)) => Err(error),
        }
    }

    fn exported_or_linked(self, text: &str) -> Option<Result<Game, ReadError>> {
        let exported = text.split(['\n', '\r']).filter_map(export::moves);
        let game = only_one(exported.map(|moves| match moves {
            "" => Err(ReadError::Empty),
            _ => Ok(moves.parse()?),
        }));
        game.or_else(|| {
            PARAMETERS.into_iter().find_map(|name| {
                only_one(link::find(text, name).map(|link| record::read(&link.value, self)))
            })
        })
    }
}

/// Returns the result that all of `games` agree on, an error if they differ, or `None` if there are
/// no games.
fn only_one(
    mut games: impl Iterator<Item = Result<Game, ReadError>>,
) -> Option<Result<Game, ReadError>> {
    let first = games.next()?;
    Some(match games.all(|other| other == first) {
        true => first,
        false => Err(ReadError::SeveralGames),
    })
}

impl Game {
    /// Reads a link, a move string, a list, letters, cells, a numbered record, a line of an export
    /// or a diagram. [`Reader::read`] also tells whether the order of the moves is known.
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
        Ok(Reader::default().read(text)?.game)
    }

    /// Reads a game as [`Game::read`] does, but with the columns numbered from 0.
    pub fn read_from_zero(text: &str) -> Result<Self, ReadError> {
        let reader = Reader {
            counts_from_zero: true,
            ..Reader::default()
        };
        Ok(reader.read(text)?.game)
    }

    /// Reads the decoded `moves` parameter of an opened link. A chat app may have left the rest of
    /// a sentence on the link. An empty value means the empty board.
    pub fn read_parameter(value: &str) -> Result<Self, ReadError> {
        match Self::read(value) {
            Err(ReadError::Empty) => Ok(Self::new()),
            Err(error @ ReadError::Moves(_)) if !value.contains(char::is_whitespace) => {
                Self::read(link::without_sentence(value)).or(Err(error))
            }
            read => read,
        }
    }
}
