//! Proves a way of playing by trying every defence.

use crate::board::{Board, GRID, each, is_single};

const MEMO_BITS: u32 = 16;
/// A memo entry has a board's key below this bit, and the number of its proof from this bit up.
const ONE_PROOF: u64 = 1 << 49;

/// A third rule gets the playable cells and the defender's last disc, which is the empty set if it
/// is not known. The rule returns the cell to take, or the empty set if it gives no move.
pub trait ThirdRule: FnMut(u64, u64) -> u64 {}

impl<F: FnMut(u64, u64) -> u64> ThirdRule for F {}

/// A proof starts from this board.
#[derive(Clone, Copy)]
pub struct Start {
    pub board: Board,
    pub is_owners_turn: bool,
}

pub struct Prover {
    /// The memo has boards that are won with the defender to move. A lost entry only costs time.
    memo: Vec<u64>,
    proof: u64,
    /// This counts the owner's turns over all proofs.
    pub steps: u64,
    /// A proof fails once `steps` passes this limit.
    pub most_steps: u64,
    /// After a failed proof, these are the discs of both sides that led to the failure, last first.
    /// The owner's is the empty set where the third rule gave no move.
    pub escape: Vec<u64>,
    /// The defender tries these cells first.
    pub tried_first: u64,
}

impl Prover {
    pub fn new() -> Self {
        Self {
            memo: vec![0; 1 << MEMO_BITS],
            proof: 0,
            steps: 0,
            most_steps: u64::MAX,
            escape: Vec::new(),
            tried_first: 0,
        }
    }

    /// Returns whether winning, blocking and otherwise following `rule` beats every defence.
    pub fn wins(&mut self, start: Start, mut rule: impl ThirdRule) -> bool {
        self.escape.clear();
        self.proof = self.proof.wrapping_add(ONE_PROOF);
        if self.proof == 0 {
            self.memo.fill(0);
        }
        let board = start.board;
        match start.is_owners_turn {
            true if board.own_threats() & board.playable() != 0 => true,
            true => self.owner_moves(board, 0, &mut rule),
            false => self.defender_moves(board, board.their_threats(), &mut rule),
        }
    }

    /// The caller has made sure that the owner cannot make four at once.
    #[inline(always)]
    fn owner_moves(&mut self, board: Board, last: u64, rule: &mut impl ThirdRule) -> bool {
        self.steps += 1;
        let (playable, threats) = (board.playable(), board.their_threats());
        let blocks = playable & threats;
        let cell = match blocks {
            0 => rule(playable, last),
            _ => blocks,
        };
        let wins =
            is_single(cell) && self.defender_moves(board.with_own(cell), threats & !cell, rule);
        if !wins {
            self.escape.push(cell);
        }
        wins
    }

    fn defender_moves(&mut self, board: Board, threats: u64, rule: &mut impl ThirdRule) -> bool {
        let slot = (board.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMO_BITS)) as usize;
        if self.memo[slot] == board.key() | self.proof {
            return true;
        }
        let playable = board.playable();
        if playable == 0 || playable & threats != 0 || self.steps > self.most_steps {
            return false;
        }
        // Any other drop lets the owner make four at once.
        let drops = GRID.safe_drops(board.occupied, board.own_threats());
        for part in [drops & self.tried_first, drops & !self.tried_first] {
            for cell in each(part) {
                if !self.owner_moves(board.with_theirs(cell), cell, rule) {
                    self.escape.push(cell);
                    return false;
                }
            }
        }
        self.memo[slot] = board.key() | self.proof;
        true
    }
}
