//! Where a study stands: a place in the game, or in a line that is being tried.

use bevy::prelude::*;
use c4_coach::{Answer, Mistake};
use c4_engine::{Column, Game, Refusal, Score};

#[derive(Resource)]
pub struct Study {
    pub game: Game,
    /// How many discs are shown, of the line if there is one.
    pub at: usize,
    pub line: Option<Line>,
    pub overlay: Overlay,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// From Red's side: before any move, then after each. Empty until known.
    pub scores: Vec<Score>,
    pub is_reviewed: bool,
    /// The position whose columns were last asked about, and the answers.
    pub outcomes: (Game, Vec<Answer>),
    /// A link or moves, on their way to being opened.
    pub typed: String,
    /// Until the player moves the view, it winds back to the mistake that decided the game.
    is_seeking: bool,
}

pub struct Line {
    /// From the empty board.
    pub game: Game,
    /// The place in the game that it returns to.
    from: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    None,
    Outcomes,
    Threats,
}

impl Study {
    pub fn new(game: Game) -> Self {
        Self {
            at: game.discs().len(),
            is_seeking: game.status().is_over(),
            game,
            line: None,
            overlay: Overlay::None,
            mistakes: Vec::new(),
            scores: Vec::new(),
            is_reviewed: false,
            outcomes: default(),
            typed: String::new(),
        }
    }

    pub fn followed(&self) -> &Game {
        self.line.as_ref().map_or(&self.game, |line| &line.game)
    }

    pub fn shown(&self) -> Game {
        self.followed().first_moves(self.at)
    }

    /// Of the game's move that was shown last.
    pub fn mistake(&self) -> Option<&Mistake> {
        let mut mistakes = self.mistakes.iter().filter(|_| self.line.is_none());
        mistakes.find(|mistake| mistake.index + 1 == self.at)
    }

    /// The place after the next one, going round.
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
        self.at = place.min(self.game.discs().len());
    }

    /// Stepping back to where a line left the game ends that line.
    pub fn step(&mut self, moves: isize) {
        self.is_seeking = false;
        self.at = self
            .at
            .saturating_add_signed(moves)
            .min(self.followed().discs().len());
        if moves < 0 && self.game.discs().starts_with(self.shown().discs()) {
            self.line = None;
        }
    }

    pub fn follow(&mut self, game: Game, at: usize) {
        let from = self.place_in_game();
        (self.line, self.at, self.is_seeking) = (Some(Line { game, from }), at, false);
    }

    /// For whichever side is to move.
    pub fn play(&mut self, column: Column) -> Result<(), Refusal> {
        let mut game = self.shown();
        game.play(column)?;
        if self.game.discs().starts_with(game.discs()) {
            self.go_to(self.at + 1);
        } else if self.followed().discs().starts_with(game.discs()) {
            self.step(1);
        } else {
            self.follow(game, self.at + 1);
        }
        Ok(())
    }

    pub fn learn(&mut self, answer: &Answer) {
        match answer {
            Answer::Mistake(mistake) => {
                if let Err(place) = self
                    .mistakes
                    .binary_search_by_key(&mistake.index, |known| known.index)
                {
                    self.mistakes.insert(place, mistake.clone());
                    if self.is_seeking {
                        self.at = mistake.index + 1;
                    }
                }
            }
            // All from the last mistake back to the deciding one have come before this.
            Answer::Progress { .. } => self.is_seeking = false,
            Answer::Review(review) => self.scores.clone_from(&review.scores),
            _ => {}
        }
    }
}
