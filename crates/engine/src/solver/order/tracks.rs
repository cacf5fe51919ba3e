//! Views the board as 25 tracks: its rows, its columns and the diagonals that can hold a line.
//!
//! Each track's discs are one number in base 3, which a move updates by an addition and which
//! finds the weights of all the lines on that track in one look-up.

use crate::{bits, packed::Packed, solver::children::columns_of};

/// A track has `length` cells, which start at bit `first_cell` of the board and are `step` bits
/// apart.
#[derive(Clone, Copy)]
pub struct Track {
    pub first_cell: usize,
    pub step: usize,
    pub length: usize,
    /// This is the state number of the empty track. All tracks share one sequence of state numbers.
    pub first_state: usize,
}

const COUNT: usize = 25;
/// This dummy track stands in for diagonals that are too short for a line. It stays in state 0,
/// which has no weights.
const NO_TRACK: u8 = COUNT as u8;

pub const TRACKS: [Track; COUNT] = {
    let mut tracks = [Track {
        first_cell: 0,
        step: 0,
        length: 0,
        first_state: 0,
    }; COUNT];
    let (mut count, mut first_state, mut candidate) = (0, 1, 0);
    while candidate < 4 * 49 {
        let (step, first_cell) = ([1, 6, 7, 8][candidate / 49], candidate % 49);
        let mut length = 0;
        while bits::BOARD >> (first_cell + length * step) & 1 == 1 {
            length += 1;
        }
        if length >= 4 && (bits::BOARD << step) >> first_cell & 1 == 0 {
            tracks[count] = Track {
                first_cell,
                step,
                length,
                first_state,
            };
            first_state += 3_usize.pow(length as u32);
            count += 1;
        }
        candidate += 1;
    }
    tracks
};

pub const STATES: usize = {
    let last = TRACKS[COUNT - 1];
    last.first_state + 3_usize.pow(last.length as u32)
};

/// This table gives, for each cell, the track through it in each direction, and what a red disc in
/// that cell adds to each track's state.
static CELLS: ([[u8; 4]; 64], [Tracks; 64]) = {
    let (mut through, mut red) = ([[NO_TRACK; 4]; 64], [Tracks([0; 32]); 64]);
    let mut index = 0;
    while index < COUNT * 7 {
        let (track, place) = (TRACKS[index / 7], index % 7);
        if place < track.length {
            let cell = track.first_cell + place * track.step;
            through[cell][track.step.saturating_sub(5)] = (index / 7) as u8;
            red[cell].0[index / 7] = 3_u16.pow(place as u32);
        }
        index += 1;
    }
    (through, red)
};

/// This array holds each track's state. A base-3 digit is 0 for an empty cell, 1 for Red and 2 for
/// Yellow.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Tracks([u16; 32]);

impl Tracks {
    const EMPTY: Self = {
        let (mut states, mut index) = ([0; 32], 0);
        while index < COUNT {
            states[index] = TRACKS[index].first_state as u16;
            index += 1;
        }
        Self(states)
    };

    #[inline(always)]
    pub fn of(position: Packed) -> Self {
        let red_moves = position.disc_count().is_multiple_of(2);
        columns_of(position.occupied).fold(Self::EMPTY, |tracks, (_, cell)| {
            tracks.with_disc(cell, (position.mover >> cell & 1 == 1) == red_moves)
        })
    }

    #[inline(always)]
    pub fn with_disc(mut self, cell: usize, red: bool) -> Self {
        for (state, digit) in self.0.iter_mut().zip(&CELLS.1[cell % 64].0) {
            *state = state.wrapping_add(digit << u16::from(!red));
        }
        self
    }

    /// Returns the states of the four tracks through `cell`.
    #[inline(always)]
    pub fn through(&self, cell: usize) -> [usize; 4] {
        let [a, b, c, d] = CELLS.0[cell % 64];
        let state = |track: u8| usize::from(self.0[usize::from(track) % 32]);
        [state(a), state(b), state(c), state(d)]
    }
}
