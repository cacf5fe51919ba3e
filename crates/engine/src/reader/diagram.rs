//! A picture of a board, and an order of moves that leads to it.

use super::ReadError;
use crate::{Cell, Column, Game, Player, Row, bits, notation::is_separator, position::bit};

const CELLS: usize = bits::CELLS as usize;
/// Each column is 0 to 6 discs high.
const SKYLINES: usize = (Row::COUNT + 1).pow(Column::COUNT as u32);

const RED: &str = "Rr🔴🟥";
const YELLOW: &str = "Yy🟡🟨";
const CROSS: &str = "Xx×❌";
const NOUGHT: &str = "Oo⭕";
const EMPTY: &str = ".·•…⚪⚫⬜⬛";
/// These mark an empty cell in one diagram, and rule a line in another.
const DASHES: &str = "-_–—";
/// The last is the mark that asks for an emoji in colour.
const FRAME: &str = "|+[]\"'`>\u{fe0f}";

/// `None` if `text` does not look like a diagram.
pub fn read(text: &str) -> Option<Result<Game, ReadError>> {
    let mut rows =
        matrix(text).unwrap_or_else(|| text.split(['\n', '\r', '/']).filter_map(row).collect());
    let size = |rows: &[Vec<char>]| rows.iter().map(Vec::len).sum::<usize>();
    let is_ruled = |row: &Vec<char>| row.iter().all(|&sign| DASHES.contains(sign));
    rows.retain(|row| !is_ruled(row) || row.len() == Column::COUNT);
    if size(&rows) > CELLS {
        rows.retain(|row| !is_ruled(row));
    }
    let fits = size(&rows) == CELLS && rows.iter().all(|row| row.len() % Column::COUNT == 0);
    (size(&rows) >= 2 * Column::COUNT).then(|| match fits {
        true => discs(&rows.concat()).and_then(order),
        false => Err(ReadError::DiagramSize),
    })
}

/// A program's array of 0, 1 and 2, as one long row. It has too many of them to be a list of moves.
fn matrix(text: &str) -> Option<Vec<Vec<char>>> {
    let signs = text.chars().filter_map(|c| c.to_digit(10));
    let signs: Option<Vec<_>> = signs
        .map(|it| ['.', 'X', 'O'].get(it as usize).copied())
        .collect();
    signs
        .filter(|signs| signs.len() == CELLS && text.contains('0'))
        .map(|signs| vec![signs])
}

/// The signs of a line that is mostly cells, without its frame and its row number.
fn row(line: &str) -> Option<Vec<char>> {
    let is_frame = |c| {
        let is_box = matches!(c, '\u{2500}'..='\u{257f}');
        is_box || FRAME.contains(c) || is_separator(c) && !DASHES.contains(c)
    };
    let line = line.trim_matches(|c: char| is_frame(c) || matches!(c, '1'..='6'));
    let mut signs = Vec::new();
    for c in line.chars().filter(|&c| !is_frame(c)) {
        // A word processor makes one sign of three dots.
        signs.extend(std::iter::repeat_n(c, if c == '…' { 3 } else { 1 }));
    }
    let is_cell = |c: char| {
        [RED, YELLOW, CROSS, NOUGHT, EMPTY, DASHES]
            .iter()
            .any(|it| it.contains(c))
    };
    // A field of one line puts all the rows in it, and then the status.
    if !signs.iter().skip(CELLS).all(|&c| is_cell(c)) {
        signs.truncate(CELLS);
    }
    let strangers = signs.iter().filter(|&&c| !is_cell(c));
    let is_wordy = strangers.clone().filter(|c| c.is_ascii()).count() > 1;
    (signs.len() >= Column::COUNT - 1 && !is_wordy && strangers.count() < signs.len())
        .then_some(signs)
}

/// Red's cells and Yellow's. Of X and O, the first player is X unless O has more.
fn discs(signs: &[char]) -> Result<[u64; 2], ReadError> {
    let count = |kind: &str| signs.iter().filter(|&&sign| kind.contains(sign)).count();
    let has_colours = count(RED) + count(YELLOW) > 0;
    let sides = match count(NOUGHT) > count(CROSS) {
        _ if has_colours => [RED, YELLOW],
        true => [NOUGHT, CROSS],
        false => [CROSS, NOUGHT],
    };
    let mut discs = [0; 2];
    for (cell, &sign) in Cell::all().zip(signs) {
        match sides.iter().position(|side| side.contains(sign)) {
            Some(side) => discs[side] |= bit(cell),
            None if EMPTY.contains(sign) || DASHES.contains(sign) => {}
            None => return Err(ReadError::NotADisc(sign)),
        }
    }
    Ok(discs)
}

fn order(discs: [u64; 2]) -> Result<Game, ReadError> {
    let occupied = discs[0] | discs[1];
    let floating = occupied & !(occupied << 1 | bits::BOTTOM);
    if let Some(cell) = Cell::all().find(|&cell| floating & bit(cell) != 0) {
        return Err(ReadError::FloatingDisc(cell));
    }
    let [red, yellow] = discs.map(|cells| cells.count_ones() as usize);
    if red != yellow && red != yellow + 1 {
        return Err(ReadError::DiscCount { red, yellow });
    }
    let to_move = red - yellow;
    if bits::lines_within(discs[to_move]) | bits::upright_lines_within(discs[to_move]) != 0 {
        return Err(ReadError::PlayedOn(Player::ALL[to_move]));
    }
    let mut game = Game::new();
    match complete(&mut game, discs, 0, &mut vec![false; SKYLINES]) {
        true => Ok(game),
        false => Err(ReadError::NoOrder),
    }
}

/// Plays `game` on to `discs`, if it can be done. The columns' heights, which are the digits of
/// `skyline`, tell which discs are down. Each skyline is tried once, and that bounds the time.
fn complete(game: &mut Game, discs: [u64; 2], skyline: usize, tried: &mut [bool]) -> bool {
    if game.position().occupied == discs[0] | discs[1] {
        return true;
    }
    if std::mem::replace(&mut tried[skyline], true) {
        return false;
    }
    let own = discs[game.discs().len() % 2];
    let mut step = 1;
    for column in Column::ALL {
        let landing = game.position().landing_cell(column);
        if landing.is_some_and(|cell| own & bit(cell) != 0) && game.play(column).is_ok() {
            if complete(game, discs, skyline + step, tried) {
                return true;
            }
            game.take_back();
        }
        step *= Row::COUNT + 1;
    }
    false
}
