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
    host::Covered,
    settings::Motion,
    ui::{Layer, Layers, Paint, Theme, Viewport, describe},
};

/// Discs for the same column start falling at least this far apart, so that each fall can be seen.
const DROP_INTERVAL: Duration = Duration::from_millis(130);
/// Seconds between one column starting to pour and the next.
const POUR_RIPPLE: f32 = 0.022;

pub fn plugin(app: &mut App) {
    let reconcile = (remove_old_discs, drop_new_discs, mark_discs).chain();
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
    /// The disc's colour, and the cell that it is in or is falling to.
    pub disc: Disc,
    /// How the disc is shown.
    pub look: Look,
}

/// How a [`Piece`] is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// An ordinary disc.
    Plain,
    /// The disc that was played last.
    Latest,
    /// A disc in a winning line.
    Lit,
    /// A disc outside the winning lines of a game that has been won.
    Dimmed,
    /// The preview of a move.
    Ghost,
    /// A disc that has left the game and is being animated off the board.
    Leaving,
}

/// A disc has visibly landed, or the discs have begun to pour out. Sounds follow these events.
#[derive(Event, Clone, Copy)]
pub enum DiscEvent {
    Landed(Disc),
    Poured,
}

/// Marks a piece that is one of the board's discs, and not a ghost or a leaving disc.
#[derive(Component)]
struct InPlay {
    /// The value of `Board::rounds_begun` when this disc was dropped.
    round: u64,
}

/// Marks a piece for which [`DiscEvent::Landed`] has not been triggered yet.
#[derive(Component)]
struct Falling;

fn remove_old_discs(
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
    // Undone moves are lifted out. When a different game is shown, all the discs pour out, even
    // those that both games share.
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
        // Landed discs pour column by column, but a disc in mid-air must not stop and wait.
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

/// Tracks when the next disc may start to fall in each column.
#[derive(SystemParam)]
struct DropSchedule<'w, 's> {
    time: Res<'w, Time>,
    free_at: Local<'s, [Duration; Column::COUNT]>,
}

impl DropSchedule<'_, '_> {
    fn wait_for(&mut self, column: Column) -> f32 {
        let now = self.time.elapsed();
        let start = self.free_at[column.index()].max(now);
        self.free_at[column.index()] = start + DROP_INTERVAL;
        (start - now).as_secs_f32()
    }
}

fn drop_new_discs(
    (board, motion, layers): (Res<Board>, Res<Motion>, Res<Layers>),
    pieces: Query<&Piece, With<InPlay>>,
    mut schedule: DropSchedule,
    (covered, mut has_run): (Res<Covered>, Local<bool>),
    mut commands: Commands,
) {
    // The discs that are on the board at start-up appear without falling.
    let is_start = !std::mem::replace(&mut *has_run, true) || covered.0;
    if pieces.is_empty() {
        *schedule.free_at = default();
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
            let (path, wait) = (Path::Drop, schedule.wait_for(disc.cell.column));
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
        // Discs move by their transform, which needs no new layout and is not rounded to pixels.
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
