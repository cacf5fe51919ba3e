//! The general search solves a board of any size, on one thread. It has the classic search's plan,
//! without the parts that are built for seven columns.

mod entries;
mod node;
mod search;

use node::{Board, Node};
use search::Search;

use super::{
    node::Bounds,
    question::{Precision, Question},
};
use crate::{Position, sets::Set};

/// A search to the end of the game is out of any budget's reach with this many empty cells.
const HOPELESS_CELLS: i32 = 48;

/// Returns the score, which must lie within `known`. If the limits are reached first, the error
/// holds the bounds proved so far.
pub fn settle<S: Set>(
    question: &mut Question<'_>,
    position: Position,
    known: Bounds,
) -> Result<i32, Bounds> {
    let board = Board::<S>::new(position.rules());
    let node = match Node::new(&board, position) {
        Ok(node) => node,
        Err(score) => return Ok(score),
    };
    let (limits, precision) = (question.limits, question.precision);
    let left = limits.nodes - question.nodes;
    let quick = quick_nodes(board.cell_count - node.discs, left);
    let mut search = Search::new(board, question.knowledge.table);
    let mut bounds = search.known(&node).and(known);
    let score = loop {
        let open = precision.of(bounds);
        if open.lower >= open.upper {
            break Ok(open.lower);
        }
        let (target, nodes) = match precision {
            Precision::AtLeast(target) => (target, left),
            _ if search.nodes < quick => (nearest_deadline(bounds), quick),
            _ if bounds.lower > 0 || bounds.upper < 0 => (nearest_deadline(bounds), left),
            _ => (1.clamp(bounds.lower + 1, bounds.upper), left),
        };
        match search.run(&node, target, limits.with_nodes(nodes)) {
            Some(bound) => bounds = bounds.narrowed(target, bound),
            None if limits.with_nodes(left).are_reached(search.nodes) => break Err(bounds),
            None => {}
        }
    };
    question.nodes += search.nodes;
    score
}

/// Returns how many nodes to spend on near deadlines, before asking who wins at all.
/// A search to the end grows with the `empty` cells, and so does the worth of avoiding it.
fn quick_nodes(empty: i32, budget: u64) -> u64 {
    match empty {
        HOPELESS_CELLS.. => budget,
        _ => (budget / 3).min(4 << (empty / 2)),
    }
}

/// Returns the target that asks about the soonest win that is still possible, for either player.
fn nearest_deadline(Bounds { lower, upper }: Bounds) -> i32 {
    if upper >= -lower { upper } else { lower + 1 }
}
