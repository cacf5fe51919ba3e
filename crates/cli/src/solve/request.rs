//! What a line of input asks for.

use c4_engine::{Game, Position, Status};

use crate::lines::{LIMIT, Line};

pub struct Request<'a> {
    /// As they were written, so that a caller can match the answer to its question.
    pub moves: &'a str,
    pub position: Position,
}

impl<'a> Request<'a> {
    /// `None` for a blank line. The error says why the line is refused.
    pub fn read(line: &'a Line) -> Result<Option<Self>, String> {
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
        let Some(moves) = text.split_whitespace().next() else {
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
