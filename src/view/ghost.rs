//! The preview of a move, in the cell where it would land.

use bevy::prelude::*;
use c4_engine::Disc;

use super::{Look, Piece, flight::Spot};
use crate::{
    Board,
    input::Aim,
    screen::{Describe, Layer, Layers, Step},
};

const OPACITY: f32 = 0.17;

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, show_ghost.in_set(Step::Widgets));
}

#[derive(Component)]
pub struct Ghost;

pub fn show_ghost(
    board: Res<Board>,
    aim: Res<Aim>,
    ghost: Option<Single<(Entity, &Piece), With<Ghost>>>,
    layers: Res<Layers>,
    mut commands: Commands,
) {
    let player = board.shown().position().to_move();
    let cell = aim
        .0
        .filter(|_| !board.waits_for_another())
        .and_then(|column| board.landing(column));
    let disc = cell.map(|cell| Disc { player, cell });
    if let Some((entity, shown)) = ghost.map(Single::into_inner) {
        if Some(shown.disc) == disc {
            return;
        }
        commands.entity(entity).despawn();
    }
    if let Some(disc) = disc {
        let look = Look::Ghost;
        commands.spawn((
            Ghost,
            Piece { disc, look },
            Spot {
                opacity: OPACITY,
                ..Spot::resting(disc.cell)
            },
            // Real discs fall in front of it.
            ZIndex(-1),
            ChildOf(layers.entity(Layer::Discs)),
        ));
    }
}
