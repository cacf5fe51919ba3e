//! Fits the weights by gradient descent, to minimise the cost of the first move tried in each
//! lesson.

use fastrand::Rng;

use super::{lessons::Lesson, weights::Weights};
use crate::{
    bits,
    solver::{
        children::{Children, columns_of},
        node::Node,
        order::{
            features::{self, BOARD_FEATURES, BoardFeatures, FIRST_BOARD_FEATURE},
            tracks::{TRACKS, Tracks},
        },
        proofs::FollowUp,
    },
};

const EPOCHS: usize = 3;
/// Weights are multiplied by this factor and rounded, to be stored as signed bytes.
const SCALE: f32 = 16.0;

/// An example is a lesson prepared for fitting: it holds each move's cost and features.
struct Example {
    moves: Vec<(f32, Box<[u16]>)>,
    importance: f32,
}

impl Example {
    fn new(lesson: &Lesson, mirrored: bool) -> Option<Self> {
        let (mut node, mut costs) = (lesson.node, lesson.costs);
        if mirrored {
            let last = bits::mirror(node.last);
            node = Node {
                last,
                ..Node::new(node.position().mirrored()).ok()?
            };
            costs[..7].reverse();
        }
        let children = Children::of::<false>(&node);
        let follow_up = FollowUp::after::<false>(&node, &children);
        let board = BoardFeatures::of::<false>(&node, &children, &follow_up);
        let role = features::role(&node, lesson.target);
        let first =
            FIRST_BOARD_FEATURE + features::situation(&node, lesson.target) * BOARD_FEATURES;
        let tracks = Tracks::of(node.position());
        let moves = columns_of(node.moves).map(|(lane, cell)| {
            let mut found: Vec<_> = board
                .of_move(lane)
                .map(|feature| (first + feature) as u16)
                .into();
            for state in tracks.through(cell) {
                if let Some(index) = TRACKS.iter().rposition(|track| track.first_state <= state) {
                    features::of_lines(role, index, state, |column, feature| {
                        found.extend((column == lane).then_some(feature as u16));
                    });
                }
            }
            (costs[lane], found.into())
        });
        // Lessons from large searches are rare but matter as much in total, so each gets more
        // weight.
        let importance = (lesson.size as f32).powf(0.25);
        Some(Self {
            moves: moves.collect(),
            importance,
        })
    }

    /// Returns the probability of trying each move first, as a softmax of the moves' weights.
    fn chances(&self, weights: &Weights) -> [f32; 7] {
        let mut chances = [0.0; 7];
        for (chance, (_, features)) in chances.iter_mut().zip(&self.moves) {
            let sum: f32 = features.iter().map(|&feature| weights.of(feature)).sum();
            *chance = sum.clamp(-40.0, 40.0).exp();
        }
        let total: f32 = chances.iter().sum();
        chances.map(|chance| chance / total)
    }

    fn cost_of_first_choice(&self, weights: &Weights) -> f32 {
        let moves = self.moves.iter().zip(self.chances(weights));
        moves
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(1.0, |((cost, _), _)| *cost)
    }
}

/// Returns a weight byte for each feature, and the mean cost of the first choice in held-out
/// lessons.
pub fn fit(lessons: &[Lesson], rng: &mut Rng) -> (Vec<u8>, f32) {
    let (lessons, kept_back) = lessons.split_at(lessons.len() - lessons.len() / 20);
    let both_ways = |lesson| [false, true].map(|mirrored| Example::new(lesson, mirrored));
    let mut examples: Vec<_> = lessons.iter().flat_map(both_ways).flatten().collect();
    let mut weights = Weights::new();
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut examples);
        for example in &examples {
            let chances = example.chances(&weights);
            let moves = || example.moves.iter().zip(chances);
            let expected: f32 = moves().map(|((cost, _), chance)| cost * chance).sum();
            let merit: f32 = moves().map(|((cost, _), _)| cost.powi(-4)).sum();
            for ((cost, features), chance) in moves() {
                // The first epoch imitates the cheapest moves, which converges quickly. Later
                // epochs minimise the expected cost, which is the real goal.
                let slope = example.importance
                    * match epoch {
                        0 => chance - cost.powi(-4) / merit,
                        _ => chance * (cost - expected),
                    };
                features
                    .iter()
                    .for_each(|&feature| weights.descend(feature, slope));
            }
        }
    }
    let (mut cost, mut importance) = (0.0, 0.0);
    for example in kept_back.iter().flat_map(both_ways).flatten() {
        cost += example.importance * example.cost_of_first_choice(&weights);
        importance += example.importance;
    }
    let bytes = (0..features::COUNT as u16)
        .map(|feature| (weights.of(feature) * SCALE).round() as i8 as u8);
    (bytes.collect(), cost / importance)
}
