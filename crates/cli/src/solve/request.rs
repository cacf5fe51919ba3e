//! Parses one line of the input of `c4 solve`.

use c4_engine::{Position, ReadError, Reader, Rules, Status};

use crate::lines::{LIMIT, Line};

pub struct Request {
    /// The answer starts with this text: the moves as one run, or a diagram as it was written.
    pub moves: String,
    pub position: Position,
}

impl Request {
    /// Parses `line`, and returns `None` if it is blank. The error says why the line is refused.
    pub fn read(line: &Line) -> Result<Option<Self>, String> {
        let Line::Text(text) = line else {
            return Err(format!("It is longer than {LIMIT} bytes."));
        };
        if text.contains('\0') {
            return Err("It has a zero byte, as UTF-16 does. Please use UTF-8.".into());
        }
        // With lone carriage returns as line ends, every position after the first would be silently
        // ignored.
        if text.contains('\r') {
            return Err("It has a lone carriage return. Please end lines with LF or CRLF.".into());
        }
        if text.is_empty() {
            return Ok(None);
        }
        let reader = Reader {
            expects_score: true,
            ..Reader::default()
        };
        let reading = reader.read(text).map_err(|error| match error {
            ReadError::MoveOrScore if text.contains(',') => {
                "Its comma could start a move or a score. Put a space before a score.".into()
            }
            _ => error.to_string(),
        })?;
        let game = reading.game;
        if game.rules().has_pops() {
            return Err("PopOut has no scores, because its discs never run out.".into());
        }
        if let Status::Won(winner) = game.status() {
            return Err(format!("The game is over: {winner} has won."));
        }
        let moves = match game.discs() {
            _ if reading.is_order_invented => text.clone(),
            [] if game.rules() == Rules::CLASSIC => "-".into(),
            _ => game.to_string(),
        };
        Ok(Some(Self {
            moves,
            position: game.position(),
        }))
    }
}
