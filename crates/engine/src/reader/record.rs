//! Reads a sequence of moves written as digits, letters or cells, with or without move numbers.

use super::{ReadError, Reader, score::without_score};
use crate::{
    Game, NotationError, Played, Rules,
    notation::{
        digit, is_dash, is_invisible, is_separator, is_wrapping, letter, play_written, split_rules,
    },
};

/// One of these characters follows a move number.
const NUMBER_MARKS: [char; 3] = ['.', ')', ':'];
/// Only these words are dropped before a colon, because another word may name unknown rules.
const LABELS: [&str; 4] = ["moves", "game", "position", "pos"];

pub fn read(text: &str, reader: Reader) -> Result<Game, ReadError> {
    let first_column = u32::from(!reader.counts_from_zero);
    let text: String = text
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(plain)
        .collect();
    let (rules, text) = without_label(&text)?;
    let moves = match without_numbers(text.trim_start_matches(is_wrapping))? {
        Some(moves) => moves,
        None => without_score(text.trim_end_matches(is_wrapping), rules, reader)?.into(),
    };
    let signs = moves.trim_matches(is_wrapping).chars();
    let mut signs = signs.filter(|&c| !is_separator(c) && !matches!(c, '"' | '\''));
    let is_lettered = signs
        .clone()
        .next()
        .is_some_and(|c| letter(c, rules).is_some());
    let width = rules.width() as u8;
    let fits_zero = signs
        .clone()
        .filter_map(digit)
        .all(|number| number < width.into());
    let mut game = Game::with_rules(rules);
    while let Some(found) = signs.next() {
        let place = game.moves().len();
        let last = game.history().last().copied().and_then(Played::cell);
        if let (true, Some(row), Some(landed)) = (is_lettered, digit(found), last) {
            if row as usize != landed.row.level() + 1 {
                return Err(ReadError::WrongRow { place, landed });
            }
            continue;
        }
        let place = place + 1;
        play_written(&mut game, found, &mut signs, |sign| match digit(sign) {
            None => Ok(letter(sign, rules).filter(|_| is_lettered)),
            Some(0) if first_column == 1 && fits_zero => Err(ReadError::CountsFromZero { width }),
            Some(number) if first_column == 0 && number >= width.into() => {
                Err(ReadError::PastLastColumn { place, width })
            }
            Some(number) => Ok(Some(number + 1 - first_column)),
        })?;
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

/// Returns the rules that `text` names, and its moves. A label such as "Moves:" is dropped.
fn without_label(text: &str) -> Result<(Rules, &str), ReadError> {
    let (label, moves) = text.split_once([':', '：']).unwrap_or_default();
    let label = label.trim_matches(is_wrapping).to_lowercase();
    let has_word = label.starts_with(char::is_alphabetic)
        && !label.contains(',')
        && label.contains(|c: char| c.is_alphabetic() && letter(c, Rules::CLASSIC).is_none());
    // `8x7-pop` is a misspelling of rules, and must not be blamed on its first letter.
    let has_size = label
        .split_once(['x', '×'])
        .is_some_and(|(width, _)| width.trim().parse::<u8>().is_ok());
    let is_labelled = (has_word || has_size) && !moves.chars().all(is_wrapping);
    let text = if is_labelled && LABELS.contains(&&*label) {
        moves
    } else {
        text
    };
    match split_rules(text) {
        Some((rules, moves)) => Ok((rules.map_err(NotationError::from)?, moves)),
        None if is_labelled && text != moves => Err(ReadError::UnknownLabel),
        None => Ok((Rules::CLASSIC, text.trim_start_matches(is_wrapping))),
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
