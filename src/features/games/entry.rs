//! One finished game as the line of text in which it is stored:
//!
//! `2026-12-26 14:03:59 | Ana | [level 4] | 1-0 | 4455667 | position #5f0c…`
//!
//! The last field, with the notes and the round's identity, is optional.

use std::fmt;

use c4_coach::Level;
use c4_engine::{Game, Player, Status};
use c4_protocol::clean_name;

use crate::{
    game::{Cause, Forfeit, Origin, Sitter, Strength},
    shared::StudyGame,
    ui::Words,
};

/// Stands in for the date of a game that was saved before dates were stored.
pub const NO_DATE: &str = "-";
const RESULTS: [(&str, Status); 3] = [
    ("1-0", Status::Won(Player::Red)),
    ("0-1", Status::Won(Player::Yellow)),
    ("draw", Status::Draw),
];
/// The export spells results as words, because a spreadsheet would turn `1-0` into a date.
pub const EXPORTED_RESULTS: [(&str, Status); 3] = [
    ("red", Status::Won(Player::Red)),
    ("yellow", Status::Won(Player::Yellow)),
    ("draw", Status::Draw),
];
const HOUSE_BLEND: &str = "[house blend]";
/// This sign comes before the identity of the round that a line records.
pub const ID_MARK: char = '#';
const FROM_POSITION: &str = "position";
/// This prefix comes before the number of first moves that were invented to reach a position.
const INVENTED: &str = "set-up-";
const FAIR_START: &str = "fair";
const CAUSES: [(&str, Cause); 2] = [("time", Cause::Time), ("resigned", Cause::Resignation)];

/// What is known of a game beside its players, its moves and its result.
#[derive(Clone, Copy)]
pub struct Notes {
    /// Whether the game came from a link, pasted moves or a studied position, or a seat changed
    /// hands in mid-game. A fair start does not count as such.
    pub began_from_position: bool,
    pub invented: usize,
    pub is_fair_start: bool,
    pub forfeit: Option<Cause>,
}

impl Notes {
    pub fn read(text: &str) -> Self {
        let has = |word: &str| {
            text.split(' ')
                .any(|other| other.eq_ignore_ascii_case(word))
        };
        let count = |word: &str| word.strip_prefix(INVENTED)?.parse().ok();
        Self {
            began_from_position: has(FROM_POSITION),
            invented: text.split(' ').find_map(count).unwrap_or(0),
            is_fair_start: has(FAIR_START),
            forfeit: CAUSES
                .into_iter()
                .find_map(|(word, cause)| has(word).then_some(cause)),
        }
    }

    pub fn write(self) -> String {
        let causes = CAUSES
            .into_iter()
            .filter(|&(_, cause)| Some(cause) == self.forfeit);
        let invented = format!("{INVENTED}{}", self.invented);
        let start = [
            self.began_from_position.then_some(FROM_POSITION),
            (self.invented > 0).then_some(&*invented),
            self.is_fair_start.then_some(FAIR_START),
        ];
        Vec::from_iter(
            start
                .into_iter()
                .flatten()
                .chain(causes.map(|(word, _)| word)),
        )
        .join(" ")
    }
}

/// Returns a stored line without its round's identity, as an import of the same game would give it.
pub fn without_id(line: &str) -> &str {
    match line.rsplit_once(ID_MARK) {
        Some((rest, id)) if !id.contains('|') => rest.trim_end_matches([' ', '|']),
        _ => line,
    }
}

/// The fields of a line other than its moves, which are left out because they are slow to parse.
pub struct Heading {
    /// When the game ended, in local time.
    pub time: String,
    /// Red comes first, then Yellow.
    pub players: [Sitter; 2],
    pub result: Status,
    pub notes: Notes,
}

pub struct Entry {
    pub heading: Heading,
    pub game: Game,
}

impl Heading {
    /// Parses the heading, and returns it with the unparsed moves. A tab also separates fields,
    /// because a spreadsheet saves tabs in place of the bars.
    pub fn read(line: &str) -> Option<(Self, &str)> {
        let fields: Vec<_> = line.splitn(6, ['|', '\t']).map(str::trim).collect();
        let [time, red, yellow, result, moves, ..] = fields[..] else {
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
            notes: Notes::read(fields.get(5).unwrap_or(&"")),
        };
        Some((heading, moves))
    }
}

/// Reads a result as either the stored list or the export spells it.
pub fn read_result(text: &str) -> Option<Status> {
    let text = text.to_lowercase().replace('–', "-");
    let mut results = RESULTS.into_iter().chain(EXPORTED_RESULTS);
    results.find_map(|(word, status)| (word == text).then_some(status))
}

pub fn write_sitter(sitter: &Sitter) -> String {
    match sitter {
        Sitter::Tea(Strength::Fixed(level)) => format!("[level {level}]"),
        Sitter::Tea(Strength::Adaptive) => HOUSE_BLEND.into(),
        // A name in brackets would be read back as a tea, so its bracket is stored as a wide one.
        Sitter::Person(name) => name.trim().replace('|', "¦").replace('[', "［"),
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
        None => Sitter::Person(clean_name(&text.replace('［', "["))),
    }
}

impl Entry {
    /// Parses a stored line. An error is a translated sentence that names the cause.
    pub fn read(line: &str, words: &Words) -> Result<Self, String> {
        let (heading, moves) = Heading::read(line).ok_or_else(|| words.get("not-a-game-line"))?;
        Self::new(heading, moves, words)
    }

    pub fn to_study(&self) -> StudyGame {
        let loser = match self.heading.result {
            Status::Won(winner) => Some(winner.opponent()),
            _ => None,
        };
        let forfeit = self.heading.notes.forfeit.zip(loser);
        StudyGame {
            game: self.game.clone(),
            given: match self.heading.notes.is_fair_start {
                true => Game::FAIR_START_DISCS,
                false => self.heading.notes.invented,
            },
            players: Some(self.heading.players.clone()),
            forfeit: forfeit.map(|(cause, loser)| Forfeit::new(cause, loser)),
            origin: match self.heading.notes.began_from_position {
                true => Origin::SetUp,
                false => Origin::Played,
            },
        }
    }

    /// Returns the stored line, with `key` after the notes.
    pub fn line_with(&self, key: &str) -> String {
        let bar = if self.heading.notes.write().is_empty() {
            " |"
        } else {
            ""
        };
        format!("{self}{bar} {key}")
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
            notes,
        } = &self.heading;
        let [red, yellow] = players.each_ref().map(write_sitter);
        let result = RESULTS
            .iter()
            .find(|(_, status)| status == result)
            .map_or("", |(text, _)| text);
        write!(out, "{time} | {red} | {yellow} | {result} | {}", self.game)?;
        match notes.write() {
            notes if notes.is_empty() => Ok(()),
            notes => write!(out, " | {notes}"),
        }
    }
}
