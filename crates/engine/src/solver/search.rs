//! The null-window negamax search decides whether a position's score reaches a target.

use super::{
    children::{Children, columns_of},
    cpu::Routine,
    limits::Limits,
    moves::Moves,
    node::{Bounds, Node},
    order::{BoardFeatures, History, Order, Tracks},
    proofs::{self, FollowUp},
    table::Table,
    team::{Frame, Team},
};
use crate::{Book, bits, score::win_with};

/// Threads divide up only the nodes that have at least this many discs until the deadline.
const SHARED_DEPTH: i32 = 16;
/// The search checks its limits and the other threads' results once in this many nodes.
const POLL_NODES: u64 = 512;

/// All the threads of a search share this data.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub table: &'a Table,
    pub order: &'a Order,
    pub book: Option<&'a Book>,
    pub routine: Routine,
}

/// This struct holds the state of one thread's search.
pub struct Search<'a> {
    knowledge: Knowledge<'a>,
    limits: Limits<'a>,
    team: Option<&'a Team>,
    /// The path lists the shared nodes from the root down to the current node.
    path: Vec<Frame>,
    book_depth: i32,
    pub nodes: u64,
    history: History,
    next_poll: u64,
    /// While this is set, the search unwinds until `path` has this length, and the values that
    /// calls return mean nothing. 0 stops the whole search.
    unwind_to: Option<usize>,
}

impl<'a> Search<'a> {
    pub fn new(knowledge: Knowledge<'a>, limits: Limits<'a>, team: Option<&'a Team>) -> Self {
        Self {
            knowledge,
            limits,
            team,
            path: Vec::new(),
            book_depth: knowledge.book.map_or(0, |book| book.depth() as i32),
            nodes: 0,
            history: History::NEW,
            next_poll: 0,
            unwind_to: None,
        }
    }

    /// Returns a lower bound of at least `target` or an upper bound below it, or `None` if stopped.
    pub fn run(&mut self, node: &Node, tracks: &Tracks, target: i32) -> Option<i32> {
        if let Some(bound) = node.bounds().answer(target) {
            return Some(bound);
        }
        let bound = self.knowledge.routine.call(self, node, tracks, target);
        self.unwind_to.is_none().then_some(bound)
    }

    /// Searches one node. This is the body of every [`Routine`], and `descend` calls the same
    /// routine again.
    ///
    /// The node's own bounds must not already decide `target`. Its children's bounds then do not
    /// either.
    #[inline(always)]
    pub fn visit<const WIDE: bool>(
        &mut self,
        node: &Node,
        tracks: &Tracks,
        target: i32,
        descend: impl Fn(&mut Self, &Node, &Tracks, i32) -> i32,
    ) -> i32 {
        if self.nodes >= self.next_poll && self.must_unwind() {
            return 0;
        }
        self.nodes += 1;

        let children = Children::of::<WIDE>(node);
        if children.unanswerable != 0 {
            return win_with(node.discs + 3);
        }
        let most = win_with(node.discs + 5);
        if most < target {
            return most;
        }
        let follow_up = FollowUp::after::<WIDE>(node, &children);
        if let Some(score) = follow_up.secures(node, &children, target) {
            return score;
        }
        if target <= 0 && proofs::claims_hold::<WIDE>(node, &children, target) {
            return target;
        }

        let mut moves = Moves::new(node.deadline(target) - node.discs);
        let table = self.knowledge.table;
        moves.prefetch::<WIDE>(node, &children, table);
        // The moves are ranked while the prefetched table entries load.
        if moves.are_deep() && bits::has_several(node.moves) {
            let features = BoardFeatures::of::<WIDE>(node, &children, &follow_up);
            let ranker = self.knowledge.order.for_node(node, target);
            moves.rank(node, |lane, cell| {
                ranker.rank(tracks, &features, lane, cell) + self.history.bonus(node, cell)
            });
        } else {
            moves.rank(node, |lane, _| Moves::last_rank(lane));
        }

        let mut best = Bounds::ANY.lower;
        for (lane, _) in columns_of(if moves.are_deep() { node.moves } else { 0 }) {
            let key = moves.keys[lane];
            let mut known = table.bucket(key).get(key);
            if node.discs < self.book_depth {
                known = known.and(self.in_book(&children.node(node, lane)));
            }
            let known = known.flipped();
            if known.lower >= target {
                return known.lower;
            }
            let fails = known.upper < target;
            best = best.max(if fails { known.upper } else { best });
            moves.drop_if(fails, lane);
        }
        best.max(self.try_moves(node, tracks, target, &children, moves, descend))
    }

    /// Returns the bound from the first of `moves` that reaches `target`, or else the best bound of
    /// them all.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        tracks: &Tracks,
        target: i32,
        children: &Children,
        mut moves: Moves,
        descend: impl Fn(&mut Self, &Node, &Tracks, i32) -> i32,
    ) -> i32 {
        let team = self.team.filter(|_| moves.depth >= SHARED_DEPTH);
        let (mut best, mut failed) = (Bounds::ANY.lower, 0);
        while let Some((lane, can_wait)) = moves.take_best() {
            let child = children.node(node, lane);
            let tracks = tracks.with_disc(child.last.trailing_zeros() as usize, node.red_moves());
            let frame = Frame {
                key: moves.keys[lane],
                target: 1 - target,
            };
            let before = self.nodes;
            let bound = match team {
                None => descend(self, &child, &tracks, frame.target),
                Some(team) if failed != 0 && can_wait && team.is_busy(frame) => {
                    moves.put_last(lane);
                    continue;
                }
                Some(team) => self.share(team, &child, &tracks, frame),
            };
            if self.unwind_to.is_some() {
                return 0;
            }
            if moves.are_deep() {
                let bucket = self.knowledge.table.bucket(frame.key);
                let bounds = bucket.get(frame.key).narrowed(frame.target, bound);
                bucket.put(frame.key, bounds, self.nodes - before);
            }
            if -bound >= target {
                self.history.record(node, child.last, failed);
                return -bound;
            }
            best = best.max(-bound);
            failed |= child.last;
        }
        best
    }

    #[cold]
    fn in_book(&self, node: &Node) -> Bounds {
        let score = self
            .knowledge
            .book
            .and_then(|book| book.get_packed(node.position()));
        score.map_or(Bounds::ANY, |score| Bounds::exactly(score.value().into()))
    }

    /// Searches a node that is marked as busy for the other threads, and takes their answer if it
    /// comes first.
    #[inline(never)]
    fn share(&mut self, team: &Team, node: &Node, tracks: &Tracks, frame: Frame) -> i32 {
        loop {
            if let Some(bound) = self.remembered(frame) {
                return bound;
            }
            let _busy = team.mark_busy(frame);
            self.path.push(frame);
            let bound = self
                .knowledge
                .routine
                .call(self, node, tracks, frame.target);
            let place = self.path.len();
            self.path.pop();
            if self.unwind_to.take_if(|to| *to == place).is_none() {
                return bound;
            }
        }
    }

    fn remembered(&self, Frame { key, target }: Frame) -> Option<i32> {
        self.knowledge.table.bucket(key).get(key).answer(target)
    }

    #[cold]
    fn must_unwind(&mut self) -> bool {
        self.next_poll = self.limits.nodes.min(self.nodes + POLL_NODES);
        let is_over = self.team.is_some_and(Team::is_done) || self.limits.are_reached(self.nodes);
        self.unwind_to = if is_over {
            Some(0)
        } else {
            let answered = self
                .path
                .iter()
                .position(|&frame| self.remembered(frame).is_some());
            answered.map(|index| index + 1)
        };
        self.unwind_to.is_some()
    }
}
