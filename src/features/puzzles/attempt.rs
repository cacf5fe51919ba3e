//! How far a player has come with one puzzle.

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::{Column, Game, Status};

use crate::{
    game::{GameEvent, Scene},
    ui::Words,
};

#[derive(Resource)]
pub struct Attempt {
    pub index: usize,
    pub puzzle: Puzzle,
    game: Game,
    pub has_hint: bool,
    /// Of the player's last move, even once it has been taken back.
    was_wrong: bool,
}

impl Attempt {
    pub fn new(index: usize) -> Option<Self> {
        let puzzle = Puzzle::get(index)?;
        Some(Self {
            index,
            game: puzzle.start.clone(),
            puzzle,
            has_hint: false,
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
            (self.was_wrong, self.has_hint) = (!is_right && !self.is_solved(), false);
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
        (self.was_wrong, self.has_hint) = (false, false);
        let discs = (moves..self.moves_played()).filter_map(|_| self.game.take_back());
        discs.map(GameEvent::TakenBack).collect()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            game: self.game.clone(),
            can_undo: self.moves_played() > 0,
            ..default()
        }
    }

    pub fn caption(&self, words: &Words) -> String {
        match self.right_move() {
            _ if self.is_solved() => words.get("puzzle-solved"),
            Some(column) if self.has_hint && !self.awaits_answer() => {
                words.with("try-column", [("column", column.number().into())])
            }
            _ if self.was_wrong => words.get("puzzle-wrong"),
            _ => {
                let moves = usize::from(self.puzzle.win_in()) - self.moves_played() / 2;
                words.puzzle_task(self.puzzle.start.position().to_move(), moves)
            }
        }
    }
}
