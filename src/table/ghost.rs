//! The preview of a move, in the cell where it would land.

use bevy::prelude::*;
use c4_engine::{Disc, Played};

use super::{
    Look, Panel, Piece,
    flight::{Flight, Path, Spot},
};
use crate::{
    game::{Board, Drops},
    settings::Motion,
    ui::{
        Describe, Layer, Layers, Step,
        input::{Aim, LetGo},
    },
};

const OPACITY: f32 = 0.17;
const OPACITY_WHEN_LET_GO: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_observer(lift_out)
        .add_systems(Describe, show_ghost.in_set(Step::Widgets));
}

#[derive(Component)]
pub struct Ghost;

pub fn show_ghost(
    board: Res<Board>,
    (aim, panel): (Res<Aim>, Res<Panel>),
    ghost: Option<Single<(Entity, &Piece, &Spot), With<Ghost>>>,
    layers: Res<Layers>,
    mut commands: Commands,
) {
    let scene = board.shown();
    let aimed = panel
        .waiting_move
        .or(aim.0)
        .filter(|_| scene.drops == Drops::Open);
    let disc = match aimed.and_then(|next| scene.preview(next)) {
        Some(Played::Drop(disc)) => Some(disc),
        _ => None,
    };
    let rest = |disc: Disc| Spot::resting(disc.cell, scene.rules());
    if let Some((entity, shown, spot)) = ghost.map(Single::into_inner) {
        if Some(shown.disc) == disc && rest(shown.disc).at == spot.at {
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
                ..rest(disc)
            },
            // Real discs fall in front of the ghost.
            ZIndex(-1),
            ChildOf(layers.entity(Layer::Discs)),
        ));
    }
}

/// Lifts the ghost out of its column, to show that the touch which aimed there is being ignored.
fn lift_out(
    _: On<LetGo>,
    ghost: Single<(Entity, &mut Piece, &Spot), With<Ghost>>,
    motion: Res<Motion>,
    mut commands: Commands,
) {
    let (entity, mut piece, &spot) = ghost.into_inner();
    if *motion == Motion::Full {
        piece.look = Look::Leaving;
        let spot = Spot {
            opacity: OPACITY_WHEN_LET_GO,
            ..spot
        };
        let (path, wait) = (Path::Lift, 0.0);
        let flight = Flight { path, spot, wait }.start();
        commands.entity(entity).remove::<Ghost>().insert(flight);
    }
}
