//! What to tell a player who asks for help.

use std::cmp::Reverse;

use c4_engine::{Column, Game, Outcome, Score};

use crate::board::{Board, each_move};

/// How many more discs the winner plays, as in "win in 3"; 0 for a draw.
///
/// `score` is that of the game's position or of one of its columns.
pub fn moves_to_end(game: &Game, score: Score) -> u8 {
    match score.outcome() {
        Outcome::Draw => 0,
        _ => score.discs_to_end(game.position()).div_ceil(2) as u8,
    }
}

/// Why a hint's column is the one to play. It can be told without giving the column away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The player wins with this many more discs.
    WinIn(u8),
    /// The opponent is about to win, and the player cannot win first.
    MustBlock,
    /// There is no win, but the game can be drawn.
    HoldDraw,
    /// The game is lost, and this makes it last longest.
    HoldOut,
}

/// The best move and the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The most central of the best columns.
    pub column: Column,
    /// Why it is best.
    pub advice: Advice,
}

impl Hint {
    /// The hint for `game`, whose columns have these `scores`. `None` once it is over.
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
