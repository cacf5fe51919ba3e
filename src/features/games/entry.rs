//! One finished game as the line of text in which it is stored:
//!
//! `2026-12-26 14:03:59 | Ana | [level 4] | 1-0 | 4455667`

use std::fmt;

use c4_coach::Level;
use c4_engine::{Game, Player, Status};
use c4_protocol::clean_name;

use super::export;
use crate::{
    game::{Sitter, Strength},
    ui::Words,
};

/// Stands in for the date of a game that was saved before dates were stored.
pub const NO_DATE: &str = "-";
const RESULTS: [(&str, Status); 3] = [
    ("1-0", Status::Won(Player::Red)),
    ("0-1", Status::Won(Player::Yellow)),
    ("draw", Status::Draw),
];
const HOUSE_BLEND: &str = "[house blend]";

/// The fields of a line other than its moves, which are left out because they are slow to parse.
pub struct Heading {
    /// When the game ended, in local time.
    pub time: String,
    /// Red comes first, then Yellow.
    pub players: [Sitter; 2],
    pub result: Status,
}

pub struct Entry {
    pub heading: Heading,
    pub game: Game,
}

impl Heading {
    /// Parses the heading, and returns it with the unparsed moves. A tab also separates fields,
    /// because a spreadsheet saves tabs in place of the bars.
    pub fn read(line: &str) -> Option<(Self, &str)> {
        let fields: Vec<_> = line.splitn(5, ['|', '\t']).map(str::trim).collect();
        let [time, red, yellow, result, moves] = fields[..] else {
            return None;
        };
        let is_time = time.len() <= 19
            && time
                .chars()
                .all(|sign| sign.is_ascii_digit() || "-: ".contains(sign));
        let heading = Self {
            time: is_time.then_some(time)?.into(),
            players: [red, yellow].map(read_sitter),
            result: read_result(result)?,
        };
        Some((heading, moves))
    }
}

/// Reads a result as either the stored list or the export spells it.
pub fn read_result(text: &str) -> Option<Status> {
    let text = text.to_lowercase().replace('–', "-");
    let mut results = RESULTS.into_iter().chain(export::RESULTS);
    results.find_map(|(word, status)| (word == text).then_some(status))
}

pub fn write_sitter(sitter: &Sitter) -> String {
    match sitter {
        Sitter::Tea(Strength::Fixed(level)) => format!("[level {level}]"),
        Sitter::Tea(Strength::Adaptive) => HOUSE_BLEND.into(),
        Sitter::Person(name) => name.trim().replace('|', "¦"),
    }
}

pub fn read_sitter(text: &str) -> Sitter {
    let token = text.to_lowercase();
    let level = token
        .strip_prefix("[level ")
        .and_then(|rest| rest.strip_suffix(']')?.parse::<Level>().ok());
    match level {
        Some(level) => Sitter::Tea(Strength::Fixed(level)),
        None if token == HOUSE_BLEND => Sitter::Tea(Strength::Adaptive),
        None => Sitter::Person(clean_name(text)),
    }
}

impl Entry {
    /// Parses a stored line. An error is a translated sentence that names the cause.
    pub fn read(line: &str, words: &Words) -> Result<Self, String> {
        let (heading, moves) = Heading::read(line).ok_or_else(|| words.get("not-a-game-line"))?;
        Self::new(heading, moves, words)
    }

    pub fn new(heading: Heading, moves: &str, words: &Words) -> Result<Self, String> {
        let game = moves
            .parse::<Game>()
            .map_err(|error| words.notation_error(error))?;
        // An unfinished game may have a winner, by resignation or on time, but cannot be a draw.
        match game.status() {
            status if status.is_over() && status != heading.result => {
                Err(words.get("wrong-result"))
            }
            Status::Turn(_) if heading.result == Status::Draw => Err(words.get("wrong-result")),
            _ => Ok(Self { heading, game }),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Heading {
            time,
            players,
            result,
        } = &self.heading;
        let [red, yellow] = players.each_ref().map(write_sitter);
        let result = RESULTS
            .iter()
            .find(|(_, status)| status == result)
            .map_or("", |(text, _)| text);
        write!(out, "{time} | {red} | {yellow} | {result} | {}", self.game)
    }
}
