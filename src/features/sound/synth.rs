//! Synthesises every sound from decaying sine partials. Nothing is recorded or downloaded.

use std::f32::consts::TAU;

use crate::table::{BURST, impacts};

pub const SAMPLE_RATE: u32 = 32_000;

/// Each partial has a frequency ratio to the note, an amplitude, and seconds to decay to 1/e.
type Timbre = [(f32, f32, f32)];

const PLASTIC: &Timbre = &[
    (0.19, 0.55, 0.022),
    (1.0, 1.0, 0.013),
    (1.63, 0.7, 0.009),
    (2.71, 0.5, 0.006),
    (4.37, 0.35, 0.003),
];
const MARIMBA: &Timbre = &[(1.0, 1.0, 0.2), (3.93, 0.22, 0.05), (9.2, 0.06, 0.015)];
const KNUCKLE: &Timbre = &[(1.0, 1.0, 0.04), (2.3, 0.4, 0.02), (4.1, 0.15, 0.01)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    /// A disc landing this many rows below the top one.
    Clack(u8),
    Pop,
    Refusal,
    Win,
    Defeat,
    Draw,
    Pour,
}

impl Sound {
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        match self {
            Self::Clack(rows) => {
                // A longer fall lands harder, and rings lower in the emptier column.
                let depth = f32::from(rows);
                for (seconds, share) in impacts(rows) {
                    let strength = (0.11 + 0.03 * depth.min(5.0)) * share.powf(0.7);
                    track.strike(seconds, 1750.0 - 110.0 * depth, strength, PLASTIC);
                }
            }
            Self::Pop => track.tune(0.0, 0.035, &[330.0, 620.0], 0.24, KNUCKLE),
            Self::Refusal => track.tune(0.0, 0.1, &[196.0, 165.0], 0.26, KNUCKLE),
            Self::Win => {
                // The notes climb during the winning line's sweep, and high notes mark its burst.
                track.tune(0.14, 0.11, &[523.3, 659.3, 784.0, 1046.5], 0.22, MARIMBA);
                track.tune(
                    BURST[0],
                    0.04,
                    &[1568.0, 1318.5, 1568.0, 1046.5, 1318.5],
                    0.05,
                    MARIMBA,
                );
            }
            Self::Defeat => track.tune(0.14, 0.18, &[523.3, 440.0, 349.2], 0.18, MARIMBA),
            Self::Draw => track.tune(0.14, 0.22, &[440.0, 392.0, 440.0], 0.2, MARIMBA),
            Self::Pour => {
                let mut rng = fastrand::Rng::with_seed(4);
                for _ in 0..30 {
                    let seconds = 0.04 + 0.3 * (rng.f32() + rng.f32());
                    let pitch = 1100.0 + 1100.0 * rng.f32();
                    track.strike(seconds, pitch, 0.03 + 0.07 * rng.f32(), PLASTIC);
                }
            }
        }
        track.0
    }
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    fn tune(&mut self, start: f32, beat: f32, notes: &[f32], strength: f32, timbre: &Timbre) {
        for (&pitch, step) in notes.iter().zip(0u8..) {
            self.strike(start + beat * f32::from(step), pitch, strength, timbre);
        }
    }

    fn strike(&mut self, seconds: f32, pitch: f32, strength: f32, timbre: &Timbre) {
        let rate = SAMPLE_RATE as f32;
        let start = (seconds * rate) as usize;
        for &(ratio, share, fade) in timbre {
            // After seven decay times a partial is a thousandth as strong, so it stops with no
            // click.
            let length = (fade * 7.0 * rate) as usize;
            self.0.resize(self.0.len().max(start + length), 0.0);
            for (index, sample) in self.0[start..start + length].iter_mut().enumerate() {
                let time = index as f32 / rate;
                *sample +=
                    strength * share * (-time / fade).exp() * (TAU * pitch * ratio * time).sin();
            }
        }
    }
}
