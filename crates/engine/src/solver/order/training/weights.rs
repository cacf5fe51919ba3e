//! Holds the weights while they are being fitted.
//!
//! A feature's weight is the sum of a part of its own and of parts that it shares with similar
//! features, so that a rare feature learns from the common ones.

use std::collections::HashMap;

use crate::solver::order::{
    features::{BOARD_FEATURES, COUNT, FIRST_BOARD_FEATURE, LINE_FEATURES, ROLES},
    tracks::TRACKS,
};

/// These are the learning rates of a weight's three parts. The feature's own part learns slowest,
/// because it has the least evidence.
const RATES: [f32; 3] = [0.01, 0.03, 0.03];

#[derive(Clone, Copy)]
struct Part {
    value: f32,
    /// This is the sum of the part's squared gradients. As in AdaGrad, the part moves less as the
    /// sum grows.
    squared_gradients: f32,
}

pub struct Weights {
    parts_of: Vec<[usize; 3]>,
    parts: Vec<Part>,
}

impl Weights {
    pub fn new() -> Self {
        let mut numbers = HashMap::new();
        let mut number = |family| {
            let next = numbers.len();
            *numbers.entry(family).or_insert(next)
        };
        let parts_of = (0..COUNT)
            .map(|feature| families(feature).map(&mut number))
            .collect();
        let parts = vec![
            Part {
                value: 0.0,
                squared_gradients: 100.0
            };
            numbers.len()
        ];
        Self { parts_of, parts }
    }

    pub fn of(&self, feature: u16) -> f32 {
        self.parts_of[usize::from(feature)]
            .iter()
            .map(|&part| self.parts[part].value)
            .sum()
    }

    pub fn descend(&mut self, feature: u16, slope: f32) {
        for (part, rate) in self.parts_of[usize::from(feature)].into_iter().zip(RATES) {
            let part = &mut self.parts[part];
            part.squared_gradients += slope * slope;
            part.value -= rate * slope / part.squared_gradients.sqrt();
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Family {
    Alone(usize),
    /// This part of a board feature's move-ordering weight is the same at all deadlines of a role.
    Role(usize, usize),
    /// This part of a board feature's move-ordering weight is the same for all roles.
    Board(usize),
    /// This part of a line's move-ordering weight is the same for lines that are shifted sideways.
    Row {
        block: usize,
        step: usize,
        row: usize,
        pattern: usize,
    },
    /// This family groups line features by who has discs in the line, and how many.
    Count {
        block: usize,
        upright: bool,
        theirs: bool,
        discs: u32,
    },
}

fn families(feature: usize) -> [Family; 3] {
    if let Some(number) = feature.checked_sub(FIRST_BOARD_FEATURE) {
        let (role, number) = (number / BOARD_FEATURES % ROLES, number % BOARD_FEATURES);
        return [
            Family::Alone(feature),
            Family::Role(role, number),
            Family::Board(number),
        ];
    }
    let (block, line, pattern) = (
        feature / LINE_FEATURES,
        feature % LINE_FEATURES / 64,
        feature % 64,
    );
    let mut lines = TRACKS.iter().flat_map(|track| {
        (0..track.length - 3).map(|start| (track.step, (track.first_cell + start * track.step) % 7))
    });
    let (step, row) = lines.nth(line).unwrap_or_default();
    let (theirs, discs) = (pattern & 8 != 0, (pattern & 7).count_ones());
    [
        Family::Alone(feature),
        Family::Row {
            block,
            step,
            row,
            pattern,
        },
        Family::Count {
            block,
            upright: step == 1,
            theirs,
            discs,
        },
    ]
}
