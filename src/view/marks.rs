//! The rings around the ghost, the last move and winning lines.

use std::f32::consts::PI;

use bevy::{prelude::*, window::RequestRedraw};

use super::{Look, Piece, flight::Spot, ghost::show_ghost};
use crate::{
    Frame,
    screen::{Describe, Layer, Paint, Pen, Shape, Step, Widget},
    settings::Motion,
};

const FADE_SECONDS: f32 = 0.3;
/// The glow runs along the line a few times and then rests, so that the table can.
const SHIMMER_SECONDS: f32 = 1.8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Celebration>()
        .add_systems(Update, celebrate.in_set(Frame::Animate))
        .add_systems(
            Describe,
            describe_marks.after(show_ghost).in_set(Step::Widgets),
        );
}

/// How long a winning line has lain complete.
#[derive(Resource, Default)]
pub struct Celebration {
    seconds: f32,
}

impl Celebration {
    /// From 0 to 1.
    pub fn strength(&self) -> f32 {
        (self.seconds / FADE_SECONDS).min(1.0)
    }

    fn glow_at(&self, spot: Vec2) -> f32 {
        let progress = (self.seconds / SHIMMER_SECONDS).min(1.0);
        let wave = (progress * 6.0 * PI - spot.x * 0.9 - spot.y * 0.35).sin() * 0.5 + 0.5;
        1.0 - 0.8 * wave * (progress * PI).sin()
    }
}

fn celebrate(
    pieces: Query<(&Piece, &Spot)>,
    (time, motion): (Res<Time>, Res<Motion>),
    mut celebration: ResMut<Celebration>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let mut line = pieces
        .iter()
        .filter(|(piece, _)| piece.look == Look::Lit)
        .peekable();
    if line.peek().is_none() || !line.all(|(_, spot)| spot.has_landed) {
        celebration.seconds = 0.0;
    } else if *motion == Motion::Reduced {
        celebration.seconds = SHIMMER_SECONDS;
    } else if celebration.seconds < SHIMMER_SECONDS {
        celebration.seconds += time.delta_secs();
        redraw.write(RequestRedraw);
    }
}

fn describe_marks(pieces: Query<(&Piece, &Spot)>, celebration: Res<Celebration>, mut pen: Pen) {
    let rings = pieces.iter().filter_map(|(piece, spot)| {
        let colors = [
            pen.theme.halo,
            pen.theme.disc(piece.disc.player).mix(&pen.theme.halo, 0.5),
        ];
        let ring = Paint::shaded(Shape::Halo, colors);
        let ring = match piece.look {
            Look::Latest if spot.has_landed => ring,
            Look::Ghost => Paint::new(Shape::Halo, pen.theme.disc(piece.disc.player)),
            Look::Lit => ring
                .opacity(celebration.strength())
                .light(celebration.glow_at(spot.at)),
            _ => return None,
        };
        let hole = pen.layout.cell_rect(piece.disc.cell);
        Some(Widget::painted(
            hole.inflate((pen.layout.cell / 2.0).floor()),
            ring,
        ))
    });
    let rings = rings.collect();
    pen.show(Layer::Marks, rings);
}
