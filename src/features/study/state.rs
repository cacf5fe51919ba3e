//! The state of a study: a place in the game, or in a variation (a line) that is being tried.

use std::time::Duration;

use bevy::prelude::*;
use c4_coach::{Answer, Mistake, Reason, Theme, Verdict, Worth};
use c4_engine::{Game, Move, Refusal};
use c4_plans::Plan;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Forfeit, Origin, Scene, Sitter},
    shared::StudyGame,
};

#[derive(Resource)]
pub struct Study {
    pub game: Game,
    /// Who played Red and Yellow, if that is known.
    pub players: Option<[Sitter; 2]>,
    pub forfeit: Option<Forfeit>,
    pub origin: Origin,
    /// This many of the first moves are a fair start or were invented, and are not studied.
    pub given: usize,
    /// The trap that ended the game, if one did.
    trap: Option<Reason>,
    /// How many moves are shown, counted in `line` if there is one and otherwise in `game`.
    pub at: usize,
    pub line: Option<Line>,
    pub overlay: Overlay,
    /// The mistakes found so far, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// The score from Red's side before any move and after each. The list is empty until reviewed.
    pub scores: Vec<Worth>,
    pub is_reviewed: bool,
    /// The position whose columns were last asked about, and the answers.
    pub outcomes: (Game, Vec<Answer>),
    /// The link or moves typed into the field on the study's page.
    pub typed: String,
    /// Whether the view has yet to jump to the place that the review can best explain. Any
    /// navigation by the player stops this.
    pub is_seeking: bool,
    /// When the line's next move is due on the real clock, while the line plays by itself.
    pub next_move_at: Option<Duration>,
    /// The last try that was judged, and the verdict on it.
    pub judged: Option<(Game, Verdict)>,
    /// Each position that has been searched for a plan, with what was found.
    pub plans: Vec<(Game, Option<Plan>)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// All of the line's moves, starting from the empty board.
    #[serde(with = "c4_protocol::wire::moves")]
    pub game: Game,
    /// The place in the studied game to return to when the line ends.
    from: usize,
    /// Whether the line looks for a better move than the one that led to `from`.
    #[serde(default)]
    is_retry: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overlay {
    None,
    Outcomes,
    Threats,
}

impl Study {
    pub fn new(
        StudyGame {
            game,
            players,
            forfeit,
            origin,
            given,
        }: StudyGame,
    ) -> Self {
        Self {
            at: game.history().len(),
            is_seeking: game.status().is_over(),
            trap: Reason::of_trap(&game),
            given: given.min(game.history().len()),
            game,
            players,
            forfeit,
            origin,
            next_move_at: None,
            judged: None,
            plans: Vec::new(),
            line: None,
            overlay: Overlay::None,
            mistakes: Vec::new(),
            scores: Vec::new(),
            is_reviewed: false,
            outcomes: default(),
            typed: String::new(),
        }
    }

    /// Returns whether only a position is studied. Its moves were invented, so none is shown or
    /// blamed.
    pub fn is_position(&self) -> bool {
        self.origin == Origin::SetUp && self.players.is_none()
    }

    pub fn first_place(&self) -> usize {
        match self.is_position() {
            true => self.game.history().len(),
            false => self.given,
        }
    }

    pub fn followed(&self) -> &Game {
        self.line.as_ref().map_or(&self.game, |line| &line.game)
    }

    pub fn shown(&self) -> Game {
        self.followed().first_moves(self.at)
    }

    pub fn scene(&self) -> Scene {
        Scene {
            game: self.shown(),
            given: self.given,
            players: self.players.clone(),
            ..default()
        }
    }

    /// Returns the mistake that the last shown move made or, in a line, the one that it began at.
    pub fn mistake(&self) -> Option<&Mistake> {
        let mut mistakes = self.mistakes.iter();
        mistakes.find(|mistake| mistake.index + 1 == self.place_in_game())
    }

    /// Returns the trap that ended the game, if the board shows it.
    pub fn trap(&self) -> Option<&Reason> {
        let trap = self.trap.as_ref()?;
        (trap.shown_at == self.at && self.line.is_none() && !self.is_position()).then_some(trap)
    }

    /// Returns the place just after the last move that changed the outcome.
    pub fn deciding_place(&self) -> Option<usize> {
        let mut mistakes = self.mistakes.iter();
        Some(mistakes.rfind(|mistake| mistake.changes_outcome())?.index + 1)
    }

    /// Returns the game before the mistake that is being tried again.
    pub fn retried(&self) -> Option<Game> {
        let line = self.line.as_ref().filter(|line| line.is_retry)?;
        Some(self.game.first_moves(line.from.saturating_sub(1)))
    }

    /// Returns the game with the new try at a mistake, while that try is on the board.
    pub fn tried(&self) -> Option<Game> {
        (self.retried()?.history().len() < self.at).then(|| self.shown())
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        let (game, verdict) = self.judged.as_ref()?;
        (*game == self.tried()?).then_some(verdict)
    }

    /// Returns the place just after the next mistake, wrapping around to the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let mut places = self.mistakes.iter().map(|mistake| mistake.index + 1);
        let here = self.place_in_game();
        let next = places.clone().find(|&place| place > here).or(places.next());
        next.filter(|&place| place != here || self.line.is_some())
    }

    pub fn place_in_game(&self) -> usize {
        self.line.as_ref().map_or(self.at, |line| line.from)
    }

    pub fn knows_outcomes(&self, shown: &Game) -> bool {
        self.outcomes.0 == *shown && self.outcomes.1.last() == Some(&Answer::Done)
    }

    pub fn go_to(&mut self, place: usize) {
        (self.line, self.is_seeking) = (None, false);
        self.at = place.clamp(self.first_place(), self.game.history().len());
    }

    /// Steps forwards or backwards. Stepping back to where a line left the game ends that line.
    pub fn step(&mut self, moves: isize) {
        if moves < 0 && self.tried().is_some() {
            return self.retry();
        }
        self.is_seeking = false;
        self.at = self
            .at
            .saturating_add_signed(moves)
            .max(self.first_place())
            .min(self.followed().history().len());
        if moves < 0 && self.game.continues(&self.shown()) {
            self.line = None;
        }
    }

    pub fn follow(&mut self, game: Game, at: usize) {
        self.begin_line(game, at, false);
    }

    /// Takes back the mistake at this place, and has the next move judged.
    pub fn retry(&mut self) {
        let at = self.place_in_game().saturating_sub(1);
        self.begin_line(self.game.first_moves(at), at, true);
    }

    fn begin_line(&mut self, game: Game, at: usize, is_retry: bool) {
        let from = self.place_in_game();
        self.line = Some(Line {
            game,
            from,
            is_retry,
        });
        (self.at, self.is_seeking) = (at, false);
    }

    /// Plays for the side to move. A move that leaves the game or the current line starts a new
    /// line, and a move after a wrong try at a mistake is the next try.
    pub fn play(&mut self, next: Move) -> Result<(), Refusal> {
        if let (Some(verdict), Some(before)) = (self.verdict(), self.retried())
            && verdict.is_mistake(&before)
        {
            self.retry();
        }
        let mut game = self.shown();
        game.play(next)?;
        if self.retried().is_some() && self.tried().is_none() {
            self.begin_line(game, self.at + 1, true);
        } else if self.game.continues(&game) {
            self.go_to(self.at + 1);
        } else if self.followed().continues(&game) {
            self.step(1);
        } else {
            self.follow(game, self.at + 1);
        }
        Ok(())
    }

    /// Takes in an answer of the search, which reports the mistakes from the end of the game back.
    /// The view jumps to the loser's last mistake that has a pattern to show, or else to the trap
    /// that ended the game, or else to the deciding move.
    pub fn learn(&mut self, answer: &Answer) {
        match answer {
            Answer::Mistake(mistake) if mistake.index >= self.given => {
                if let Err(place) = self
                    .mistakes
                    .binary_search_by_key(&mistake.index, |known| known.index)
                {
                    self.mistakes.insert(place, mistake.clone());
                }
                let mover = self.game.history()[mistake.index].player();
                if self.is_seeking
                    && mistake.reason.theme != Theme::BestPlay
                    && self.game.position().winner() != Some(mover)
                {
                    self.go_to(mistake.index + 1);
                }
            }
            // The search reports every mistake back to the deciding one before any progress.
            Answer::Progress { .. } if self.is_seeking => {
                let trap = self.trap.as_ref().map(|trap| trap.shown_at);
                self.go_to(trap.or(self.deciding_place()).unwrap_or(self.at));
            }
            Answer::Review(review) => self.scores.clone_from(&review.scores),
            _ => {}
        }
    }
}
