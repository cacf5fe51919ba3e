//! How far a player has come with one puzzle or lesson.

use bevy::prelude::*;
use c4_coach::{Puzzle, Reason, Theme, Verdict};
use c4_engine::{Cell, Column, Game, Status};
use serde::{Deserialize, Serialize};

use crate::game::{Drops, GameEvent, Scene};

/// Which day's puzzle an attempt is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Date {
    pub day: i64,
    /// Whether the puzzle was opened after its day.
    pub is_late: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A puzzle from the collection, with its index there.
    Puzzle(usize),
    /// A position in which the player once went wrong.
    Mistake,
    Lesson(usize),
}

#[derive(Resource)]
pub struct Attempt {
    pub source: Source,
    pub start: Game,
    /// Each correct solution, as the player's moves alternating with the replies.
    pub answers: Vec<Vec<Column>>,
    /// The theme and the grade, if the puzzle is from the collection.
    pub about: Option<(Theme, u8)>,
    /// Which day's puzzle this is, if it is a daily one.
    pub date: Option<Date>,
    pub game: Game,
    pub stage: Stage,
    /// How often a hint has been asked for at this move.
    pub hints: u8,
    /// What was wrong with the last try. The verdict stays in view after the try is taken back.
    pub verdict: Option<Verdict>,
    /// Whether the last try at a lesson was wrong. A lesson answers that with its own idea, and
    /// asks the search for no verdict.
    pub has_missed: bool,
    /// Whether the progress has been told that this attempt succeeded.
    pub is_credited: bool,
    /// How many discs on the board, counting the starting ones, follow a correct solution.
    correct_discs: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    ToMove,
    /// The move was not the answer, and the search has yet to say why.
    Judging,
    /// After a pause, the reply is played, the refutation goes on, or the try is taken back.
    Answering,
    Refuted,
    Solved,
}

impl Attempt {
    pub fn new(source: Source, start: Game, answers: Vec<Vec<Column>>) -> Self {
        Self {
            source,
            game: start.clone(),
            correct_discs: start.discs().len(),
            start,
            answers,
            about: None,
            date: None,
            stage: Stage::ToMove,
            hints: 0,
            verdict: None,
            has_missed: false,
            is_credited: false,
        }
    }

    pub fn of_puzzle(index: usize) -> Option<Self> {
        let puzzle = Puzzle::get(index)?;
        let about = Some((puzzle.theme(), puzzle.grade));
        Some(Self {
            about,
            ..Self::new(Source::Puzzle(index), puzzle.start, vec![puzzle.solution])
        })
    }

    pub fn dated(self, date: Option<Date>) -> Self {
        Self { date, ..self }
    }

    /// Counts the moves of a correct solution that both sides have played so far.
    pub fn moves_found(&self) -> usize {
        self.correct_discs - self.start.discs().len()
    }

    /// Returns the player's own moves: the correct ones, and then any try that is on the board.
    pub fn tries(&self) -> Vec<Column> {
        let discs = self.game.discs().iter().take(self.correct_discs + 1);
        let own = discs.skip(self.start.discs().len()).step_by(2);
        own.map(|disc| disc.cell.column).collect()
    }

    /// Returns the remaining moves of each solution that matches the moves played.
    fn continuations(&self) -> impl Iterator<Item = &[Column]> {
        let played = self.game.discs()[self.start.discs().len()..].iter();
        let played: Vec<_> = played.map(|disc| disc.cell.column).collect();
        self.answers
            .iter()
            .filter_map(move |answer| answer.strip_prefix(&played[..]))
    }

    pub fn next_move(&self) -> Option<Column> {
        self.continuations().next()?.first().copied()
    }

    /// Returns the trap in which a puzzle's solution ends, unless only the last move is left.
    pub fn trap(&self) -> Option<Reason> {
        if self.about.is_none() || self.moves_left() <= 1 {
            return None;
        }
        let mut line = self.game.clone();
        for &column in self.continuations().next()? {
            line.play(column).ok()?;
        }
        Reason::of_trap(&line)
    }

    /// Counts the player's own moves that remain until the end of the solution.
    pub fn moves_left(&self) -> usize {
        self.answers[0].len().div_ceil(2) - self.moves_found() / 2
    }

    /// Returns the cell of a try that is known to be wrong, while its disc is on the board.
    pub fn wrong_cell(&self) -> Option<Cell> {
        let tried = self.game.discs().get(self.correct_discs)?;
        matches!(self.stage, Stage::Answering | Stage::Refuted).then_some(tried.cell)
    }

    pub fn refutation(&self) -> Option<&Reason> {
        match &self.verdict {
            Some(Verdict::Wrong(reason)) if self.wrong_cell().is_some() => Some(reason),
            _ => None,
        }
    }

    pub fn play(&mut self, column: Column) -> GameEvent {
        let accepted = match self.game.play(column) {
            Ok(accepted) => accepted,
            Err(refusal) => return GameEvent::Refused(refusal),
        };
        (self.verdict, self.hints, self.has_missed) = (None, 0, false);
        let is_right = self.continuations().next().is_some();
        self.correct_discs += usize::from(is_right);
        self.stage = match self.next_move() {
            // Any winning move solves the puzzle, since there may be more than one.
            _ if matches!(accepted.status, Status::Won(_)) => Stage::Solved,
            Some(_) => Stage::Answering,
            None if is_right => Stage::Solved,
            None if matches!(self.source, Source::Lesson(_)) => {
                self.has_missed = true;
                Stage::Answering
            }
            None => Stage::Judging,
        };
        GameEvent::Moved(accepted)
    }

    pub fn judge(&mut self, verdict: Verdict) {
        // A past mistake asks for just one good move, so any move that is no mistake solves it.
        let is_good = self.source == Source::Mistake && !verdict.is_mistake(&self.start);
        self.stage = if is_good {
            Stage::Solved
        } else {
            Stage::Answering
        };
        self.verdict = Some(verdict).filter(|_| !is_good);
    }

    /// Responds to the player's move: plays the reply or the refutation's next move, or takes back
    /// a try that has no refutation.
    pub fn answer(&mut self) -> Vec<GameEvent> {
        let count = self.game.discs().len();
        let column = match self.refutation() {
            Some(reason) => {
                let end = reason.shown_at.max(self.correct_discs + 2);
                let next = reason.line.discs().get(count).filter(|_| count < end);
                let next = next.map(|disc| disc.cell.column);
                self.stage = if count + 1 < end && next.is_some() {
                    Stage::Answering
                } else {
                    Stage::Refuted
                };
                next
            }
            None if self.wrong_cell().is_some() => return self.take_back_try(),
            None => {
                (self.stage, self.correct_discs) = (Stage::ToMove, count + 1);
                self.next_move()
            }
        };
        let played = column.and_then(|column| self.game.play(column).ok());
        played.map(GameEvent::Moved).into_iter().collect()
    }

    pub fn take_back_try(&mut self) -> Vec<GameEvent> {
        self.stage = Stage::ToMove;
        let discs =
            (self.correct_discs..self.game.discs().len()).filter_map(|_| self.game.take_back());
        discs.map(GameEvent::TakenBack).collect()
    }

    /// Takes back a wrong try or, if there is none, the last correct move and its reply.
    pub fn take_back_turn(&mut self) -> Vec<GameEvent> {
        let has_try = self.game.discs().len() > self.correct_discs;
        let found = self.moves_found();
        self.take_back_to(if has_try {
            found
        } else {
            found.saturating_sub(1) / 2 * 2
        })
    }

    pub fn take_back_to(&mut self, moves: usize) -> Vec<GameEvent> {
        (self.verdict, self.hints, self.has_missed) = (None, 0, false);
        self.correct_discs = self.start.discs().len() + moves;
        self.take_back_try()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            game: self.game.clone(),
            invented: self.start.history().len(),
            drops: if self.stage == Stage::Solved {
                Drops::Closed
            } else {
                Drops::Open
            },
            is_defeat: self.stage != Stage::Solved,
            ..default()
        }
    }
}
