//! What a line of input asks for.

use c4_engine::{Game, Position, Status};

use crate::lines::{LIMIT, Line};

pub struct Request {
    /// As they were written, but for spaces, so that a caller can match the answer to its question.
    pub moves: String,
    pub position: Position,
}

impl Request {
    /// `None` for a blank line. The error says why the line is refused.
    pub fn read(line: &Line) -> Result<Option<Self>, String> {
        let Line::Text(text) = line else {
            return Err(format!("It is longer than {LIMIT} bytes."));
        };
        if text.contains('\0') {
            return Err("It has a zero byte, as UTF-16 does. Please use UTF-8.".into());
        }
        // All but the first of its positions would be ignored without a word.
        if text.contains('\r') {
            return Err("It has a lone carriage return. Please end lines with LF or CRLF.".into());
        }
        let Some(moves) = moves_in(text) else {
            return Ok(None);
        };
        let game = moves.parse::<Game>().map_err(|error| error.to_string())?;
        // In a spreadsheet's `4453,-2` the score would pass for a move.
        let fields = || moves.split(',').filter(|field| !field.is_empty());
        if fields().count() > 1 && fields().any(|field| field.chars().count() > 1) {
            return Err(
                "Its comma could start a move or a score. Put a space before a score.".into(),
            );
        }
        match game.status() {
            Status::Won(winner) => Err(format!("The game is over: {winner} has won.")),
            _ => Ok(Some(Self {
                moves,
                position: game.position(),
            })),
        }
    }
}

/// The first word, or all the words from it on that are one move each.
fn moves_in(line: &str) -> Option<String> {
    let words: Vec<_> = line.split_whitespace().collect();
    let is_one_move = |word: &&str| {
        let digits = word.strip_suffix(',').unwrap_or(word);
        matches!(digits.as_bytes(), [b'1'..=b'9'])
    };
    let spaced = words.iter().copied().take_while(is_one_move).count();
    match words[..] {
        // These are one move and its true score, as this command prints them.
        [first @ ("1" | "7"), "1" | "2"] | [first @ ("2" | "6"), "1"] => Some(first.into()),
        _ if spaced > 1 => Some(words[..spaced].concat().replace(',', "")),
        _ => words.first().map(|&first| first.into()),
    }
}
