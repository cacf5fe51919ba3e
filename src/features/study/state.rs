//! The state of a study: a place in the game, or in a variation (a line) that is being tried.

use bevy::prelude::*;
use c4_coach::{Answer, Mistake};
use c4_engine::{Column, Game, Refusal, Score};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Forfeit, Scene, Sitter},
    shared::StudyGame,
};

#[derive(Resource)]
pub struct Study {
    pub game: Game,
    /// Who played Red and Yellow, if that is known.
    pub players: Option<[Sitter; 2]>,
    pub forfeit: Option<Forfeit>,
    /// How many discs are shown, counted in `line` if there is one and otherwise in `game`.
    pub at: usize,
    pub line: Option<Line>,
    pub overlay: Overlay,
    /// The mistakes found so far, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// The score from Red's side before any move and after each. The list is empty until reviewed.
    pub scores: Vec<Score>,
    pub is_reviewed: bool,
    /// The position whose columns were last asked about, and the answers.
    pub outcomes: (Game, Vec<Answer>),
    /// The link or moves typed into the field on the study's page.
    pub typed: String,
    /// Whether the view still jumps back to each mistake found, until it reaches the one that
    /// decided the game. Any navigation by the player stops this.
    pub is_seeking: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// All of the line's moves, starting from the empty board.
    #[serde(with = "c4_protocol::wire::moves")]
    pub game: Game,
    /// The place in the studied game to return to when the line ends.
    from: usize,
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
        }: StudyGame,
    ) -> Self {
        Self {
            at: game.discs().len(),
            is_seeking: game.status().is_over(),
            game,
            players,
            forfeit,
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

    pub fn scene(&self) -> Scene {
        Scene {
            game: self.shown(),
            players: self.players.clone(),
            ..default()
        }
    }

    /// Returns the mistake that the last shown move made, if any. A line has no mistakes.
    pub fn mistake(&self) -> Option<&Mistake> {
        let mut mistakes = self.mistakes.iter().filter(|_| self.line.is_none());
        mistakes.find(|mistake| mistake.index + 1 == self.at)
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
        self.at = place.min(self.game.discs().len());
    }

    /// Steps forwards or backwards. Stepping back to where a line left the game ends that line.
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

    /// Plays for the side to move. A move that leaves the game or the current line starts a new
    /// line.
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
            // The search reports every mistake back to the deciding one before any progress.
            Answer::Progress { .. } => self.is_seeking = false,
            Answer::Review(review) => self.scores.clone_from(&review.scores),
            _ => {}
        }
    }
}
