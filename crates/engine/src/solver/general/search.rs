//! The null-window negamax search decides whether a position's score reaches a target.

use super::{
    entries::Slot,
    node::{Board, Node},
};
use crate::{
    Rules,
    sets::Set,
    solver::{limits::Limits, node::Bounds, table::Table},
};

/// The search checks its limits once in this many nodes.
const POLL_NODES: u64 = 512;
/// The table costs more than it saves when fewer discs than this remain until the deadline.
const DEEP: i32 = 5;
/// The follow-up seldom holds while more cells than this are empty.
const FOLLOW_UP_CELLS: i32 = 28;

/// A move's rank adds up these weights. `LINE` counts for each line through the move's cell, and
/// the history is at most `HISTORY` from 0.
const THREAT: i32 = 200;
const UNDER_OWN_THREAT: i32 = -800;
const LINE: i32 = 16;
const HISTORY: i16 = 64;

pub struct Search<'a, S> {
    board: Board<S>,
    table: &'a Table,
    limits: Limits<'a>,
    lines: [u8; 128],
    /// The history says how well each move has lately done, by colour and cell.
    history: [[i16; 128]; 2],
    pub nodes: u64,
    next_poll: u64,
    /// Once this is set, the search unwinds, and the values that calls return mean nothing.
    is_stopped: bool,
}

impl<'a, S: Set> Search<'a, S> {
    pub fn new(board: Board<S>, table: &'a Table) -> Self {
        Self {
            lines: board.grid.lines_through_cells(),
            board,
            table,
            limits: Limits::NONE,
            history: [[0; 128]; 2],
            nodes: 0,
            next_poll: 0,
            is_stopped: false,
        }
    }

    /// Returns the bounds that need no search.
    pub fn known(&self, node: &Node<S>) -> Bounds {
        let remembered = self.slot(node.key(&self.board)).get();
        node.bounds(&self.board).and(remembered)
    }

    /// Returns a lower bound of at least `target` or an upper bound below it, or `None` if stopped.
    /// The `limits` count the nodes of earlier runs too.
    pub fn run(&mut self, node: &Node<S>, target: i32, limits: Limits<'a>) -> Option<i32> {
        (self.limits, self.next_poll, self.is_stopped) = (limits, 0, false);
        let bound = self.visit_and_store(node, node.key(&self.board), target);
        (!self.is_stopped).then_some(bound)
    }

    #[inline(always)]
    fn slot(&self, key: S) -> Slot<'a> {
        Slot::new(self.table, self.board.grid.rules, key.into())
    }

    #[inline(always)]
    fn visit_and_store(&mut self, node: &Node<S>, key: S, target: i32) -> i32 {
        let before = self.nodes;
        let bound = self.visit(node, target);
        if !self.is_stopped {
            let slot = self.slot(key);
            slot.put(slot.get().narrowed(target, bound), self.nodes - before);
        }
        bound
    }

    /// Searches one node, whose own bounds must not already decide `target`.
    fn visit(&mut self, node: &Node<S>, target: i32) -> i32 {
        if self.nodes >= self.next_poll && self.must_stop() {
            return 0;
        }
        self.nodes += 1;

        let board = &self.board;
        let most = board.win_with(node.discs + 5);
        let (mut children, mut count) = ([Node::default(); Rules::LONGEST_SIDE], 0);
        for disc in node.moves.each() {
            children[count] = node.after(board, disc);
            if !children[count].moves.any() {
                return board.win_with(node.discs + 3);
            }
            count += 1;
        }
        if most < target {
            return most;
        }
        let children = &children[..count];
        let empty = board.cell_count - node.discs;
        let is_deep = empty + 2 - 2 * target.max(1 - target) >= DEEP;
        let mut keys = [S::NONE; Rules::LONGEST_SIDE];
        if is_deep {
            for (key, child) in keys.iter_mut().zip(children) {
                *key = child.key(board);
                self.slot(*key).prefetch();
            }
        }
        if empty <= FOLLOW_UP_CELLS {
            let mut secured = children.iter().filter_map(|child| child.follow_up(board));
            if let Some(score) = secured.find(|&score| score >= target) {
                return score;
            }
        }

        // A rank has its child's index in its lowest four bits, and `i32::MIN` means no move.
        let mut ranks = [i32::MIN; Rules::LONGEST_SIDE];
        for (index, child) in children.iter().enumerate() {
            ranks[index] = self.rank(node, child) << 4 | index as i32;
        }
        let mut best = Bounds::WIDEST.lower;
        for index in 0..if is_deep { count } else { 0 } {
            match self.slot(keys[index]).get().flipped().answer(target) {
                Some(bound) if bound >= target => return bound,
                Some(bound) => (best, ranks[index]) = (best.max(bound), i32::MIN),
                None => {}
            }
        }

        let mut failed = S::NONE;
        while let Some(rank) = ranks.into_iter().max().filter(|&rank| rank != i32::MIN) {
            let index = (rank & 15) as usize;
            ranks[index] = i32::MIN;
            let (child, disc) = (&children[index], children[index].occupied ^ node.occupied);
            let bound = -match is_deep {
                true => self.visit_and_store(child, keys[index], 1 - target),
                false => self.visit(child, 1 - target),
            };
            if self.is_stopped {
                return 0;
            }
            if bound >= target {
                self.record(node, disc, failed);
                return bound;
            }
            (best, failed) = (best.max(bound), failed | disc);
        }
        best
    }

    #[inline(always)]
    fn rank(&self, node: &Node<S>, child: &Node<S>) -> i32 {
        let disc = child.occupied ^ node.occupied;
        let cell = disc.first_index() % 128;
        let mut rank = LINE * i32::from(self.lines[cell])
            + i32::from(self.history[node.discs as usize % 2][cell])
            + UNDER_OWN_THREAT * i32::from((disc << 1 & node.own_threats).any());
        // A threat just above one of the opponent's seldom comes into play.
        let new = child.their_threats & !(node.own_threats | node.their_threats << 1);
        if new.any() {
            rank += THREAT * new.count();
        }
        rank
    }

    /// Records that the move `proof` reached the target after the moves in `failed` did not.
    #[inline(always)]
    fn record(&mut self, node: &Node<S>, proof: S, failed: S) {
        if node.moves == proof {
            return;
        }
        let cells = &mut self.history[node.discs as usize % 2];
        let proof = &mut cells[proof.first_index() % 128];
        *proof += (HISTORY - *proof) >> 4;
        for disc in failed.each() {
            let cell = &mut cells[disc.first_index() % 128];
            *cell -= (HISTORY + *cell) >> 2;
        }
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        self.next_poll = self.limits.nodes.min(self.nodes + POLL_NODES);
        self.is_stopped = self.limits.are_reached(self.nodes);
        self.is_stopped
    }
}
