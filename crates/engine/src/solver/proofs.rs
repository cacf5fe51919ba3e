//! Two strategies prove a result without a search.
//!
//! Both strategies rest on claiming a cell. A player claims an empty cell by never playing directly
//! under it, and by taking it as soon as the opponent does. The opponent then never gets the
//! cell. A claim holds only while that player can keep finding other moves.

use super::{
    children::{COLUMNS, Children, Lanes, columns_of, for_lanes},
    node::Node,
};
use crate::{
    bits::{self, BOARD, CELLS, EVEN_ROWS, ODD_ROWS},
    score::win_with,
};

/// With more open lines than this, claims so seldom block them all that the check is not worth its
/// time.
const MOST_LINES: u32 = 12;

/// In the follow-up strategy, the mover makes one move and then answers every disc in the same
/// column.
///
/// Yellow claims every even row in this way. The even cells that are playable already are even in
/// number, and Yellow answers one with another. Red can do the same only with a threat on an odd
/// row: Red claims the odd rows of that column, and the game ends there before the top cell, which
/// has no partner, is reached.
#[repr(align(64))]
#[derive(Default)]
pub struct FollowUp {
    /// The cells that the mover claims.
    claimed: Lanes,
    /// The opponent might complete these horizontal and diagonal lines despite the claims.
    pub open_lines: Lanes,
    /// The moves after which the mover cannot lose.
    holding: u64,
}

impl FollowUp {
    #[inline(always)]
    pub fn after<const WIDE: bool>(node: &Node, children: &Children) -> Self {
        let mut this = Self::default();
        let red = if node.red_moves() { BOARD } else { 0 };
        let mut holding = 0;
        for_lanes!(lane of node.moves, {
            let (disc, threats) = (children.disc[lane], children.threats[lane]);
            let occupied = node.occupied | disc;
            let claimable = !(occupied | bits::playable(occupied));
            let odd_column = bits::first_column_of(threats & claimable & ODD_ROWS & red);
            let claimed = claimable & (EVEN_ROWS ^ odd_column);
            let theirs = BOARD & !(node.mover | disc | claimed | bits::above(threats & claimed));
            let open_lines = bits::lines_within(theirs);
            let no_tempo = if odd_column == 0 { red } else { 0 };
            let flaws = open_lines | bits::upright_lines_within(theirs) | no_tempo;
            this.claimed[lane] = claimed;
            this.open_lines[lane] = open_lines;
            holding |= if flaws == 0 { disc } else { 0 };
        });
        this.holding = holding;
        this
    }

    /// Returns the score that the follow-up strategy guarantees the mover, if it reaches `target`.
    #[inline(always)]
    pub fn secures(&self, node: &Node, children: &Children, target: i32) -> Option<i32> {
        for (lane, _) in columns_of(self.holding) {
            let discs = node.mover | children.disc[lane];
            let score = slowest_win(discs, children.threats[lane], self.claimed[lane]);
            if score >= target {
                return Some(score);
            }
        }
        None
    }
}

/// Returns the score when the opponent delays the claims that complete a line for as long as
/// possible.
#[inline(always)]
fn slowest_win(discs: u64, threats: u64, claimed: u64) -> i32 {
    // The cells above a winning line's last claimed cell stay empty. At worst, that is the line's
    // highest cell.
    let wins_by = |row| bits::lines_within(discs | claimed & bits::rows(row)) != 0;
    let by_line = i32::from(wins_by(6)) + i32::from(wins_by(4)) + i32::from(wins_by(2));
    // The cells above every claimed threat stay empty too. So do all but one of those threats, and
    // the cell under each.
    let never_played = bits::above(threats & claimed);
    let fatal = (threats & claimed & !never_played).count_ones() as i32;
    let left_empty = never_played.count_ones() as i32 + 2 * (fatal - 1);
    by_line.max(win_with(CELLS - left_empty))
}

/// Returns whether the defender has a move after which a few claims block all the opponent's lines
/// until the deadline. The claims are on the opponent's threats, and on every other row of one more
/// column. The defender blocks vertical lines by playing on top of them.
///
/// A claim ties up the cells from just under it to the top, so the defender has other moves until
/// only those are left. That is enough if the deadline has passed by then, or if the turn is then
/// the opponent's, as it is when Red claims only the odd rows of one column.
#[inline(always)]
pub fn claims_hold<const WIDE: bool>(node: &Node, children: &Children, target: i32) -> bool {
    let mut unclaimed = BOARD & !node.mover;
    if bits::lines_within(unclaimed).count_ones() > MOST_LINES {
        return false;
    }
    let playable = bits::playable(node.occupied);
    // A third disc on two of the opponent's would force a block directly under the claim.
    let forced_open = (playable & node.opponent() << 1 & node.opponent() << 2) << 2;
    let mut claimable = BOARD & !(node.occupied | playable | forced_open);
    let mut spare_cells = CELLS + 1 - node.deadline(target);
    let mut has_tempo = node.red_moves();

    let threats = node.their_threats & claimable;
    let lowest = threats & !bits::above(threats);
    let tied_up = bits::above(lowest >> 1) | lowest >> 1;
    let tied_up_count = tied_up.count_ones() as i32;
    if lowest != 0 && tied_up_count <= spare_cells {
        let from = |rows: u64| bits::above((lowest & rows) >> 1) & rows;
        unclaimed &= !(from(ODD_ROWS) | from(EVEN_ROWS));
        claimable &= !bits::columns_with(lowest);
        spare_cells -= tied_up_count;
        has_tempo = false;
    }

    let late = claimable & !bits::rows((7 - spare_cells).max(0));
    let odd = ODD_ROWS & if has_tempo { claimable } else { late };
    let even = EVEN_ROWS & late;
    let with_cover = |claims: u64| claims | bits::above(claims & node.own_threats);
    let (odd, even) = (with_cover(odd), with_cover(even));

    // First find the claims that would be enough if the defender could make all the moves at once.
    let after_all_moves = unclaimed & !node.moves;
    let mut hopeful = 0;
    // Without `black_box`, the compiler treats the columns as constants and does not vectorise the
    // loop.
    for column in std::hint::black_box(&COLUMNS) {
        let hope = |claims: u64| match bits::lines_within(after_all_moves & !(claims & column)) {
            0 => *column,
            _ => 0,
        };
        hopeful |= hope(odd) & ODD_ROWS | hope(even) & EVEN_ROWS;
    }
    while hopeful != 0 {
        let first = hopeful & hopeful.wrapping_neg();
        let (rows, claims) = if first & ODD_ROWS != 0 {
            (ODD_ROWS, odd)
        } else {
            (EVEN_ROWS, even)
        };
        let column = bits::columns_with(first);
        hopeful &= !(column & rows);
        let claims = claims & column;
        let mut holding = 0;
        for_lanes!(lane of node.moves, {
            let disc = children.disc[lane];
            // A move directly under a claim gives it up.
            let flaws = bits::lines_within(unclaimed & !(claims | disc)) | disc << 1 & claims;
            holding |= if flaws == 0 { disc } else { 0 };
        });
        if holding != 0 {
            return true;
        }
    }
    false
}
