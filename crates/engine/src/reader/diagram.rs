//! Reads a text diagram of the classic board, and finds an order of moves that leads to it.

use std::collections::BTreeMap;

use super::ReadError;
use crate::{
    Column, Direction, Game, Player, Position, Rules,
    notation::{is_separator, is_wrapping},
    sets::bit,
};

const RULES: Rules = Rules::CLASSIC;
const CELLS: usize = RULES.cell_count();
/// A skyline is the heights of the seven columns, each from 0 to 6. This constant counts the
/// skylines.
const SKYLINES: usize = (RULES.height() + 1).pow(Column::COUNT as u32);

const RED: &str = "Rr🔴🟥";
const YELLOW: &str = "Yy🟡🟨";
const CROSS: &str = "Xx×❌";
const NOUGHT: &str = "Oo⭕";
const EMPTY: &str = ".·•…⚪⚫⬜⬛";
/// A dash marks an empty cell in some diagrams, and draws a horizontal rule in others.
const DASHES: &str = "-_–—";
/// These characters may frame a diagram. U+FE0F is the variation selector that follows colour
/// emoji.
const FRAME: &str = "|+[]\"'`>\u{fe0f}";

/// Reads a diagram, or returns `None` if `text` does not look like one.
pub fn read(text: &str) -> Option<Result<Game, ReadError>> {
    if let Some(signs) = matrix(text) {
        return Some(signs.and_then(|signs| discs(&signs)).and_then(order));
    }
    let mut rows: Vec<_> = text.split(['\n', '\r', '/']).filter_map(row).collect();
    let size = |rows: &[Vec<char>]| rows.iter().map(Vec::len).sum::<usize>();
    let is_ruled = |row: &Vec<char>| row.iter().all(|&sign| DASHES.contains(sign));
    rows.retain(|row| !is_ruled(row) || row.len() == Column::COUNT);
    if size(&rows) > CELLS {
        rows.retain(|row| !is_ruled(row));
    }
    let fits = size(&rows) == CELLS && rows.iter().all(|row| row.len() % Column::COUNT == 0);
    (size(&rows) >= 2 * Column::COUNT).then(|| match fits {
        true => discs(&rows.concat()).and_then(order),
        // An unknown sign makes a row too long or hides it, so the sign is the cause.
        false => match rows.concat().into_iter().find(|&sign| !is_cell(sign)) {
            Some(sign) => Err(ReadError::NotADisc(sign)),
            None => Err(ReadError::DiagramSize),
        },
    })
}

/// Returns whether three characters make up most of `text`, and together occur about once for each
/// cell. A list of moves cannot look like that, because a column holds only six discs.
pub fn resembles_board(text: &str) -> bool {
    let mut counts = BTreeMap::new();
    for sign in text
        .chars()
        .filter(|&c| !is_separator(c) && !is_wrapping(c))
    {
        *counts.entry(sign).or_insert(0) += 1;
    }
    let mut counts: Vec<usize> = counts.into_values().collect();
    counts.sort_unstable();
    let commonest: usize = counts.iter().rev().take(3).sum();
    (CELLS * 2 / 3..=CELLS * 2).contains(&commonest)
        && 3 * commonest > 2 * counts.iter().sum::<usize>()
}

/// Reads the cells from a program's array of 0, 1 and 2. Such an array has too many of these digits
/// to be a list of moves.
fn matrix(text: &str) -> Option<Result<Vec<char>, ReadError>> {
    let digits = |line: &str| line.replace(|c: char| !c.is_ascii_digit(), "");
    let mut rows: Vec<_> = text.split(['\n', '\r', ']']).map(digits).collect();
    rows.retain(|row| !["", "1234567", "0123456"].contains(&row.as_str()));
    let sign = |digit| ['.', 'X', 'O'].get(usize::from(digit - b'0')).copied();
    let signs: Vec<_> = rows.concat().bytes().map(sign).collect::<Option<_>>()?;
    // Two forms are refused: seven lists of six, which are columns instead of rows, and an array
    // with -1, which would be misread as 1.
    let is_known = !text.contains("-1") && rows.iter().any(|row| row.len() != RULES.height());
    (signs.len() == CELLS && signs.contains(&'.'))
        .then(|| is_known.then_some(signs).ok_or(ReadError::UnknownBoard))
}

fn is_cell(sign: char) -> bool {
    let kinds = [RED, YELLOW, CROSS, NOUGHT, EMPTY, DASHES];
    kinds.iter().any(|kind| kind.contains(sign))
}

/// Returns the characters of a line that is mostly cells, without its frame and its row number.
fn row(line: &str) -> Option<Vec<char>> {
    let is_frame = |c| {
        let is_box = matches!(c, '\u{2500}'..='\u{257f}');
        is_box || FRAME.contains(c) || is_separator(c) && !DASHES.contains(c)
    };
    let line = line.trim_matches(|c: char| is_frame(c) || matches!(c, '1'..='6'));
    let mut signs = Vec::new();
    for c in line.chars().filter(|&c| !is_frame(c)) {
        // A word processor turns three dots into one ellipsis.
        signs.extend(std::iter::repeat_n(c, if c == '…' { 3 } else { 1 }));
    }
    // A diagram pasted into a one-line text field has all its rows on one line, followed by the
    // status.
    if !signs.iter().skip(CELLS).all(|&c| is_cell(c)) {
        signs.truncate(CELLS);
    }
    let non_cells = signs.iter().filter(|&&c| !is_cell(c));
    let is_wordy = non_cells.clone().filter(|c| c.is_ascii()).count() > 1;
    (signs.len() >= Column::COUNT - 1 && !is_wordy && non_cells.count() < signs.len())
        .then_some(signs)
}

/// Returns the bit sets of Red's cells and Yellow's. In a diagram of X and O, Red is X unless O has
/// more discs.
fn discs(signs: &[char]) -> Result<[u128; 2], ReadError> {
    let count = |kind: &str| signs.iter().filter(|&&sign| kind.contains(sign)).count();
    let has_colours = count(RED) + count(YELLOW) > 0;
    let sides = match count(NOUGHT) > count(CROSS) {
        _ if has_colours => [RED, YELLOW],
        true => [NOUGHT, CROSS],
        false => [CROSS, NOUGHT],
    };
    let mut discs = [0; 2];
    for (cell, &sign) in RULES.cells().zip(signs) {
        match sides.iter().position(|side| side.contains(sign)) {
            Some(side) => discs[side] |= bit(cell),
            None if EMPTY.contains(sign) || DASHES.contains(sign) => {}
            None => return Err(ReadError::NotADisc(sign)),
        }
    }
    Ok(discs)
}

fn order(discs: [u128; 2]) -> Result<Game, ReadError> {
    let occupied = discs[0] | discs[1];
    let floating = occupied & !(occupied << 1);
    let mut raised = RULES.cells().filter(|cell| cell.row.level() > 0);
    if let Some(cell) = raised.find(|&cell| floating & bit(cell) != 0) {
        return Err(ReadError::FloatingDisc(cell));
    }
    let [red, yellow] = discs.map(|cells| cells.count_ones() as usize);
    if red != yellow && red != yellow + 1 {
        return Err(ReadError::DiscCount { red, yellow });
    }
    let to_move = red - yellow;
    if Direction::ALL
        .iter()
        .any(|it| it.lines_within(discs[to_move]) != 0)
    {
        return Err(ReadError::PlayedOn(Player::ALL[to_move]));
    }
    let columns = complete(Position::default(), discs, 0, &mut vec![false; SKYLINES]);
    let mut game = Game::new();
    for column in columns.ok_or(ReadError::NoOrder)?.into_iter().rev() {
        game.play(column).or(Err(ReadError::NoOrder))?;
    }
    Ok(game)
}

/// Returns moves that lead from `position` to `discs`, the last one first. `skyline` is the columns'
/// heights as digits in base 7. Each skyline is tried once, which bounds the time.
fn complete(
    position: Position,
    discs: [u128; 2],
    skyline: usize,
    tried: &mut [bool],
) -> Option<Vec<Column>> {
    if position.occupied() == discs[0] | discs[1] {
        return Some(Vec::new());
    }
    if std::mem::replace(&mut tried[skyline], true) {
        return None;
    }
    let mover = position.to_move();
    let fits = |next: &Position| next.discs_of(mover) & !discs[mover as usize] == 0;
    Column::ALL.into_iter().find_map(|column| {
        let step = (RULES.height() + 1).pow(column.index() as u32);
        let next = position.after(column).filter(fits)?;
        let mut columns = complete(next, discs, skyline + step, tried)?;
        columns.push(column);
        Some(columns)
    })
}
