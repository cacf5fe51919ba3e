//! Chooses the column and the advice for a player who asks for a hint.

use std::cmp::Reverse;

use c4_engine::{Column, Game, Outcome, Score};

use crate::board::{Board, each_move};

/// Returns how many more discs the winner plays, as in "win in 3", or 0 for a draw.
///
/// `score` is that of the game's position or of one of its columns.
pub fn moves_to_end(game: &Game, score: Score) -> u8 {
    match score.outcome() {
        Outcome::Draw => 0,
        _ => score.discs_to_end(game.position()).div_ceil(2) as u8,
    }
}

/// Advice says why a hint's column is the one to play, without giving the column away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The player wins with this many more discs.
    WinIn(u8),
    /// The opponent is about to win, and the player cannot win first.
    MustBlock,
    /// There is no win, but the game can be drawn.
    HoldDraw,
    /// The game is lost, and the hint's column makes it last longest.
    HoldOut,
}

/// A hint is the best move and the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// This column is the most central of the best ones.
    pub column: Column,
    /// The advice says why the column is best.
    pub advice: Advice,
}

impl Hint {
    /// Makes the hint for `game`, whose columns have these `scores`. Returns `None` if the game is
    /// over.
    pub fn new(game: &Game, scores: &[Option<Score>; Column::COUNT]) -> Option<Self> {
        if game.status().is_over() {
            return None;
        }
        let board = Board::of(game.position());
        let (column, score) = each_move(board.sensible_moves())
            .filter_map(|(column, _)| Some((column, scores[column.index()]?)))
            .min_by_key(|&(_, score)| Reverse(score))?;
        let advice = match score.outcome() {
            _ if board.wins() == 0 && board.blocks() != 0 => Advice::MustBlock,
            Outcome::Win => Advice::WinIn(moves_to_end(game, score)),
            Outcome::Draw => Advice::HoldDraw,
            Outcome::Loss => Advice::HoldOut,
        };
        Some(Self { column, advice })
    }
}
