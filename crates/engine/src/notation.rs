//! Parses and prints a game as the string of its column numbers.

use std::{fmt, str::FromStr};

use crate::{Column, Game, Refusal};

/// A chat app, a sentence or a program may put these characters around a game.
const WRAPPING: &str = "\"'`“”„‘’«»<>()[]{}*.,;!?。，、；！？（）［］「」『』【】《》〈〉";

/// This error says why a move string is not a game. `place` counts moves from 1 and skips
/// separators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The character is neither a digit nor a separator.
    #[error("Move {place}: {found:?} is not a column. Please use 1 to 7.")]
    NotAColumn {
        /// The number of the move where the character stands.
        place: usize,
        /// The character that was found instead of a column.
        found: char,
    },
    /// The rules do not allow the move.
    #[error("Move {place}: {refusal}")]
    Refused {
        /// The number of the refused move.
        place: usize,
        /// The reason why the rules refused the move.
        refusal: Refusal,
    },
}

impl FromStr for Game {
    type Err = NotationError;

    /// Replays `moves` through the rules. Spaces, commas and dashes are skipped.
    fn from_str(moves: &str) -> Result<Self, NotationError> {
        let mut game = Self::new();
        for (found, place) in moves.chars().filter(|&c| !is_separator(c)).zip(1..) {
            let number = digit(found).ok_or(NotationError::NotAColumn { place, found })?;
            Column::from_number(number.into())
                .and_then(|column| game.play(column))
                .map_err(|refusal| NotationError::Refused { place, refusal })?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut discs = self.discs().iter();
        discs.try_for_each(|disc| write!(f, "{}", disc.cell.column))
    }
}

/// Returns whether `c` may stand between moves. Separators include the commas and dashes of word
/// processors and East Asian keyboards, and the invisible marks that come with copied text.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、') || is_dash(c) || is_invisible(c)
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－' | 'ー')
}

/// Returns whether `c` is a byte-order mark, a zero-width character or a mark of writing direction.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

pub(crate) fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || WRAPPING.contains(c)
}

/// Returns the column number, 1 to 7, for a letter from `a` to `g` in either case.
pub(crate) fn letter(c: char) -> Option<u32> {
    c.to_digit(17)?.checked_sub(9).filter(|&number| number > 0)
}

pub(crate) fn digit(c: char) -> Option<u32> {
    match c {
        '０'..='９' => Some(c as u32 - '０' as u32),
        _ => c.to_digit(10),
    }
}
