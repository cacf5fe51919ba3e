//! The search: does a position's score reach a target?

use super::{
    children::{Children, Lanes, columns_of},
    cpu::Routine,
    limits::Limits,
    memory,
    node::{Bounds, Node},
    order::{BoardFeatures, History, Order, Tracks},
    proofs::{self, FollowUp},
    table::Table,
    team::{Frame, Team},
};
use crate::{Book, bits, score::win_with};

/// Nearer the deadline than this many discs, searching again is quicker than the table.
const TABLE_DEPTH: i32 = 6;
/// Threads share out only the nodes that have at least this many discs to go.
const SHARED_DEPTH: i32 = 16;
/// How many nodes pass between looks at the limits and at other threads.
const POLL_NODES: u64 = 512;

/// With its lane added, the rank of a move that comes after any other.
const LAST_RANK: i16 = 8;

/// What every thread of a search reads.
#[derive(Clone, Copy)]
pub struct Knowledge<'a> {
    pub table: &'a Table,
    pub order: &'a Order,
    pub book: Option<&'a Book>,
    pub routine: Routine,
}

/// One thread's search.
pub struct Search<'a> {
    knowledge: Knowledge<'a>,
    limits: Limits<'a>,
    team: Option<&'a Team>,
    /// The shared nodes from the root down to the one in hand.
    path: Vec<Frame>,
    book_depth: i32,
    pub nodes: u64,
    history: History,
    next_poll: u64,
    /// While set, answers mean nothing and every call returns, up to this place in `path`.
    retreat: Option<usize>,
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
            retreat: None,
        }
    }

    /// A lower bound of at least `target` or an upper bound under it; `None` if stopped.
    pub fn run(&mut self, node: &Node, tracks: &Tracks, target: i32) -> Option<i32> {
        if let Some(bound) = node.bounds().answer(target) {
            return Some(bound);
        }
        let bound = self.knowledge.routine.call(self, node, tracks, target);
        self.retreat.is_none().then_some(bound)
    }

    /// The body of every [`Routine`]. `descend` calls the same routine again.
    ///
    /// The node's own bounds must not answer `target`. If so, its children's do not either.
    #[inline(always)]
    pub fn visit<const WIDE: bool>(
        &mut self,
        node: &Node,
        tracks: &Tracks,
        target: i32,
        descend: impl Fn(&mut Self, &Node, &Tracks, i32) -> i32,
    ) -> i32 {
        if self.nodes >= self.next_poll && self.must_retreat() {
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
        if target <= 0 && proofs::claims_hold(node, &children, target) {
            return target;
        }

        let Knowledge { table, order, .. } = self.knowledge;
        let depth = node.deadline(target) - node.discs;
        let remembers = depth >= TABLE_DEPTH;
        let keys = children.keys::<WIDE>(node);
        if remembers {
            for (lane, _) in columns_of(node.moves) {
                memory::prefetch(table.bucket(keys[lane]));
            }
        }

        // Ranking the moves fills the wait for the table.
        let mut ranks: Lanes<i16> = [0; 8];
        if bits::has_several(node.moves) {
            let features = BoardFeatures::of::<WIDE>(node, &children, &follow_up);
            let ranker = order.for_node(node, target);
            for (lane, cell) in columns_of(node.moves) {
                ranks[lane] =
                    ranker.rank(tracks, &features, lane, cell) + self.history.bonus(node, cell);
            }
        } else {
            columns_of(node.moves).for_each(|(lane, _)| ranks[lane] = LAST_RANK + lane as i16);
        }

        let mut best = Bounds::ANY.lower;
        if remembers {
            for (lane, _) in columns_of(node.moves) {
                let mut known = table.bucket(keys[lane]).get(keys[lane]);
                if node.discs < self.book_depth {
                    known = known.and(self.in_book(&children.node(node, lane)));
                }
                let known = known.flipped();
                if known.lower >= target {
                    return known.lower;
                }
                let fails = known.upper < target;
                best = best.max(if fails { known.upper } else { best });
                ranks[lane] = if fails { 0 } else { ranks[lane] };
            }
        }

        let shares = self.team.is_some() && depth >= SHARED_DEPTH;
        let mut failed = 0;
        loop {
            let rank = ranks.into_iter().fold(0, i16::max);
            if rank == 0 {
                return best;
            }
            let lane = rank as usize % 8;
            ranks = ranks.map(|other| if other == rank { 0 } else { other });
            let child = children.node(node, lane);
            let tracks = tracks.with_disc(child.last.trailing_zeros() as usize, node.red_moves());
            let frame = Frame {
                key: keys[lane],
                target: 1 - target,
            };
            let before = self.nodes;
            let bound = if !shares {
                descend(self, &child, &tracks, frame.target)
            } else if failed != 0
                && rank > LAST_RANK + 7
                && self.team.is_some_and(|team| team.is_busy(frame))
            {
                // Another thread has it: come back when the other moves are done.
                ranks[lane] = LAST_RANK + lane as i16;
                continue;
            } else {
                self.share(&child, &tracks, frame)
            };
            if self.retreat.is_some() {
                return 0;
            }
            if remembers {
                let bucket = table.bucket(frame.key);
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
    }

    #[cold]
    fn in_book(&self, node: &Node) -> Bounds {
        let score = self
            .knowledge
            .book
            .and_then(|book| book.get(node.position()));
        score.map_or(Bounds::ANY, |score| Bounds::exactly(score.value().into()))
    }

    /// Searches a node in sight of the other threads, and takes their answer if it comes first.
    #[inline(never)]
    fn share(&mut self, node: &Node, tracks: &Tracks, frame: Frame) -> i32 {
        loop {
            if let Some(bound) = self.remembered(frame) {
                return bound;
            }
            let _busy = self.team.map(|team| team.mark_busy(frame));
            self.path.push(frame);
            let bound = self
                .knowledge
                .routine
                .call(self, node, tracks, frame.target);
            let place = self.path.len();
            self.path.pop();
            if self.retreat.take_if(|retreat| *retreat == place).is_none() {
                return bound;
            }
        }
    }

    fn remembered(&self, Frame { key, target }: Frame) -> Option<i32> {
        self.knowledge.table.bucket(key).get(key).answer(target)
    }

    #[cold]
    fn must_retreat(&mut self) -> bool {
        self.next_poll = self.limits.nodes.min(self.nodes + POLL_NODES);
        let is_over = self.team.is_some_and(Team::is_done) || self.limits.are_reached(self.nodes);
        self.retreat = if is_over {
            Some(0)
        } else {
            let answered = self
                .path
                .iter()
                .position(|&frame| self.remembered(frame).is_some());
            answered.map(|index| index + 1)
        };
        self.retreat.is_some()
    }
}
