//! Animates the end of a game. A line sweeps through the winning four and bursts into confetti, or
//! a drawn board ripples.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use c4_engine::{Played, Status};

use super::{Layout, Look, Piece, Timeline, flight::Spot, marks::describe_marks};
use crate::{
    game::{Board, Frame},
    settings::Motion,
    ui::{Describe, Layer, Step, Style, UiWriter, Widget},
};

/// `FADED_IN`, `SWEEP`, `BURST` and `END` are times in seconds after the last disc lands.
const FADED_IN: f32 = 0.3;
const SWEEP: [f32; 2] = [0.12, 0.5];
pub const BURST: [f32; 2] = [0.5, 1.4];
/// The animation stops at this time, so that the app can go back to sleep.
const END: f32 = 1.8;

const CONFETTI: u64 = 36;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, celebrate.in_set(Frame::Animate))
        .add_systems(
            Describe,
            describe_win.after(describe_marks).in_set(Step::Widgets),
        );
}

/// Marks the entity whose [`Timeline`] drives the celebration. The entity is spawned when all the
/// discs of a finished game have landed.
#[derive(Component)]
pub struct Celebration;

impl Celebration {
    /// Returns how far the celebration has faded in, from 0 to 1.
    pub fn strength(timeline: &Timeline) -> f32 {
        (timeline.seconds / FADED_IN).min(1.0)
    }

    /// Returns the height at `spot`, from 0 to 1, of waves that cross the board and die away.
    /// `spot` is in cells.
    pub fn wave(timeline: &Timeline, spot: Vec2) -> f32 {
        let progress = timeline.seconds / END;
        let wave = (progress * 6.0 * PI - spot.x * 0.9 - spot.y * 0.35).sin() * 0.5 + 0.5;
        wave * (progress * PI).sin()
    }
}

fn celebrate(
    pieces: Query<(&Piece, &Spot)>,
    celebration: Option<Single<(Entity, &Timeline), With<Celebration>>>,
    (board, motion): (Res<Board>, Res<Motion>),
    mut commands: Commands,
) {
    let has_landed =
        |(piece, spot): (&Piece, &Spot)| spot.has_landed || piece.look == Look::Leaving;
    let is_complete = board.shown().game.status().is_over() && pieces.iter().all(has_landed);
    match (is_complete, celebration.map(Single::into_inner)) {
        (false, Some((entity, _))) => commands.entity(entity).despawn(),
        // A saved win is on the board one frame before the settings have been applied.
        (true, Some((entity, timeline))) if *motion == Motion::Reduced && !timeline.is_over() => {
            commands.entity(entity).despawn();
            commands.spawn((Celebration, Timeline::ended(END)));
        }
        (true, None) if *motion == Motion::Reduced => {
            _ = commands.spawn((Celebration, Timeline::ended(END)))
        }
        (true, None) => _ = commands.spawn((Celebration, Timeline::run(0.0, END))),
        _ => {}
    }
}

fn describe_win(
    timeline: Single<&Timeline, With<Celebration>>,
    (board, layout): (Res<Board>, Res<Layout>),
    mut ui: UiWriter,
) {
    let (scene, style) = (
        board.shown(),
        Style {
            unit: layout.cell,
            ..ui.style()
        },
    );
    let (Status::Won(winner), Some(last)) = (scene.game.status(), scene.game.history().last())
    else {
        return;
    };
    let progress =
        |[start, end]: [f32; 2]| ((timeline.seconds - start) / (end - start)).clamp(0.0, 1.0);
    let middle = |cell| layout.cell_rect(cell).center();
    let lines: Vec<_> = scene
        .game
        .winning_lines()
        .map(|ends| ends.map(middle))
        .collect();
    let swept = EaseFunction::CubicOut.sample_clamped(progress(SWEEP));
    let strokes = lines.iter().filter(|_| swept > 0.0).map(|ends| {
        let start = match last {
            Played::Drop(disc) => middle(disc.cell),
            _ => ends[0].midpoint(ends[1]),
        };
        let [from, to] = ends.map(|end| start.lerp(end, swept));
        let size = Vec2::X * from.distance(to) + layout.cell * 0.14;
        let angle = (ends[1] - ends[0]).to_angle();
        bar(from.midpoint(to), size, angle, style.theme.halo, &style).key("line")
    });
    ui.show(Layer::Marks, strokes);

    let age = progress(BURST);
    if scene.is_defeat || age == 0.0 || age == 1.0 {
        return;
    }
    let colors = [style.theme.disc(winner), style.theme.halo, style.theme.win];
    let confetti = (0..CONFETTI)
        .zip(lines.iter().cycle())
        .map(|(seed, [from, to])| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let thrown = Vec2::from_angle(rng.f32() * TAU) * (0.7 + 1.5 * rng.f32());
            let flight =
                thrown * EaseFunction::CubicOut.sample_clamped(age) + Vec2::Y * age * age * 0.9;
            let at = from.lerp(*to, rng.f32()) + flight * layout.cell;
            let size = Vec2::new(0.24, 0.11) * layout.cell * (3.0 - 3.0 * age).min(1.0);
            let angle = rng.f32() * PI + age * 7.0;
            bar(
                at,
                size,
                angle,
                colors[seed as usize % colors.len()],
                &style,
            )
            .key("confetti")
        });
    ui.show(Layer::Marks, confetti);
}

fn bar(middle: Vec2, size: Vec2, angle: f32, color: Color, style: &Style) -> Widget {
    let bar = style.at(Rect::from_center_size(middle, size));
    Widget {
        rotation: Rot2::radians(angle),
        ..bar.surface(style.filled(color, 0.07))
    }
}
