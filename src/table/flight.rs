//! How discs move. Tweens work in cells, so a resize in mid-fall is harmless.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use c4_engine::{Cell, Rules};

/// The acceleration of a falling disc, in cells per second squared.
const GRAVITY: f32 = 62.0;
/// The share of its speed that a disc keeps at each bounce.
const BOUNCE: f32 = 0.21;
const BOUNCES: i32 = 2;
/// The row at which a dropped disc starts, level with its column's button.
pub const DROP_ROW: f32 = -1.05;
/// A disc that leaves through the bottom fades away between these depths, in cells below the
/// bottom row.
const FADE_DEPTHS: [f32; 2] = [0.9, 2.4];

/// Where a disc is drawn.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Spot {
    /// The disc's centre, in cells from the centre of the top left cell.
    pub at: Vec2,
    pub opacity: f32,
    /// Whether the disc has reached its cell. A landed disc may still be bouncing.
    pub has_landed: bool,
}

impl Spot {
    pub fn resting(cell: Cell, rules: Rules) -> Self {
        let row = rules.row_number(cell.row) as f32 - 1.0;
        Self {
            at: Vec2::new(cell.column.index() as f32, row),
            opacity: 1.0,
            has_landed: true,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Path {
    /// The disc falls from this row to its cell.
    Fall(f32),
    /// The disc rises from this row to its cell, because a pop is undone.
    Rise(f32),
    /// The disc falls from where it is, out through the bottom row, which has this index.
    Pour(f32),
    /// The disc rises from where it is to the column's button.
    Lift,
}

pub struct Flight {
    pub path: Path,
    pub spot: Spot,
    /// The delay before the disc moves, in seconds.
    pub wait: f32,
}

impl Flight {
    /// Returns the components that start the flight. Inserting them replaces any flight in
    /// progress.
    pub fn start(self) -> (Spot, TweenAnim) {
        let duration = Duration::from_secs_f32(self.seconds());
        let first = self.spot_after(0.0);
        (
            first,
            TweenAnim::new(Tween::new(EaseFunction::Linear, duration, self)),
        )
    }

    fn fall_seconds(&self) -> f32 {
        let height = match self.path {
            Path::Fall(from) | Path::Rise(from) => (self.spot.at.y - from).abs(),
            Path::Lift => self.spot.at.y - DROP_ROW,
            Path::Pour(bottom) => bottom + FADE_DEPTHS[1] - self.spot.at.y,
        };
        (2.0 * height.max(0.1) / GRAVITY).sqrt()
    }

    fn bounce_seconds(&self) -> impl Iterator<Item = f32> {
        let fall = self.fall_seconds();
        (1..=BOUNCES).map(move |bounce| 2.0 * fall * BOUNCE.powi(bounce))
    }

    fn seconds(&self) -> f32 {
        let settling = match self.path {
            Path::Fall(_) => self.bounce_seconds().sum(),
            Path::Rise(_) | Path::Pour(_) | Path::Lift => 0.0,
        };
        self.wait + self.fall_seconds() + settling
    }

    fn spot_after(&self, seconds: f32) -> Spot {
        let moving = (seconds - self.wait).max(0.0);
        let fallen = GRAVITY * moving * moving / 2.0;
        let progress = (moving / self.fall_seconds()).min(1.0);
        let eased = EaseFunction::SmoothStep.sample_clamped(progress);
        let mut spot = self.spot;
        match self.path {
            Path::Fall(from) if moving < self.fall_seconds() => {
                spot.at.y = spot.at.y.min(from + fallen);
                spot.opacity = if seconds < self.wait { 0.0 } else { 1.0 };
                spot.has_landed = false;
            }
            Path::Rise(from) => spot.at.y = from.lerp(spot.at.y, eased),
            Path::Fall(_) => spot.at.y -= self.bounce_height(moving - self.fall_seconds()),
            Path::Lift => {
                spot.at.y = spot.at.y.lerp(DROP_ROW, eased);
                spot.opacity *= (4.0 - 4.0 * progress).min(1.0);
            }
            Path::Pour(bottom) => {
                let [start, end] = FADE_DEPTHS.map(|depth| bottom + depth);
                spot.at.y += fallen;
                spot.opacity = ((end - spot.at.y) / (end - start)).clamp(0.0, 1.0);
            }
        }
        spot
    }

    fn bounce_height(&self, mut seconds: f32) -> f32 {
        for airborne in self.bounce_seconds() {
            if seconds < airborne {
                return GRAVITY * seconds * (airborne - seconds) / 2.0;
            }
            seconds -= airborne;
        }
        0.0
    }
}

/// Lists the impacts of a disc dropped `depth` rows below the top one, as pairs of the seconds
/// since the first impact and the speed as a fraction of the first impact's.
pub fn impacts(depth: u8) -> impl Iterator<Item = (f32, f32)> {
    let spot = Spot {
        at: Vec2::Y * f32::from(depth),
        opacity: 1.0,
        has_landed: true,
    };
    let flight = Flight {
        path: Path::Fall(DROP_ROW),
        spot,
        wait: 0.0,
    };
    (0..=BOUNCES).map(move |bounce| {
        (
            flight.bounce_seconds().take(bounce as usize).sum(),
            BOUNCE.powi(bounce),
        )
    })
}

impl Lens<Spot> for Flight {
    fn lerp(&mut self, mut spot: Mut<Spot>, ratio: f32) {
        // Sample past the end of the flight, so that rounding leaves no disc just above its cell.
        let overrun = if ratio >= 1.0 { 1.0 } else { 0.0 };
        *spot = self.spot_after(ratio * self.seconds() + overrun);
    }
}
