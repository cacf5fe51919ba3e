//! Operations on 64-bit sets of the classic board's cells and lines, for the classic solver.
//!
//! A column takes seven bits, lowest cell first. The seventh is always clear, which stops a line
//! from running on into the next column.
//!
//! Nothing here branches, so a loop over these functions compiles to vector instructions.
//! Rows count from 1 at the bottom, as in the theory of the game.

/// These constants give the distance from one cell's bit to the next cell's, by direction.
const UPRIGHT: u32 = 1;
const FALLING: u32 = 6;
const ACROSS: u32 = 7;
const RISING: u32 = 8;

pub const CELLS: i32 = 42;
pub const FIRST_COLUMN: u64 = 0b11_1111;
pub const BOTTOM: u64 = 0x0408_1020_4081;
pub const BOARD: u64 = BOTTOM * FIRST_COLUMN;
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// This mask has the spare seventh bit above each column.
const LIDS: u64 = BOTTOM << 6;

#[inline(always)]
pub const fn column(index: usize) -> u64 {
    BOARD & (FIRST_COLUMN << (7 * index))
}

/// Returns the cells of the lowest `count` rows.
#[inline(always)]
pub const fn rows(count: i32) -> u64 {
    BOTTOM * ((1 << count) - 1)
}

/// Returns the cell in each column where a disc would rest.
#[inline(always)]
pub const fn playable(occupied: u64) -> u64 {
    occupied.wrapping_add(BOTTOM) & BOARD
}

/// Returns every cell that lies above one of `cells`.
#[inline(always)]
pub const fn above(cells: u64) -> u64 {
    let capped = cells | LIDS;
    BOARD & !(capped ^ capped.wrapping_sub(BOTTOM))
}

/// Returns the whole of every column that has one of `cells`.
#[inline(always)]
pub const fn columns_with(cells: u64) -> u64 {
    let lids = cells.wrapping_add(BOARD) & LIDS;
    lids.wrapping_sub(lids >> 6)
}

/// Returns the whole of the leftmost column that has one of `cells`.
#[inline(always)]
pub const fn first_column_of(cells: u64) -> u64 {
    let lids = cells.wrapping_add(BOARD) & LIDS;
    let lid = lids & lids.wrapping_neg();
    lid.wrapping_sub(lid >> 6)
}

#[inline(always)]
pub const fn has_several(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

#[inline(always)]
pub const fn mirror(cells: u64) -> u64 {
    const ONE: u64 = 0x7f;
    const THREE: u64 = 0x1f_ffff;
    const OUTER: u64 = ONE | ONE << 28;
    let swapped = (cells & THREE) << 28 | cells >> 28;
    let inner = swapped & OUTER << 7 | cells & ONE << 21;
    inner | (swapped & OUTER) << 14 | (swapped >> 14) & OUTER
}

/// Returns a 49-bit key that only this position and its mirror image have.
#[inline(always)]
pub fn key(mover: u64, occupied: u64) -> u64 {
    let key = mover.wrapping_add(occupied).wrapping_add(BOTTOM);
    // The keys are compared as `i64`, because AVX2 compares only signed numbers.
    (key as i64).min(mirror(key) as i64) as u64
}

/// Returns the empty cells that would give `discs` four in a line.
#[inline(always)]
pub const fn threats(discs: u64, occupied: u64) -> u64 {
    let upright = discs << 1 & discs << 2 & discs << 3;
    let diagonal = completing(discs, FALLING) | completing(discs, RISING);
    (upright | completing(discs, ACROSS) | diagonal) & BOARD & !occupied
}

/// Returns the moves after which the opponent, who owns `threats`, cannot win at once.
#[inline(always)]
pub const fn safe_moves(occupied: u64, threats: u64) -> u64 {
    let playable = playable(occupied);
    let blocks = playable & threats;
    let moves = if blocks == 0 { playable } else { blocks };
    let moves = if has_several(blocks) { 0 } else { moves };
    moves & !(threats >> 1)
}

/// Returns the lowest cell of each vertical line that lies within `cells`.
#[inline(always)]
pub const fn upright_lines_within(cells: u64) -> u64 {
    fours(cells, UPRIGHT)
}

/// Returns one bit for each horizontal or diagonal line that lies within `cells`.
///
/// A line is named by its left end, in the first four columns. Rising lines start in the lower
/// three rows and falling ones in the upper three, so together they need only one such block.
#[inline(always)]
pub const fn lines_within(cells: u64) -> u64 {
    fours(cells, ACROSS) | (fours(cells, FALLING) | fours(cells, RISING)) << 28
}

/// Returns the bits that would make four with `discs`, in the direction of `step`.
#[inline(always)]
const fn completing(discs: u64, step: u32) -> u64 {
    let (before, after) = (discs << step, discs >> step);
    let two_before = before & discs << (2 * step);
    let two_after = after & discs >> (2 * step);
    two_before & (discs << (3 * step) | after) | two_after & (discs >> (3 * step) | before)
}

/// Returns the lowest bit of each line within `cells` that runs in the direction of `step`.
#[inline(always)]
const fn fours(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}
