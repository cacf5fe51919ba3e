//! Parses and prints a game as its rules, a colon and its moves. A classic game is its moves alone.

use std::{fmt, str::FromStr};

use crate::{Game, Move, NoSuchBoard, Refusal, Rules};

/// A chat app, a sentence or a program may put these characters around a game.
const WRAPPING: &str = "\"'`“”„‘’«»<>()[]{}*.,;!?。，、；！？（）［］「」『』【】《》〈〉";

/// This error says why a move string is not a game. `place` counts moves from 1 and skips
/// separators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// The rules before the colon name a board that does not exist.
    #[error(transparent)]
    Board(#[from] NoSuchBoard),
    /// The character is neither a move nor a separator.
    #[error("Move {place}: {found:?} is not a column. Please use 1 to {width}.")]
    NotAColumn {
        /// The number of the move where the character stands.
        place: usize,
        /// The character that was found instead of a column.
        found: char,
        /// The number of columns that the board has.
        width: u8,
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

    /// Replays the moves through the rules. Spaces, commas and dashes are skipped.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (rules, moves) = split_rules(text).unwrap_or((Ok(Rules::CLASSIC), text));
        let mut game = Self::with_rules(rules?);
        let mut signs = moves.chars().filter(|&c| !is_separator(c));
        while let Some(found) = signs.next() {
            play_written(&mut game, found, &mut signs, |sign| {
                Ok::<_, NotationError>(digit(sign))
            })?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules() != Rules::CLASSIC {
            write!(f, "{}:", self.rules())?;
        }
        self.moves().try_for_each(|next| write!(f, "{next}"))
    }
}

/// Plays the move that starts with `first`. A pop takes its column from `rest`. `number` gives the
/// number of the column that a character stands for, if it stands for one.
pub(crate) fn play_written<E: From<NotationError>>(
    game: &mut Game,
    first: char,
    rest: &mut impl Iterator<Item = char>,
    number: impl Fn(char) -> Result<Option<u32>, E>,
) -> Result<(), E> {
    let (place, rules) = (game.moves().len() + 1, game.rules());
    let refused = |refusal| NotationError::Refused { place, refusal };
    let column = |found| -> Result<_, E> {
        let width = rules.width() as u8;
        let number = number(found)?.ok_or(NotationError::NotAColumn {
            place,
            found,
            width,
        })?;
        Ok(rules.column(number.into()).map_err(refused)?)
    };
    let next = match ascii(first) {
        '=' => Move::Draw,
        'p' | 'P' => match rest.next() {
            Some(sign) if rules.has_pops() || digit(sign).is_some() => Move::Pop(column(sign)?),
            // This `p` starts no pop, so the error names it.
            _ => Move::Pop(column(first)?),
        },
        _ => Move::Drop(column(first)?),
    };
    game.play(next).map_err(refused)?;
    Ok(())
}

/// Splits `text` into the rules that it starts with and what follows their colon. Returns `None` if
/// it names no rules. Chat apps drop a colon that ends a link, so rules may also stand alone.
pub(crate) fn split_rules(text: &str) -> Option<(Result<Rules, NoSuchBoard>, &str)> {
    let (label, moves) = text.split_once([':', '：']).unwrap_or((text, ""));
    let signs = label
        .chars()
        .filter(|&c| !is_separator(c) && !is_wrapping(c));
    let label = String::from_iter(signs.map(ascii)).to_lowercase();
    let size = label
        .strip_suffix("popout")
        .or(label.strip_prefix("popout"));
    let rules = match size.unwrap_or(&label) {
        "" if size.is_some() => Ok(Rules::CLASSIC),
        size => {
            let (width, height) = size.split_once(['x', '×'])?;
            Rules::sized(width.parse().ok()?, height.parse().ok()?)
        }
    };
    Some((rules.map(|rules| rules.with_pops(size.is_some())), moves))
}

/// Converts a full-width character, as East Asian keyboards type them, to ASCII.
fn ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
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

/// Returns the number of the column that a letter names, in either case. `a` is column 1.
pub(crate) fn letter(c: char, rules: Rules) -> Option<u32> {
    let number = c.to_digit(10 + rules.width() as u32)?.checked_sub(9);
    number.filter(|&number| number > 0)
}

pub(crate) fn digit(c: char) -> Option<u32> {
    ascii(c).to_digit(10)
}
