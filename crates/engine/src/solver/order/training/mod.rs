//! Learns the move order's weights from the solver's own searches.

mod fit;
mod lessons;
mod weights;

use fastrand::Rng;
use lessons::{Lesson, Teacher};

use super::{Order, VERSION, WEIGHTS};

/// A trainer holds lessons and the weights last fitted to them. It starts from the shipped weights.
pub struct Trainer {
    rng: Rng,
    lessons: Vec<Lesson>,
    weights: Vec<u8>,
}

impl Trainer {
    /// Returns a trainer that has no lessons yet.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            lessons: Vec::new(),
            weights: WEIGHTS[1..].to_vec(),
        }
    }

    /// Searches about `nodes` positions with the present weights, and returns how many lessons
    /// there are now.
    pub fn study(&mut self, nodes: u64) -> usize {
        let order = Order::new(&self.weights);
        let mut teacher = Teacher::new(&order, &mut self.rng);
        while teacher.nodes < nodes {
            teacher.study_one();
        }
        self.lessons.append(&mut teacher.lessons);
        self.lessons.len()
    }

    /// Fits new weights. Returns the mean cost of the move that they rank first, as a multiple of
    /// the best move's cost, in held-out lessons.
    pub fn fit(&mut self) -> f32 {
        let cost;
        (self.weights, cost) = fit::fit(&self.lessons, &mut self.rng);
        cost
    }

    /// Returns the contents for `weights.bin`.
    pub fn weights(&self) -> Vec<u8> {
        [&[VERSION], &self.weights[..]].concat()
    }
}
