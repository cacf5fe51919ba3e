//! The preview of a move, in the cell where it would land.

use bevy::prelude::*;
use c4_engine::Disc;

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
    ghost: Option<Single<(Entity, &Piece), With<Ghost>>>,
    layers: Res<Layers>,
    mut commands: Commands,
) {
    let (scene, player) = (board.shown(), board.shown().mover());
    let cell = panel
        .waiting_move
        .or(aim.0)
        .filter(|_| scene.drops == Drops::Open)
        .and_then(|column| scene.landing(column));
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
            // Real discs fall in front of the ghost.
            ZIndex(-1),
            ChildOf(layers.entity(Layer::Discs)),
        ));
    }
}

/// Lifts the ghost out of its column, to show that the touch which aimed there is being ignored.
fn lift_out(
    _: On<LetGo>,
    ghost: Single<(Entity, &mut Piece), With<Ghost>>,
    motion: Res<Motion>,
    mut commands: Commands,
) {
    let (entity, mut piece) = ghost.into_inner();
    if *motion == Motion::Full {
        piece.look = Look::Leaving;
        let spot = Spot {
            opacity: OPACITY_WHEN_LET_GO,
            ..Spot::resting(piece.disc.cell)
        };
        let (path, wait) = (Path::Lift, 0.0);
        let flight = Flight { path, spot, wait }.start();
        commands.entity(entity).remove::<Ghost>().insert(flight);
    }
}
