//! Answers one question to the solver with a series of null-window searches that each narrow the
//! score.

use super::{
    general,
    limits::{Limits, Stopped},
    node::{Bounds, Node},
    order::Tracks,
    search::{Knowledge, Search},
    team::Team,
};
use crate::{
    Position, Score,
    packed::Packed,
    sets::{self, Set},
};

/// A search runs this many nodes on one thread first, so that a short search never waits for
/// threads to start.
const SOLO_NODES: u64 = 2000;

/// A question may spend this many nodes on looking for a quick win or loss.
const QUICK_NODES: u64 = 3000;
/// From this many discs on, every deadline is near, so looking for a quick win or loss saves
/// nothing.
const LATE_DISCS: i32 = 28;

#[derive(Clone, Copy)]
pub enum Precision {
    Score,
    /// Any score with the right sign will do.
    Outcome,
    /// Any score on the right side of this one will do.
    AtLeast(i32),
}

impl Precision {
    /// Returns `bounds` at this precision. An outcome needs only their signs.
    pub fn of(self, bounds: Bounds) -> Bounds {
        match self {
            Self::Score => bounds,
            Self::Outcome => Bounds::new(bounds.lower.signum(), bounds.upper.signum()),
            Self::AtLeast(target) => bounds.answer(target).map_or(bounds, Bounds::exactly),
        }
    }
}

pub struct Question<'a> {
    pub knowledge: Knowledge<'a>,
    pub limits: Limits<'a>,
    pub threads: usize,
    pub precision: Precision,
    /// The question has searched this many nodes so far.
    pub nodes: u64,
}

impl Question<'_> {
    pub fn position(&mut self, position: Position) -> Result<Score, Stopped> {
        let rules = position.rules();
        match self.settle(position, Bounds::WIDEST) {
            Ok(score) => Ok(Score::clamped(score, rules)),
            Err(bounds) => Err(Stopped {
                score: bounds.scores(rules),
            }),
        }
    }

    pub fn columns(&mut self, position: Position) -> Result<Vec<Option<Score>>, Stopped> {
        let rules = position.rules();
        let known = Packed::of(position).and_then(|packed| self.in_book(packed));
        let known = known.unwrap_or(Bounds::WIDEST);
        // No column is better than the position.
        let at_most = Bounds::new(Bounds::WIDEST.lower, known.upper).flipped();
        let mut scores = vec![None; rules.width()];
        let mut proved = known;
        for column in sets::centre_first(rules) {
            let Some(child) = position.after(column) else {
                continue;
            };
            let Ok(score) = self.settle(child, at_most).map(|score| -score) else {
                return Err(Stopped {
                    score: proved.scores(rules),
                });
            };
            if matches!(self.precision, Precision::Score) || score >= 0 {
                proved.lower = proved.lower.max(score);
            }
            scores[column.index()] = Some(Score::clamped(score, rules));
        }
        Ok(scores)
    }

    fn in_book(&self, position: Packed) -> Option<Bounds> {
        let score = self.knowledge.book?.get_packed(position)?;
        Some(Bounds::exactly(score.value().into()))
    }

    /// Returns the score, which must lie within `known`. If the limits are reached first, the error
    /// holds the bounds proved so far.
    fn settle(&mut self, position: Position, known: Bounds) -> Result<i32, Bounds> {
        match Packed::of(position) {
            Some(packed) => self.settle_classic(packed, known),
            None if u64::holds(position.rules()) => general::settle::<u64>(self, position, known),
            None => general::settle::<u128>(self, position, known),
        }
    }

    fn settle_classic(&mut self, position: Packed, known: Bounds) -> Result<i32, Bounds> {
        let node = match Node::new(position) {
            Ok(node) => node,
            Err(score) => return Ok(score),
        };
        let key = node.key();
        let bucket = self.knowledge.table.bucket(key);
        bucket.prefetch();
        let tracks = Tracks::of(position);
        let remembered = self.in_book(position).unwrap_or_else(|| bucket.get(key));
        let mut bounds = node.bounds().and(known).and(remembered);
        let start = self.nodes;
        loop {
            let open = self.precision.of(bounds);
            if open.lower >= open.upper {
                return Ok(open.lower);
            }
            let target = match self.precision {
                Precision::AtLeast(target) => target,
                _ => next_target(bounds, node.discs, self.nodes - start),
            };
            let bound = self.search(&node, &tracks, target).ok_or(bounds)?;
            bounds = bounds.narrowed(target, bound);
            bucket.put(key, bounds, self.nodes - start);
        }
    }

    fn search(&mut self, node: &Node, tracks: &Tracks, target: i32) -> Option<i32> {
        let left = self.limits.nodes - self.nodes;
        let solo = if self.threads > 1 {
            left.min(SOLO_NODES)
        } else {
            left
        };
        let mut search = Search::new(self.knowledge, self.limits.with_nodes(solo), None);
        let bound = search.run(node, tracks, target);
        self.nodes += search.nodes;
        if bound.is_some() || self.threads == 1 || self.limits.are_reached(self.nodes) {
            return bound;
        }
        let limits = self.limits.with_nodes(left - search.nodes);
        let (bound, nodes) = Team::run(self.threads, self.knowledge, limits, node, target);
        self.nodes += nodes;
        bound
    }
}

/// Chooses the next search's target. Targets far from 0 come first, because an early deadline makes
/// a short search. Once those stop being cheap the game is probably close, and targets go outwards
/// from a draw.
fn next_target(Bounds { lower, upper }: Bounds, discs: i32, nodes: u64) -> i32 {
    if nodes > QUICK_NODES || discs >= LATE_DISCS {
        return 1.clamp(lower + 1, upper);
    }
    let middle = (lower + upper).div_euclid(2);
    let far_end = if middle <= 0 { lower } else { upper };
    1 + std::cmp::max_by_key(far_end / 2, middle, |score| score.abs())
}
