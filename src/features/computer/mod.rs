//! The computer as a player: it thinks, moves its disc over a column, and lets go.

mod challenge;
mod choosing;
mod results;

use bevy::prelude::*;
use c4_coach::{Answer, Level, Question};
use c4_engine::{Move, Played, Status};

use crate::{
    game::{Activity, Frame, GameEvent, Match, MatchRequest},
    host::{Platform, search::Search},
    settings::{Motion, Progress},
    table::{Layout, Timeline},
    ui::{Describe, Layer, Paint, Shape, Step, UiWriter, sheets::no_sheet_is_open},
};

/// The computer's disc waits this long before it moves, so that the person's disc lands first.
const GLIDE_FROM_SECONDS: f32 = 0.3;
const GLIDE_SECONDS: f32 = 0.35;
const HOVER_SECONDS: f32 = 0.2;
/// When the computer plays itself, it waits this much longer after an undo, so that the undo is
/// seen.
const REST_AFTER_UNDO_SECONDS: f32 = 2.0;

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Activity::MATCH);
    let play = (take_turn.run_if(no_sheet_is_open), think_ahead);
    let describe = describe_disc_in_hand.in_set(Step::Widgets);
    app.init_resource::<Turn>()
        .add_observer(note_undo)
        .add_plugins((challenge::plugin, choosing::plugin, results::plugin))
        .add_systems(Update, play.run_if(in_match()).in_set(Frame::Play))
        .add_systems(Describe, describe.run_if(in_match()));
}

#[derive(Resource, Default)]
struct Turn {
    /// The revision of the match that the seed was drawn for.
    revision: Option<u64>,
    seed: u64,
    follows_undo: bool,
}

/// The computer has chosen a move, and shows it before making it.
#[derive(Component)]
struct ChosenMove {
    next: Move,
    level: Level,
    revision: u64,
}

fn take_turn(
    (own, progress, platform): (Res<Match>, Res<Progress>, Res<Platform>),
    chosen: Option<Single<(Entity, &ChosenMove, &Timeline)>>,
    mut turn: ResMut<Turn>,
    mut search: ResMut<Search>,
    mut commands: Commands,
) {
    let revision = own.revision();
    match chosen.map(Single::into_inner) {
        Some((entity, chosen, _)) if chosen.revision != revision => {
            commands.entity(entity).despawn()
        }
        Some((entity, &ChosenMove { next, level, .. }, timeline)) if timeline.is_over() => {
            commands.entity(entity).despawn();
            return commands.trigger(MatchRequest::ComputersMove {
                chosen: next,
                level,
                revision,
            });
        }
        Some(_) => return,
        None => {}
    }
    if !own.waits_for_computer() {
        return;
    }
    if turn.revision.replace(revision) != Some(revision) {
        turn.seed = (platform.local_time() as u64).wrapping_add(revision);
    }
    let (game, seed) = (own.game().clone(), turn.seed);
    let level = progress.level_at(own.seats().strength);
    if let &[Answer::Move(next), ..] = search.about(Question::Move { game, level, seed }) {
        let rest = REST_AFTER_UNDO_SECONDS * f32::from(turn.follows_undo);
        let timeline = Timeline::run(-rest, GLIDE_FROM_SECONDS + GLIDE_SECONDS + HOVER_SECONDS);
        commands.spawn((
            ChosenMove {
                next,
                level,
                revision,
            },
            timeline,
            DespawnOnExit(Activity::MATCH),
        ));
    }
}

/// Searches during the person's turn. Only the perfect level is slow enough to gain from that.
fn think_ahead(own: Res<Match>, progress: Res<Progress>, mut search: ResMut<Search>) {
    let Status::Turn(mover) = own.status() else {
        return;
    };
    let (seats, next) = (own.seats(), own.seat(mover.opponent()));
    let is_perfect = progress.level_at(seats.strength) == Level::STRONGEST;
    if seats.is_computer[next] && is_perfect && !own.waits_for_computer() {
        search.about(Question::Ponder(own.game().clone()));
    }
}

fn note_undo(event: On<GameEvent>, mut turn: ResMut<Turn>) {
    turn.follows_undo = matches!(*event, GameEvent::TakenBack(_) | GameEvent::Restored);
}

fn describe_disc_in_hand(
    (own, motion, layout): (Res<Match>, Res<Motion>, Res<Layout>),
    chosen: Option<Single<(&ChosenMove, &Timeline)>>,
    mut ui: UiWriter,
) {
    if !own.waits_for_computer() {
        return;
    }
    let over = |column| layout.drop_button(column).center();
    let last = own.game().history().last().copied().and_then(Played::cell);
    let mut at = over(last.map_or(layout.rules.middle(), |cell| cell.column));
    if let Some((chosen, timeline)) = chosen.map(Single::into_inner)
        && chosen.revision == own.revision()
    {
        let column = match chosen.next {
            Move::Drop(column) => column,
            // A ring shows the disc that is about to be popped, and the disc in hand is put away.
            Move::Pop(column) => {
                let around = layout
                    .cell_rect(column.bottom())
                    .inflate((layout.cell / 2.0).floor());
                let ring = Paint::new(Shape::Halo, ui.theme.halo).light(1.0);
                let ring = ui.style().at(around).paint(ring);
                return ui.show(Layer::Overlay, [ring]);
            }
            Move::Draw => return,
        };
        let glided = (timeline.seconds - GLIDE_FROM_SECONDS) / GLIDE_SECONDS;
        let glided = match *motion {
            Motion::Full => glided,
            Motion::Reduced => glided.ceil(),
        };
        at = at.lerp(
            over(column),
            EaseFunction::SmoothStep.sample_clamped(glided),
        );
    }
    let paint = Paint::disc(own.game().position().to_move(), &ui.theme);
    let corner = (at - layout.cell / 2.0).round();
    let disc = ui
        .style()
        .at(Rect::from_corners(corner, corner + layout.cell));
    ui.show(Layer::InHand, [disc.paint(paint)]);
}
