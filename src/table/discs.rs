//! Disc entities, kept in line with the board. The rules never wait for them.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::TweenAnim;
use c4_engine::{Column, Disc, Game, Played, Rules, Status};

use super::{
    Layout, Timeline,
    celebration::Celebration,
    flight::{DROP_ROW, Flight, Path, Spot},
};
use crate::{
    game::{Board, Frame, Scene},
    host::Covered,
    settings::Motion,
    ui::{Layer, Layers, Paint, Theme, Viewport, describe},
};

/// Discs for the same column start falling at least this far apart, so that each fall can be seen.
const DROP_INTERVAL: Duration = Duration::from_millis(130);
/// Seconds between one column starting to pour and the next.
const POUR_RIPPLE: f32 = 0.022;

pub fn plugin(app: &mut App) {
    let reconcile = (remove_old_discs, slide_discs, drop_new_discs, mark_discs).chain();
    app.init_resource::<Drawn>().add_systems(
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
    /// The disc that the last move dropped.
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

/// What the discs have visibly done. Sounds follow these events.
#[derive(Event, Clone, Copy)]
pub enum DiscEvent {
    /// The disc has landed, after a fall like that to this many rows below the top one.
    Landed(Disc, u8),
    /// A popped disc has begun to fall out.
    Popped,
    Poured,
}

/// Marks a piece that is one of the board's discs, and not a ghost or a leaving disc.
#[derive(Component)]
struct InPlay {
    /// The value of `Board::rounds_begun` when this disc was dropped.
    round: u64,
}

/// Marks a piece for which [`DiscEvent::Landed`] has not been triggered yet, and holds its depth.
#[derive(Component)]
struct Falling(u8);

/// The game that the pieces were last made to match.
#[derive(Resource, Default)]
struct Drawn(Game);

/// Returns the disc of the scene that a piece stands for. Only a pop moves a disc, so without pops
/// a disc is known by its cell, and stays when the same position is reached in another order.
fn find(disc: Disc, scene: &Scene) -> Option<Disc> {
    let identity = |disc: &Disc| match scene.rules().has_pops() {
        true => (disc.player, disc.cell.column, usize::from(disc.ply)),
        false => (disc.player, disc.cell.column, disc.cell.row.level()),
    };
    let mut discs = scene.discs().iter().copied();
    discs.find(|other| identity(other) == identity(&disc))
}

/// Returns whether `disc` leaves the board by a pop in `game`.
fn is_popped(disc: Disc, game: &Game) -> bool {
    let cell = disc.cell.column.bottom();
    game.history().contains(&Played::Pop(Disc { cell, ..disc }))
}

fn remove_old_discs(
    (board, drawn, motion): (Res<Board>, Res<Drawn>, Res<Motion>),
    mut pieces: Query<(Entity, &mut Piece, &Spot, &InPlay)>,
    mut commands: Commands,
) {
    let (scene, before) = (board.shown(), &drawn.0);
    let is_resized = scene.rules() != before.rules();
    let is_cleared = pieces
        .iter()
        .any(|(.., in_play)| in_play.round != board.rounds_begun() || is_resized);
    let old = Vec::from_iter(pieces.iter().map(|(_, piece, ..)| piece.disc));
    let kept = Vec::from_iter(old.iter().filter_map(|&disc| find(disc, scene)));
    let is_undone = |&disc: &Disc| find(disc, scene).is_none() && !is_popped(disc, &scene.game);
    let is_dropped = |&&disc: &&Disc| !kept.contains(&disc) && !is_popped(disc, before);
    let going = old.into_iter().filter(is_undone).count();
    let coming = scene.discs().iter().filter(is_dropped).count();
    // Undone moves are lifted out. When a different game is shown, all the discs pour out, even
    // those that both games share.
    let pours = is_cleared || (going > 0 && coming > 1) || (going > 2 && kept.is_empty());
    if pours {
        commands.trigger(DiscEvent::Poured);
    }
    for (entity, mut piece, &spot, _) in &mut pieces {
        if !pours && find(piece.disc, scene).is_some() {
            continue;
        }
        let pops = !pours && is_popped(piece.disc, &scene.game);
        if pops {
            commands.trigger(DiscEvent::Popped);
        }
        // On a board of another size, the discs would pour from the wrong places.
        if spot.opacity == 0.0 || *motion == Motion::Reduced || is_resized {
            commands.entity(entity).despawn();
            continue;
        }
        piece.look = Look::Leaving;
        let bottom = scene.rules().height() as f32 - 1.0;
        let path = if pours || pops {
            Path::Pour(bottom)
        } else {
            Path::Lift
        };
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

/// Moves the discs of a column down after a pop, and up again when the pop is undone.
fn slide_discs(
    (board, motion): (Res<Board>, Res<Motion>),
    mut pieces: Query<(Entity, &mut Piece, &Spot), With<InPlay>>,
    mut commands: Commands,
) {
    for (entity, mut piece, now) in &mut pieces {
        let disc = find(piece.disc, board.shown()).unwrap_or(piece.disc);
        if std::mem::replace(&mut piece.disc, disc).cell == disc.cell {
            continue;
        }
        let spot = Spot::resting(disc.cell, board.shown().rules());
        let mut entity = commands.entity(entity);
        let path = match now.at.y < spot.at.y {
            true => Path::Fall(now.at.y),
            false => Path::Rise(now.at.y),
        };
        entity.insert_if(Falling(0), || matches!(path, Path::Fall(_)));
        match *motion {
            Motion::Full => entity.insert(
                Flight {
                    path,
                    spot,
                    wait: 0.0,
                }
                .start(),
            ),
            Motion::Reduced => entity.insert(spot),
        };
    }
}

/// Tracks when the next disc may start to fall in each column.
#[derive(SystemParam)]
struct DropSchedule<'w, 's> {
    time: Res<'w, Time>,
    free_at: Local<'s, [Duration; Rules::LONGEST_SIDE]>,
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
    (mut schedule, mut drawn): (DropSchedule, ResMut<Drawn>),
    (covered, mut has_run): (Res<Covered>, Local<bool>),
    mut commands: Commands,
) {
    // The discs that are on the board at start-up appear without falling.
    let is_start = !std::mem::replace(&mut *has_run, true) || covered.0;
    if pieces.is_empty() {
        *schedule.free_at = default();
    }
    let scene = board.shown();
    let before = std::mem::replace(&mut drawn.0, scene.game.clone());
    for &disc in scene.discs() {
        if pieces.iter().any(|piece| piece.disc == disc) {
            continue;
        }
        let (look, round) = (Look::Plain, board.rounds_begun());
        let spot = Spot::resting(disc.cell, scene.rules());
        let parent = ChildOf(layers.entity(Layer::Discs));
        let mut piece = commands.spawn((Piece { disc, look }, InPlay { round }, spot, parent));
        let is_unpopped = before.continues(&scene.game) && is_popped(disc, &before);
        piece.insert_if(Falling(spot.at.y as u8), || !is_start && !is_unpopped);
        if *motion == Motion::Full && !is_start {
            let (path, wait) = match is_unpopped {
                true => (Path::Rise(scene.rules().height() as f32), 0.0),
                false => (Path::Fall(DROP_ROW), schedule.wait_for(disc.cell.column)),
            };
            piece.insert(Flight { path, spot, wait }.start());
        }
    }
}

fn report_landings(pieces: Query<(Entity, &Piece, &Spot, &Falling)>, mut commands: Commands) {
    for (entity, piece, _, falling) in pieces.iter().filter(|(_, _, spot, _)| spot.has_landed) {
        commands.entity(entity).remove::<Falling>();
        commands.trigger(DiscEvent::Landed(piece.disc, falling.0));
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
        } else if game.history().last() == Some(&Played::Drop(piece.disc)) {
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
