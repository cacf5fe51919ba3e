//! Disc entities, kept in line with the board. The rules never wait for them.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::TweenAnim;
use c4_engine::{Column, Disc, Status};

use super::{
    Layout, Timeline,
    celebration::Celebration,
    flight::{Flight, Path, Spot},
};
use crate::{
    game::{Board, Frame},
    settings::Motion,
    ui::{Layer, Layers, Paint, Theme, Viewport, describe},
};

/// Discs for one column set off this far apart, so that each is seen to fall.
const HEADWAY: Duration = Duration::from_millis(130);
/// Seconds between one column starting to pour and the next.
const POUR_RIPPLE: f32 = 0.022;

pub fn plugin(app: &mut App) {
    let reconcile = (send_off_old_discs, drop_new_discs, mark_discs).chain();
    app.add_systems(
        Update,
        (
            reconcile
                .run_if(resource_changed::<Board>)
                .in_set(Frame::Reconcile),
            (report_landings, despawn_departed_discs).in_set(Frame::Animate),
            (place_discs, paint_discs)
                .in_set(Frame::Describe)
                .after(describe),
        ),
    );
}

/// A disc as it is drawn. Its entity is a UI node, one cell in size.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[require(Node)]
pub struct Piece {
    /// Its colour, and the cell that it is bound for.
    pub disc: Disc,
    /// How it is shown.
    pub look: Look,
}

/// How a [`Piece`] is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// An ordinary disc.
    Plain,
    /// Marked as the last one played.
    Latest,
    /// Part of a winning line.
    Lit,
    /// Not part of one, in a game that has been won.
    Dimmed,
    /// The preview of a move.
    Ghost,
    /// No longer in the game, and on its way out.
    Leaving,
}

/// Something that is seen to happen to discs, and so can be heard.
#[derive(Event, Clone, Copy)]
pub enum DiscEvent {
    Landed(Disc),
    Poured,
}

/// On a piece that stands for one of the board's discs.
#[derive(Component)]
struct InPlay {
    /// As the board counted them when this disc was dropped.
    round: u64,
}

/// On a piece whose landing is still to come.
#[derive(Component)]
struct Falling;

fn send_off_old_discs(
    board: Res<Board>,
    motion: Res<Motion>,
    mut pieces: Query<(Entity, &mut Piece, &Spot, &InPlay)>,
    mut commands: Commands,
) {
    let discs = board.shown().discs();
    let is_kept = |piece: &Piece, in_play: &InPlay| {
        in_play.round == board.rounds_begun() && discs.contains(&piece.disc)
    };
    let kept = pieces
        .iter()
        .filter(|(_, piece, _, in_play)| is_kept(piece, in_play))
        .count();
    let (going, coming) = (pieces.count() - kept, discs.len() - kept);
    let is_cleared = pieces
        .iter()
        .any(|(.., in_play)| in_play.round != board.rounds_begun());
    // Moves taken back are lifted out. For another game all pour, even those that it shares.
    let pours = is_cleared || (going > 0 && coming > 1) || (going > 2 && kept == 0);
    if pours {
        commands.trigger(DiscEvent::Poured);
    }
    for (entity, mut piece, &spot, in_play) in &mut pieces {
        if !pours && is_kept(&piece, in_play) {
            continue;
        }
        if spot.opacity == 0.0 || *motion == Motion::Reduced {
            commands.entity(entity).despawn();
            continue;
        }
        piece.look = Look::Leaving;
        let path = if pours { Path::Pour } else { Path::Lift };
        // A disc in mid-air must not stop to wait for its column.
        let wait = if pours && spot.has_landed {
            spot.at.x * POUR_RIPPLE
        } else {
            0.0
        };
        let flight = Flight { path, spot, wait }.start();
        commands
            .entity(entity)
            .remove::<(InPlay, Falling)>()
            .insert(flight);
    }
}

/// When each column is next free for a disc to set off.
#[derive(SystemParam)]
struct Chutes<'w, 's> {
    time: Res<'w, Time>,
    free_at: Local<'s, [Duration; Column::COUNT]>,
}

impl Chutes<'_, '_> {
    fn wait_for(&mut self, column: Column) -> f32 {
        let now = self.time.elapsed();
        let start = self.free_at[column.index()].max(now);
        self.free_at[column.index()] = start + HEADWAY;
        (start - now).as_secs_f32()
    }
}

fn drop_new_discs(
    (board, motion, layers): (Res<Board>, Res<Motion>, Res<Layers>),
    pieces: Query<&Piece, With<InPlay>>,
    mut chutes: Chutes,
    mut has_run: Local<bool>,
    mut commands: Commands,
) {
    // The game that the program starts with is simply there.
    let is_start = !std::mem::replace(&mut *has_run, true);
    if pieces.is_empty() {
        *chutes.free_at = default();
    }
    for &disc in board.shown().discs() {
        if pieces.iter().any(|piece| piece.disc == disc) {
            continue;
        }
        let (look, round) = (Look::Plain, board.rounds_begun());
        let spot = Spot::resting(disc.cell);
        let parent = ChildOf(layers.entity(Layer::Discs));
        let mut piece = commands.spawn((Piece { disc, look }, InPlay { round }, spot, parent));
        piece.insert_if(Falling, || !is_start);
        if *motion == Motion::Full && !is_start {
            let (path, wait) = (Path::Drop, chutes.wait_for(disc.cell.column));
            piece.insert(Flight { path, spot, wait }.start());
        }
    }
}

fn report_landings(pieces: Query<(Entity, &Piece, &Spot), With<Falling>>, mut commands: Commands) {
    for (entity, piece, _) in pieces.iter().filter(|(.., spot)| spot.has_landed) {
        commands.entity(entity).remove::<Falling>();
        commands.trigger(DiscEvent::Landed(piece.disc));
    }
}

fn mark_discs(board: Res<Board>, mut pieces: Query<&mut Piece, With<InPlay>>) {
    let game = &board.shown().game;
    let winning: Vec<_> = game.position().winning_cells().collect();
    for mut piece in &mut pieces {
        piece.look = if winning.contains(&piece.disc.cell) {
            Look::Lit
        } else if !winning.is_empty() {
            Look::Dimmed
        } else if game.discs().last() == Some(&piece.disc) {
            Look::Latest
        } else {
            Look::Plain
        };
    }
}

fn despawn_departed_discs(
    pieces: Query<(Entity, &Piece), Without<TweenAnim>>,
    mut commands: Commands,
) {
    for (entity, piece) in &pieces {
        if piece.look == Look::Leaving {
            commands.entity(entity).despawn();
        }
    }
}

fn place_discs(
    mut pieces: Query<(&Spot, &mut Node, &mut UiTransform)>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    for (spot, mut node, mut transform) in &mut pieces {
        // Moving by transform spares the layout, and is smoother than whole pixels.
        node.set_if_neq(viewport.node(layout.grid.min, Vec2::splat(layout.cell)));
        let [x, y] = (spot.at * layout.cell)
            .to_array()
            .map(|d| viewport.length(d));
        transform.set_if_neq(UiTransform::from_translation(Val2::new(x, y)));
    }
}

fn paint_discs(
    pieces: Query<(Entity, &Piece, &Spot, Option<&Paint>)>,
    celebration: Option<Single<&Timeline, With<Celebration>>>,
    (board, theme): (Res<Board>, Res<Theme>),
    mut commands: Commands,
) {
    let is_drawn = board.shown().game.status() == Status::Draw;
    for (entity, piece, spot, painted) in &pieces {
        let light = match (piece.look, celebration.as_deref()) {
            (Look::Lit, Some(timeline)) => Celebration::strength(timeline),
            (Look::Dimmed, Some(timeline)) => -Celebration::strength(timeline),
            (_, Some(timeline)) if is_drawn => -Celebration::wave(timeline, spot.at),
            _ => 0.0,
        };
        let paint = Paint::disc(piece.disc.player, &theme)
            .opacity(spot.opacity)
            .light(light);
        if painted != Some(&paint) {
            commands.entity(entity).insert(paint);
        }
    }
}
