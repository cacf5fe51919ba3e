//! How far a player has come with one puzzle.

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::{Column, Game, Status};

use crate::{
    game::{GameEvent, Scene},
    table::Clue,
    ui::Words,
};

#[derive(Resource)]
pub struct Attempt {
    pub index: usize,
    pub puzzle: Puzzle,
    game: Game,
    /// How often a hint has been asked for at this move.
    pub hints: u8,
    /// Of the player's last move, even once it has been taken back.
    pub was_wrong: bool,
}

impl Attempt {
    pub fn new(index: usize) -> Option<Self> {
        let puzzle = Puzzle::get(index)?;
        Some(Self {
            index,
            game: puzzle.start.clone(),
            puzzle,
            hints: 0,
            was_wrong: false,
        })
    }

    /// By both sides.
    pub fn moves_played(&self) -> usize {
        self.game.discs().len() - self.puzzle.start.discs().len()
    }

    pub fn right_move(&self) -> Option<Column> {
        self.puzzle.solution.get(self.moves_played()).copied()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.game.status(), Status::Won(_))
    }

    pub fn awaits_answer(&self) -> bool {
        self.moves_played() % 2 == 1 && !self.is_solved()
    }

    pub fn play(&mut self, column: Column) -> GameEvent {
        let is_right = self.right_move() == Some(column);
        let answer = self.game.play(column);
        if answer.is_ok() {
            // The last move may have more than one way to win.
            (self.was_wrong, self.hints) = (!is_right && !self.is_solved(), 0);
        }
        answer.map_or_else(GameEvent::Refused, GameEvent::Dropped)
    }

    /// Replies to a right move, and takes back a wrong one.
    pub fn answer(&mut self) -> Option<GameEvent> {
        match self.right_move() {
            Some(reply) if !self.was_wrong => Some(self.play(reply)),
            _ => self.game.take_back().map(GameEvent::TakenBack),
        }
    }

    pub fn take_back_turn(&mut self) -> Vec<GameEvent> {
        self.take_back_to(self.moves_played().saturating_sub(1) / 2 * 2)
    }

    pub fn take_back_all(&mut self) -> Vec<GameEvent> {
        self.take_back_to(0)
    }

    fn take_back_to(&mut self, moves: usize) -> Vec<GameEvent> {
        (self.was_wrong, self.hints) = (false, 0);
        let discs = (moves..self.moves_played()).filter_map(|_| self.game.take_back());
        discs.map(GameEvent::TakenBack).collect()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            game: self.game.clone(),
            ..default()
        }
    }

    pub fn task(&self, words: &Words) -> String {
        let moves = usize::from(self.puzzle.win_in()) - self.moves_played() / 2;
        words.puzzle_task(self.puzzle.start.position().to_move(), moves)
    }

    pub fn clue(&self) -> Option<Clue> {
        let is_wanted = self.hints > 0 && !self.awaits_answer();
        Clue::new(&self.game, self.right_move().filter(|_| is_wanted)?)
    }
}
