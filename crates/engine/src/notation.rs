//! A game as the string of its columns.

use std::{fmt, str::FromStr};

use crate::{Column, Game, Refusal};

/// A chat, a sentence or a program puts these signs around a game.
const WRAPPING: &str = "\"'`“”„‘’«»<>()[]{}*.,;!?。，、；！？（）［］「」『』【】《》〈〉";

/// Why a move string is not a game. `place` counts moves from 1 and skips separators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The character is neither a digit nor a separator.
    #[error("Move {place}: {found:?} is not a column. Please use 1 to 7.")]
    NotAColumn {
        /// Which move it stands in for.
        place: usize,
        /// The character.
        found: char,
    },
    /// The rules do not allow the move.
    #[error("Move {place}: {refusal}")]
    Refused {
        /// Which move it is.
        place: usize,
        /// What the rules said.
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

/// Includes what word processors and East Asian keyboards make of a comma or a dash, and the
/// invisible marks that come along with copied text.
pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、') || is_dash(c) || is_invisible(c)
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－' | 'ー')
}

/// Whether `c` is a byte-order mark, a space of no width or a mark of writing direction.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

pub(crate) fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || WRAPPING.contains(c)
}

/// The number of column `a` to `g`.
pub(crate) fn letter(c: char) -> Option<u32> {
    c.to_digit(17)?.checked_sub(9).filter(|&number| number > 0)
}

pub(crate) fn digit(c: char) -> Option<u32> {
    match c {
        '０'..='９' => Some(c as u32 - '０' as u32),
        _ => c.to_digit(10),
    }
}
