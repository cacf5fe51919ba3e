//! What has gone wrong, in the player's language.

use c4_engine::{NotationError, ReadError, Refusal};

use super::Words;
use crate::storage::{Fault, Trouble};

/// A cause is cut to this many characters, because it may quote a long file.
const LONGEST_CAUSE: usize = 180;
/// Only this many of a file's mistakes are listed, because more would bury the first.
const MOST_MISTAKES_SHOWN: usize = 2;

impl Words {
    pub fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::ColumnFull(column) => self.about_column("column-full", column),
            Refusal::NoSuchColumn { number, width } => self.with(
                "no-such-column",
                [("column", number.into()), ("width", width.into())],
            ),
            Refusal::NotPopOut => self.get("not-popout"),
            Refusal::NothingToPop(column) => self.about_column("nothing-to-pop", column),
            Refusal::BoardNotFull => self.get("board-not-full"),
            Refusal::NotYourTurn => self.get("not-your-turn"),
            Refusal::GameOver => self.get("game-over"),
            other => other.to_string(),
        }
    }

    pub fn notation_error(&self, error: NotationError) -> String {
        let (place, reason) = match error {
            NotationError::Refused { place, refusal } => (place, self.refusal(refusal)),
            NotationError::Board(_) => return self.get("no-such-board"),
            NotationError::NotAColumn {
                place,
                found,
                width,
            } => {
                let found = ("found", format!("{found:?}").into());
                (
                    place,
                    self.with("not-a-column", [found, ("width", width.into())]),
                )
            }
            other => return other.to_string(),
        };
        self.with(
            "bad-move",
            [("place", place.into()), ("reason", reason.into())],
        )
    }

    pub fn read_error(&self, error: ReadError) -> String {
        match error {
            ReadError::Empty => self.get("nothing-to-open"),
            ReadError::TooLarge => self.get("too-large"),
            ReadError::NoGame => self.get("link-without-game"),
            ReadError::SeveralGames => self.get("several-games"),
            ReadError::UnknownLabel => self.get("unknown-label"),
            ReadError::MoveOrScore => self.get("move-or-score"),
            ReadError::UnknownBoard => self.get("unknown-board"),
            ReadError::Moves(error) => self.notation_error(error),
            ReadError::CountsFromZero { width } => {
                self.with("counts-from-zero", [("width", width.into())])
            }
            ReadError::WrongRow { place, landed } => self.with(
                "wrong-row",
                [("place", place.into()), ("cell", landed.to_string().into())],
            ),
            ReadError::Misnumbered(number) => self.with("misnumbered", [("number", number.into())]),
            ReadError::DiagramSize => self.get("diagram-size"),
            ReadError::NotADisc(found) => {
                self.with("not-a-disc", [("found", format!("{found:?}").into())])
            }
            ReadError::FloatingDisc(cell) => self.about_column("floating-disc", cell.column),
            ReadError::DiscCount { red, yellow } => self.with(
                "disc-count",
                [("red", red.into()), ("yellow", yellow.into())],
            ),
            ReadError::PlayedOn(player) => self.about_player("played-on", player),
            ReadError::NoOrder => self.get("no-order"),
            other => other.to_string(),
        }
    }

    pub fn fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::TooLarge => self.get("too-large"),
            Fault::Newer => self.get("newer-file"),
            Fault::AtLine(line, cause) => {
                self.with(
                    "at-line",
                    [("line", line.into()), ("cause", short(cause).into())],
                ) + "."
            }
            Fault::Other(cause) => short(cause) + ".",
        }
    }

    pub fn trouble(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::NotSaved(cause) => self.with("not-saved", [("cause", short(cause).into())]),
            Trouble::SavingBlocked => self.get("saving-blocked"),
            Trouble::Unreadable {
                name,
                fault,
                kept_as,
            } => {
                let what = [("file", name.into()), ("cause", self.fault(fault).into())];
                let fate = match kept_as {
                    Some(new_name) => self.with("kept-aside", [("file", new_name.into())]),
                    None => self.get("left-alone"),
                };
                format!("{} {fate}", self.with("unreadable", what))
            }
            Trouble::Mistakes(name, mistakes) => {
                let (shown, more) = mistakes.split_at(mistakes.len().min(MOST_MISTAKES_SHOWN));
                let mut causes: Vec<_> = shown.iter().map(|fault| self.fault(fault)).collect();
                if !more.is_empty() {
                    causes.push(self.with("more-mistakes", [("count", more.len().into())]));
                }
                let what = [("file", name.into()), ("cause", causes.join(" ").into())];
                self.with("mistake-in-file", what)
            }
        }
    }
}

/// Puts a cause on one line, with no full stop. A long one is cut after a whole word.
fn short(cause: &str) -> String {
    let mut line = cause.replace(char::is_control, " ");
    if let Some((limit, _)) = line.char_indices().nth(LONGEST_CAUSE) {
        line.replace_range(line[..limit].rfind(' ').unwrap_or(limit).., "…");
    }
    line.trim_end_matches(['.', '。']).into()
}
