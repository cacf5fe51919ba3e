//! Measures what each move costs, at nodes drawn from the solver's own searches.

use fastrand::Rng;

use crate::{
    Column, Limits, Position,
    packed::Packed,
    solver::{
        children::{Children, Lanes, columns_of},
        cpu::Routine,
        node::Node,
        order::{BoardFeatures, Order, Tracks},
        proofs::FollowUp,
        search::{Knowledge, Search},
        table::Table,
    },
};

/// While the move order is trained, a move's search is abandoned once it has cost this many times
/// the cheapest proof, or the position's earlier search until there is a proof.
const GIVE_UP_FACTOR: u64 = 4;
/// An abandoned move is taken to cost this many times the cheapest proof.
const GIVEN_UP_COST: f32 = 6.0;

/// A lesson records what each move costs at a node whose score reaches the target.
pub struct Lesson {
    pub node: Node,
    pub target: i32,
    /// Each cost is for trying that move first, as a multiple of the cheapest proof.
    pub costs: Lanes<f32>,
    /// The cheapest proof took this many nodes.
    pub size: u64,
}

pub struct Teacher<'a> {
    order: &'a Order,
    rng: &'a mut Rng,
    routine: Routine,
    /// The tables have rising sizes, so that a small search need not clear a large table first.
    tables: Vec<Table>,
    pub nodes: u64,
    pub lessons: Vec<Lesson>,
}

impl<'a> Teacher<'a> {
    pub fn new(order: &'a Order, rng: &'a mut Rng) -> Self {
        let tables = (0..=20)
            .filter_map(|power| Table::new(16 << power))
            .collect();
        Self {
            order,
            rng,
            routine: Routine::fastest(),
            tables,
            nodes: 0,
            lessons: Vec::new(),
        }
    }

    /// Learns from a random position, at the targets on either side of its score.
    pub fn study_one(&mut self) {
        let Some(node) = self.random_node() else {
            return;
        };
        // Long searches are rare, so that they do not take all the time.
        let budget = (3000.0 / self.rng.f64().max(0.01)) as u64;
        let (mut bounds, mut sizes) = (node.bounds(), [None; 2]);
        while bounds.lower < bounds.upper {
            let target = (bounds.lower + bounds.upper + 1).div_euclid(2);
            let (Some(bound), size) = self.search(&node, target, budget) else {
                break;
            };
            bounds = bounds.narrowed(target, bound);
            sizes[usize::from(bound >= target)] = Some((target, size));
        }
        for (target, size) in sizes.into_iter().flatten() {
            self.study(&node, target, size);
        }
    }

    fn random_node(&mut self) -> Option<Node> {
        let mut position = Position::default();
        for _ in 0..self.rng.usize(6..22) {
            let moves: Vec<_> = columns_of(Node::new(Packed::of(position)?).ok()?.moves).collect();
            position = position.after(Column::ALL[self.rng.choice(moves)?.0])?;
        }
        Node::new(Packed::of(position)?).ok()
    }

    /// Collects lessons from `node` down through its proof, which took `size` nodes. Each branch is
    /// sampled in proportion to its size.
    fn study(&mut self, node: &Node, target: i32, size: u64) {
        if size < 4 {
            return;
        }
        let children = Children::of::<false>(node);
        let (mut tried, mut cheapest) = (Vec::new(), None);
        for lane in self.ranked(node, &children, target) {
            let budget = cheapest.unwrap_or(size) * GIVE_UP_FACTOR + 4;
            let (bound, nodes) = self.search(&children.node(node, lane), 1 - target, budget);
            let (succeeds, nodes) = (bound.map(|bound| -bound >= target), nodes + 1);
            if succeeds == Some(true) {
                cheapest = Some(nodes.min(cheapest.unwrap_or(nodes)));
            }
            tried.push((lane, succeeds, nodes));
        }
        let Some(cheapest) = cheapest else {
            let total: u64 = tried.iter().map(|&(.., nodes)| nodes).sum();
            for (lane, _, nodes) in tried {
                // A branch is sampled at three times its share, because small searches are cheap to
                // learn from.
                if self.rng.u64(..total) < 3 * nodes {
                    self.study(&children.node(node, lane), 1 - target, nodes - 1);
                }
            }
            return;
        };
        let mut costs = [0.0; 8];
        for &(lane, succeeds, nodes) in &tried {
            let cost = |succeeds: bool| nodes as f32 / cheapest as f32 + f32::from(!succeeds);
            costs[lane] = succeeds.map_or(GIVEN_UP_COST, cost).min(GIVEN_UP_COST);
        }
        if tried.len() > 1 {
            self.lessons.push(Lesson {
                node: *node,
                target,
                costs,
                size: cheapest,
            });
        }
        if let Some(&(lane, _, nodes)) = tried
            .iter()
            .find(|(_, succeeds, _)| *succeeds == Some(true))
        {
            self.study(&children.node(node, lane), 1 - target, nodes - 1);
        }
    }

    fn ranked(&self, node: &Node, children: &Children, target: i32) -> Vec<usize> {
        let follow_up = FollowUp::after::<false>(node, children);
        let features = BoardFeatures::of::<false>(node, children, &follow_up);
        let (ranker, tracks) = (
            self.order.for_node(node, target),
            Tracks::of(node.position()),
        );
        let mut moves: Vec<_> = columns_of(node.moves).collect();
        moves.sort_by_key(|&(lane, cell)| -ranker.rank(&tracks, &features, lane, cell));
        moves.into_iter().map(|(lane, _)| lane).collect()
    }

    /// Searches with an empty table, so that no move gains from the move measured before it.
    fn search(&mut self, node: &Node, target: i32, budget: u64) -> (Option<i32>, u64) {
        let table = &self.tables[(budget.ilog2() as usize)
            .saturating_sub(2)
            .min(self.tables.len() - 1)];
        table.clear();
        let knowledge = Knowledge {
            table,
            order: self.order,
            book: None,
            routine: self.routine,
        };
        let mut search = Search::new(knowledge, Limits::nodes(budget), None);
        let bound = search.run(node, &Tracks::of(node.position()), target);
        self.nodes += search.nodes;
        (bound, search.nodes)
    }
}
