//! Extracts the features by which moves are ranked. Each feature is the index of a weight.

use super::tracks::{TRACKS, Track};
use crate::{
    bits::{self, CELLS, EVEN_ROWS, ODD_ROWS},
    solver::{
        children::{Children, Lanes, for_lanes},
        node::Node,
        proofs::FollowUp,
    },
};

/// The mover has one of four roles: Red or Yellow, and attacking or defending.
pub const ROLES: usize = 4;
/// A line feature combines one of the 69 lines, the move's place in that line, which player has
/// discs in it, and which of the other three cells they hold.
pub const LINE_FEATURES: usize = 69 * 4 * 2 * 8;
/// A situation is a role combined with a late, a middling or an early deadline.
const SITUATIONS: usize = ROLES * 3;
pub const BOARD_FEATURES: usize = 256 + 256 + 64;
pub const FIRST_BOARD_FEATURE: usize = ROLES * LINE_FEATURES;
pub const COUNT: usize = FIRST_BOARD_FEATURE + SITUATIONS * BOARD_FEATURES;

#[inline(always)]
pub fn role(node: &Node, target: i32) -> usize {
    usize::from(node.red_moves()) + 2 * usize::from(target > 0)
}

#[inline(always)]
pub fn situation(node: &Node, target: i32) -> usize {
    let spare = CELLS - node.deadline(target);
    role(node, target) + ROLES * (usize::from(spare >= 2) + usize::from(spare >= 8))
}

/// Calls `notice` with a column and a feature for each line that a disc in that column would extend
/// or block. It covers only the track numbered `index`, in the given `state`.
pub fn of_lines(role: usize, index: usize, state: usize, mut notice: impl FnMut(usize, usize)) {
    let Track {
        first_cell,
        step,
        length,
        first_state,
    } = TRACKS[index];
    let first_line: usize = TRACKS[..index].iter().map(|track| track.length - 3).sum();
    let (mut digits, mut held) = (state - first_state, [0_usize; 3]);
    for place in 0..length {
        held[digits % 3] |= 1 << place;
        digits /= 3;
    }
    let (own, theirs) = (held[2 - role % 2], held[1 + role % 2]);
    for start in 0..length - 3 {
        let (own, theirs) = (own >> start & 15, theirs >> start & 15);
        if own != 0 && theirs != 0 {
            continue;
        }
        let discs = own | theirs;
        for place in (0..4).filter(|place| discs >> place & 1 == 0) {
            let others = discs & ((1 << place) - 1) | discs >> (place + 1) << place;
            let line = ((first_line + start) * 4 + place) * 2 + usize::from(theirs != 0);
            let column = (first_cell + (start + place) * step) / 7;
            notice(column, role * LINE_FEATURES + line * 8 + others);
        }
    }
}

/// The features that need the whole board, for each move of a node.
#[repr(align(64))]
pub struct BoardFeatures {
    flags: Lanes,
    /// These lines stay open to the opponent if the mover plays the [`FollowUp`] strategy.
    their_lines: Lanes,
}

impl BoardFeatures {
    #[inline(always)]
    pub fn of<const WIDE: bool>(node: &Node, children: &Children, follow_up: &FollowUp) -> Self {
        let mut this = Self {
            their_lines: follow_up.open_lines,
            flags: [0; 8],
        };
        let over_their_threats = bits::above(node.their_threats);
        for_lanes!(lane of node.moves, {
            let (disc, threats) = (children.disc[lane], children.threats[lane]);
            let occupied = node.occupied | disc;
            let playable = bits::playable(occupied);
            let new = threats & !node.own_threats;
            let lasting = threats & !playable & !(node.their_threats << 1);
            let theirs = node.their_threats & !disc & !bits::above(threats & !playable);
            this.flags[lane] = flags([
                // The first eight flags describe the threats that the move makes.
                new & lasting & ODD_ROWS,
                new & lasting & EVEN_ROWS,
                new & playable,
                node.own_threats & playable,
                lasting & playable << 1,
                lasting & threats >> 1,
                new & new.wrapping_sub(1),
                new & (over_their_threats | bits::above(threats)),
                // The last eight flags describe the threats after the move, and where the move is.
                lasting & !over_their_threats & ODD_ROWS,
                lasting & !over_their_threats & EVEN_ROWS,
                theirs & ODD_ROWS,
                theirs & EVEN_ROWS,
                disc & EVEN_ROWS,
                disc & node.last << 1,
                bits::above(disc) & theirs,
                bits::above(disc) & threats,
            ]);
        });
        this
    }

    /// Returns the three board features of the move in `lane`. Each is less than
    /// [`BOARD_FEATURES`].
    #[inline(always)]
    pub fn of_move(&self, lane: usize) -> [usize; 3] {
        let flags = self.flags[lane] as usize;
        let (made, standing) = (flags & 255, flags >> 8 & 255);
        let their_lines = (self.their_lines[lane].count_ones() as usize).min(15);
        [made, 256 + standing, 512 + standing % 4 * 16 + their_lines]
    }
}

/// Returns a number whose bit `i` is set if `sets[i]` is not empty. Only the low 16 bits are
/// meaningful.
#[inline(always)]
fn flags(sets: [u64; 16]) -> u64 {
    // Adding the comparisons' masks needs no vector constants.
    let mut negated = 0_u64;
    for index in (0..16).rev() {
        let is_empty = if sets[index] == 0 { u64::MAX } else { 0 };
        negated = (negated << 1).wrapping_add(is_empty);
    }
    negated.wrapping_sub(1)
}
