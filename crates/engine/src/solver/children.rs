//! Computes the results of a node's seven moves together, one in each SIMD lane.

use super::node::Node;
use crate::bits;

/// A lane holds the value for one column. The eighth lane pads the vector, and never has a move.
pub type Lanes<T = u64> = [T; 8];

pub const COLUMNS: Lanes = {
    let mut columns = [0; 8];
    let mut lane = 0;
    while lane < 7 {
        columns[lane] = bits::column(lane);
        lane += 1;
    }
    columns
};

/// Returns the column index and the bit number of each of `cells`.
#[inline(always)]
pub fn columns_of(mut cells: u64) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        (cells != 0).then(|| {
            let cell = cells.trailing_zeros() as usize;
            cells &= cells - 1;
            // Multiplying by 37 and shifting by 8 divides a bit number by 7.
            (((cell * 37) >> 8) & 7, cell)
        })
    })
}

/// Runs `$body` for the column of each of `$moves`. With wide vectors it is cheaper to run it for
/// all eight lanes at once, so it must be harmless where there is no move.
macro_rules! for_lanes {
    ($lane:ident of $moves:expr, $body:block) => {
        if WIDE {
            #[allow(clippy::needless_range_loop, reason = "the lane indexes many arrays")]
            for $lane in 0..8 $body
        } else {
            for ($lane, _) in $crate::solver::children::columns_of($moves) $body
        }
    };
}
pub(super) use for_lanes;

/// This struct holds the result of each move of a node, with one lane for each column.
#[repr(align(64))]
#[derive(Default)]
pub struct Children {
    /// The disc that the move drops.
    pub disc: Lanes,
    /// The mover's threats after the move.
    pub threats: Lanes,
    /// The opponent's replies to the move that do not lose at once.
    pub replies: Lanes,
    /// The moves that leave the opponent no safe answer.
    pub unanswerable: u64,
}

impl Children {
    #[inline(always)]
    pub fn of<const WIDE: bool>(node: &Node) -> Self {
        let mut children = Self::default();
        let mut unanswerable = 0;
        for_lanes!(lane of node.moves, {
            let disc = node.moves & COLUMNS[lane];
            let occupied = node.occupied | disc;
            let threats = bits::threats(node.mover | disc, occupied);
            let replies = bits::safe_moves(occupied, threats);
            children.disc[lane] = disc;
            children.threats[lane] = threats;
            children.replies[lane] = replies;
            unanswerable |= if replies == 0 { disc } else { 0 };
        });
        children.unanswerable = unanswerable;
        children
    }

    #[inline(always)]
    pub fn keys<const WIDE: bool>(&self, node: &Node) -> Lanes {
        let mut keys = [0; 8];
        for_lanes!(lane of node.moves, {
            keys[lane] = bits::key(node.opponent(), node.occupied | self.disc[lane]);
        });
        keys
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node, lane: usize) -> Node {
        let disc = self.disc[lane];
        Node {
            mover: parent.opponent(),
            occupied: parent.occupied | disc,
            own_threats: parent.their_threats & !disc,
            their_threats: self.threats[lane],
            moves: self.replies[lane],
            last: disc,
            discs: parent.discs + 1,
        }
    }
}
