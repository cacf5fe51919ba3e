//! Tells moves from the score that a solver or a test set writes after them.

use super::{ReadError, Reader};
use crate::{Rules, notation::is_wrapping};

/// These lines of `c4 solve`'s output, for openings of one move or none, have a score that looks
/// like a column.
const OPENINGS: [&str; 9] = [
    "- 1", "1 1", "1 2", "2 1", "3 0", "5 0", "6 1", "7 1", "7 2",
];
/// No position of two discs has a score further from 0 than this.
const WIDEST_AFTER_TWO: i8 = 4;
/// Some test sets give the outcome as a word.
const OUTCOMES: [&str; 5] = ["win", "won", "draw", "loss", "lost"];

/// Returns `text` without a trailing score. Its digits, spaces, commas and dashes must be ASCII.
pub fn without_score(text: &str, rules: Rules, reader: Reader) -> Result<&str, ReadError> {
    let is_score = |word| is_score(word, rules);
    let trimmed = text.trim_start_matches(is_wrapping);
    // `c4 solve` writes an empty board of another size as its rules, a space and its score.
    let is_score_alone = text.starts_with(' ')
        && trimmed.split(' ').all(is_score)
        && (reader.expects_score || trimmed.starts_with(['-', '0']) && !reader.counts_from_zero);
    // A test set gives the position's score, its columns' scores, or both.
    let score_counts = [1, rules.width(), rules.width() + 1];
    let parts = match is_score_alone && score_counts.contains(&trimmed.split(' ').count()) {
        true => Some(("", text)),
        false => split(trimmed, rules, reader),
    };
    // PopOut has no scores.
    let Some((moves, tail)) = parts.filter(|_| !rules.has_pops()) else {
        return Ok(text);
    };
    let words: Vec<_> = tail.split([' ', ',']).filter(|it| !it.is_empty()).collect();
    let is_whole = score_counts.contains(&words.len())
        && words.iter().all(|&word| word == "-" || is_score(word));
    let first = u8::from(!reader.counts_from_zero) + b'0';
    let columns = first..first + rules.width() as u8;
    let is_playable = |word: &&str| word.bytes().all(|sign| columns.contains(&sign));
    // A dash may separate moves and not be a minus sign, as in `4453-2` and `4 -4 -5 -3`.
    let is_dashed =
        |word: &&str| word.len() == 2 && word.starts_with('-') && is_playable(&&word[1..]);
    let is_dashed_list = moves.len() == 1 && words.len() > 1 && words.iter().all(is_dashed);
    let could_be_moves = tail.starts_with('-') || is_dashed_list || words.iter().all(is_playable);
    let is_expected = reader.expects_score && tail.starts_with(' ');
    match is_whole && (is_expected || !could_be_moves) {
        true => Ok(moves),
        false => Err(ReadError::MoveOrScore),
    }
}

/// Splits `text` before the first word that could be a score.
fn split(text: &str, rules: Rules, reader: Reader) -> Option<(&str, &str)> {
    let (is_score, is_classic) = (|word| is_score(word, rules), rules == Rules::CLASSIC);
    let run = text.find(|c: char| !c.is_ascii_digit())?;
    let words: Vec<_> = text.split_whitespace().collect();
    let has_columns = matches!(&words[..], [_, scores @ ..]
        if [rules.width(), rules.width() + 1].contains(&scores.len()) && scores.iter().all(|it| is_score(it)));
    let follows_run = match run {
        // Eight moves with spaces between them look like a move and its seven columns' scores.
        0 | 1 if has_columns => {
            words[0].len() == 1 && words[1..].iter().any(|it| it.starts_with('-'))
        }
        _ if has_columns && run == words[0].len() => true,
        0 | 1 if !is_classic => {
            matches!(words[..], [_, last] if is_score(last) && (reader.expects_score || last == "0" && !reader.counts_from_zero))
        }
        0 | 1 => !reader.counts_from_zero && OPENINGS.contains(&&*words.join(" ")),
        _ => {
            let next = text[run..]
                .split([' ', ','])
                .find(|it| !["", "-"].contains(it))?;
            let is_too_wide = |score: i8| is_classic && run == 2 && score.abs() > WIDEST_AFTER_TWO;
            is_score(next) && !next.parse().is_ok_and(is_too_wide)
        }
    };
    if follows_run {
        return Some(text.split_at(run.max(1)));
    }
    let (&last, before) = words
        .split_last()
        .filter(|(_, before)| !before.is_empty())?;
    let is_list = before.iter().all(|it| it.trim_end_matches(',').len() == 1);
    let stands_out = match last.starts_with(|c: char| c.is_ascii_digit()) {
        true if is_list => last.len() > 1 && before.len() > 2,
        true => reader.expects_score && before.len() == 1 && run < before[0].len(),
        // In `4 -4 -5 -3` the dashes are separators.
        false => !before.iter().any(|it| it.starts_with('-')),
    };
    (stands_out && is_score(last)).then(|| text.split_at(text.len() - last.len() - 1))
}

fn is_score(word: &str, rules: Rules) -> bool {
    // The best score is that of a win with the game's seventh disc.
    let best = 1 + (rules.cell_count() - 7) / 2;
    let is_in_range = |score: i8| usize::from(score.unsigned_abs()) <= best;
    word.parse().is_ok_and(is_in_range) || OUTCOMES.contains(&&*word.to_lowercase())
}
