//! Orders moves so that the move likely to give the cheapest proof is tried first.
//!
//! A move's rank is the sum of its features' weights, which `examples/train.rs` learns from the
//! solver's own searches. Weights change how long a search takes, and never its answer.

mod features;
mod history;
mod tracks;
#[cfg(feature = "training")]
pub mod training;

use std::sync::LazyLock;

pub use features::BoardFeatures;
use features::{BOARD_FEATURES, FIRST_BOARD_FEATURE, ROLES};
pub use history::History;
pub use tracks::Tracks;
use tracks::{STATES, TRACKS};

use super::node::Node;

/// `weights.bin` starts with this version byte. Raise it when the features change.
const VERSION: u8 = 1;
/// The file holds the version, and then a signed byte for each feature.
const WEIGHTS: &[u8; 1 + features::COUNT] = include_bytes!("weights.bin");
const _: () = assert!(WEIGHTS[0] == VERSION);

pub static LEARNED: LazyLock<Order> = LazyLock::new(|| Order::new(&WEIGHTS[1..]));

/// This table holds the summed weights of a track's lines, for each track state and each column.
type TrackWeights = [[i8; 8]; STATES];

pub struct Order {
    by_role: Vec<TrackWeights>,
    by_situation: Vec<[u8; BOARD_FEATURES]>,
}

impl Order {
    fn new(weights: &[u8]) -> Self {
        let mut by_role = vec![[[0_i8; 8]; STATES]; ROLES];
        for (role, sums) in by_role.iter_mut().enumerate() {
            for (index, track) in TRACKS.iter().enumerate() {
                let states = sums.iter_mut().enumerate().skip(track.first_state);
                for (state, sums) in states.take(3_usize.pow(track.length as u32)) {
                    features::of_lines(role, index, state, |column, feature| {
                        sums[column] = sums[column].saturating_add(weights[feature] as i8);
                    });
                }
            }
        }
        let by_situation = weights[FIRST_BOARD_FEATURE..].as_chunks().0.to_vec();
        Self {
            by_role,
            by_situation,
        }
    }

    #[inline(always)]
    pub fn for_node(&self, node: &Node, target: i32) -> Ranker<'_> {
        Ranker {
            tracks: &self.by_role[features::role(node, target)],
            board: &self.by_situation[features::situation(node, target)],
        }
    }
}

pub struct Ranker<'a> {
    tracks: &'a TrackWeights,
    board: &'a [u8; BOARD_FEATURES],
}

impl Ranker<'_> {
    /// Returns a move's rank, which is positive, is higher for a better move, and has `lane` in its
    /// lowest three bits.
    #[inline(always)]
    pub fn rank(&self, tracks: &Tracks, board: &BoardFeatures, lane: usize, cell: usize) -> i16 {
        let mut sum = 2048;
        for state in tracks.through(cell) {
            sum += i16::from(self.tracks[state][lane]);
        }
        for feature in board.of_move(lane) {
            sum += i16::from(self.board[feature] as i8);
        }
        sum << 3 | lane as i16
    }
}
