//! Chooses the move and the advice for a player who asks for a hint.

use std::cmp::Reverse;

use c4_engine::{Game, Move};

use crate::{
    Worth,
    board::{Board, sensible_moves},
};

/// Advice says why a hint's move is the one to play, without giving the move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The player wins with this many more moves.
    WinIn(u8),
    /// The opponent is about to win, and the player cannot win first.
    MustBlock,
    /// There is no win, but the game can be drawn.
    HoldDraw,
    /// The game is lost, and the hint's move makes it last longest.
    HoldOut,
    /// Nothing is proved, and the hint's move only looks best.
    Unproved,
}

/// A hint is the best move and the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// This move is the most central of the best ones.
    pub best: Move,
    /// The advice says why the move is best.
    pub advice: Advice,
}

impl Hint {
    /// Makes the hint for `game`, whose moves have these `worths`. Returns `None` if the game is
    /// over.
    pub fn new(game: &Game, worths: &[(Move, Worth)]) -> Option<Self> {
        if game.status().is_over() {
            return None;
        }
        let &(best, worth) = sensible_moves(game)
            .into_iter()
            .filter_map(|next| worths.iter().find(|it| it.0 == next))
            .min_by_key(|&&(_, worth)| Reverse(worth))?;
        let board = Board::of(game.position());
        let is_all_proved = worths.iter().all(|(_, worth)| worth.outcome().is_some());
        let advice = match worth {
            _ if board.wins() == 0 && board.blocks() & board.cell_of(best) != 0 => {
                Advice::MustBlock
            }
            Worth::Win(_) => Advice::WinIn(worth.moves_to_end()),
            Worth::Draw if is_all_proved => Advice::HoldDraw,
            Worth::Loss(_) if is_all_proved => Advice::HoldOut,
            _ => Advice::Unproved,
        };
        Some(Self { best, advice })
    }
}
