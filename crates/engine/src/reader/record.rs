//! Reads a sequence of moves written as digits, letters or cells, with or without move numbers.

use super::{ReadError, Reader, score::without_score};
use crate::{
    Column, Game, NotationError, Row,
    notation::{digit, is_dash, is_invisible, is_separator, is_wrapping, letter},
};

/// One of these characters follows a move number.
const NUMBER_MARKS: [char; 3] = ['.', ')', ':'];
/// Only these words are dropped before a colon, because another word may name other rules.
const LABELS: [&str; 4] = ["moves", "game", "position", "pos"];

pub fn read(text: &str, reader: Reader) -> Result<Game, ReadError> {
    let first_column = u32::from(!reader.counts_from_zero);
    let text: String = text
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(plain)
        .collect();
    let text = without_label(&text)?.trim_start_matches(is_wrapping);
    let moves = match without_numbers(text)? {
        Some(moves) => moves,
        None => without_score(text.trim_end_matches(is_wrapping), reader)?.into(),
    };
    let signs = moves.trim_matches(is_wrapping).chars();
    let signs = signs.filter(|&c| !is_separator(c) && !matches!(c, '"' | '\''));
    let is_lettered = signs.clone().next().and_then(letter).is_some();
    let fits_zero = signs.clone().filter_map(digit).all(|number| number <= 6);
    let mut game = Game::new();
    for found in signs {
        let place = game.discs().len() + 1;
        let number = match (letter(found), digit(found), game.discs().last()) {
            (Some(number), ..) if is_lettered => number,
            (_, Some(row), Some(disc)) if is_lettered => {
                let (place, landed) = (place - 1, disc.cell);
                if row as usize != Row::COUNT - landed.row.index() {
                    return Err(ReadError::WrongRow { place, landed });
                }
                continue;
            }
            (_, Some(0), _) if first_column == 1 && fits_zero => {
                return Err(ReadError::CountsFromZero);
            }
            (_, Some(7..), _) if first_column == 0 => {
                return Err(ReadError::PastColumnSix { place });
            }
            (_, Some(number), _) => number + 1 - first_column,
            _ => return Err(NotationError::NotAColumn { place, found }.into()),
        };
        Column::from_number(number.into())
            .and_then(|column| game.play(column))
            .map_err(|refusal| NotationError::Refused { place, refusal })?;
    }
    Ok(game)
}

/// Converts a digit, a space, a dash or a list separator to ASCII, and leaves other characters
/// alone.
fn plain(c: char) -> char {
    match c {
        _ if c.is_whitespace() => ' ',
        _ if is_dash(c) => '-',
        _ if is_separator(c) || c == ';' => ',',
        _ => digit(c)
            .and_then(|it| char::from_digit(it, 10))
            .unwrap_or(c),
    }
}

/// Drops a label such as "Moves:".
fn without_label(text: &str) -> Result<&str, ReadError> {
    let (label, moves) = text.split_once([':', '：']).unwrap_or_default();
    let label = label.trim_matches(is_wrapping).to_lowercase();
    let has_word = label.starts_with(char::is_alphabetic)
        && !label.contains(',')
        && label.contains(|c: char| c.is_alphabetic() && letter(c).is_none());
    match has_word && !moves.chars().all(is_wrapping) {
        true if LABELS.contains(&&*label) => Ok(moves),
        true => Err(ReadError::UnknownLabel),
        false => Ok(text),
    }
}

/// Removes the move numbers `1.`, `2.` and so on. Returns `None` unless `text` starts with move
/// number 1.
fn without_numbers(text: &str) -> Result<Option<String>, ReadError> {
    let after_one = text
        .strip_prefix('1')
        .and_then(|rest| rest.strip_prefix(NUMBER_MARKS));
    let Some(record) = after_one.filter(|rest| !rest.chars().all(is_wrapping)) else {
        return Ok(None);
    };
    let (mut moves, mut next) = (String::new(), 2);

    let mut left = record.trim_end_matches(is_wrapping).len();
    for piece in record.split_inclusive(NUMBER_MARKS) {
        left = left.saturating_sub(piece.len());
        let marked = piece.strip_suffix(NUMBER_MARKS).unwrap_or_default();
        let before = marked.trim_end_matches(|c: char| c.is_ascii_digit());
        let stands_alone = before.ends_with(|c: char| !c.is_ascii_alphanumeric());
        // In `2. 5 3.` the 3 is Yellow's move, and the full stop ends the sentence.
        let ends_pair = left == 0 && before.trim_matches(is_wrapping).len() == 1;
        if stands_alone && !ends_pair && marked[before.len()..].parse() == Ok(next) {
            moves += before;
            next += 1;
        } else if left == 0 {
            moves += piece;
        } else {
            return Err(ReadError::Misnumbered(next));
        }
    }
    Ok(Some(moves))
}
