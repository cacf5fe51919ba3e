//! The rings around the ghost, the last move and winning lines.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Layout, Look, Piece, Timeline, flight::Spot, ghost::show_ghost};
use crate::{
    game::Frame,
    settings::Motion,
    ui::{Describe, Layer, Paint, Shape, Step, UiWriter},
};

const FADE_SECONDS: f32 = 0.3;
/// The glow runs along the line a few times and then rests, so that the table can.
const SHIMMER_SECONDS: f32 = 1.8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, celebrate.in_set(Frame::Animate))
        .add_systems(
            Describe,
            describe_marks.after(show_ghost).in_set(Step::Widgets),
        );
}

/// Its timeline starts when a winning line has come to lie complete.
#[derive(Component)]
pub struct Celebration;

impl Celebration {
    /// From 0 to 1.
    pub fn strength(timeline: &Timeline) -> f32 {
        (timeline.seconds / FADE_SECONDS).min(1.0)
    }

    fn glow_at(timeline: &Timeline, spot: Vec2) -> f32 {
        let progress = timeline.seconds / SHIMMER_SECONDS;
        let wave = (progress * 6.0 * PI - spot.x * 0.9 - spot.y * 0.35).sin() * 0.5 + 0.5;
        1.0 - 0.8 * wave * (progress * PI).sin()
    }
}

fn celebrate(
    pieces: Query<(&Piece, &Spot)>,
    celebration: Option<Single<Entity, With<Celebration>>>,
    motion: Res<Motion>,
    mut commands: Commands,
) {
    let mut line = pieces
        .iter()
        .filter(|(piece, _)| piece.look == Look::Lit)
        .peekable();
    let is_complete = line.peek().is_some() && line.all(|(_, spot)| spot.has_landed);
    match (is_complete, celebration) {
        (false, Some(celebration)) => commands.entity(*celebration).despawn(),
        (true, None) if *motion == Motion::Reduced => {
            commands.spawn((Celebration, Timeline::ended(SHIMMER_SECONDS)));
        }
        (true, None) => _ = commands.spawn((Celebration, Timeline::run(0.0, SHIMMER_SECONDS))),
        _ => {}
    }
}

fn describe_marks(
    pieces: Query<(&Piece, &Spot)>,
    celebration: Option<Single<&Timeline, With<Celebration>>>,
    layout: Res<Layout>,
    mut ui: UiWriter,
) {
    let (style, theme) = (ui.style(), *ui.theme);
    let rings = pieces.iter().filter_map(|(piece, spot)| {
        let color = theme.disc(piece.disc.player);
        let ring = Paint::shaded(Shape::Halo, [theme.halo, color.mix(&theme.halo, 0.5)]);
        let ring = match (piece.look, celebration.as_deref()) {
            (Look::Latest, _) if spot.has_landed => ring,
            (Look::Ghost, _) => Paint::new(Shape::Halo, color),
            (Look::Lit, Some(timeline)) => ring
                .opacity(Celebration::strength(timeline))
                .light(Celebration::glow_at(timeline, spot.at)),
            _ => return None,
        };
        let hole = layout.cell_rect(piece.disc.cell);
        Some(
            style
                .at(hole.inflate((layout.cell / 2.0).floor()))
                .paint(ring),
        )
    });
    ui.show(Layer::Marks, rings);
}
