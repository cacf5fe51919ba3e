//! Gives each position a number, its rank, such that a book's positions have ranks close together.

use crate::{bits, packed::Packed};

/// Only positions with at most this many discs have a rank.
pub const MAX_DISCS: usize = 20;
/// A skyline is the heights of the seven columns, each from 0 to 6. This constant counts the
/// skylines.
const SKYLINES: u64 = 7_u64.pow(7);

/// `CHOOSE[n][k]` is the number of ways to pick `k` of `n`.
const CHOOSE: [[u32; MAX_DISCS + 1]; MAX_DISCS + 1] = {
    let mut choose = [[0; MAX_DISCS + 1]; MAX_DISCS + 1];
    let mut n = 0;
    while n <= MAX_DISCS {
        choose[n][0] = 1;
        let mut k = 1;
        while k <= n {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    choose
};

fn colourings(discs: usize) -> u64 {
    CHOOSE[discs][discs / 2].into()
}

/// Returns the lowest rank of a position with `discs` discs.
pub fn first(discs: usize) -> u64 {
    SKYLINES * (0..discs).map(colourings).sum::<u64>()
}

/// Returns the rank of `position`. Ranks are ordered by the number of discs, then the columns'
/// heights, then which discs are the mover's. Mirror images have the same rank.
pub fn of(position: Packed) -> Option<u64> {
    let discs = position.disc_count();
    let rank = || first(discs) + rank_in_level(position).min(rank_in_level(position.mirrored()));
    (discs <= MAX_DISCS).then(rank)
}

/// Returns the rank of `position` among the positions with the same number of discs.
fn rank_in_level(position: Packed) -> u64 {
    let (mut skyline, mut colouring, mut discs, mut movers) = (0, 0, 0, 0);
    for column in 0..7 {
        let height = (position.occupied & bits::column(column)).count_ones() as usize;
        skyline = skyline * 7 + height as u64;
        for row in 0..height {
            if position.mover >> (7 * column + row) & 1 == 1 {
                movers += 1;
                colouring += u64::from(CHOOSE[discs][movers]);
            }
            discs += 1;
        }
    }
    skyline * colourings(discs) + colouring
}
