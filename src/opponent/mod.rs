//! The computer as a player: it thinks, moves its disc over a column, and lets go.

mod page;

use bevy::{prelude::*, window::RequestRedraw};
use c4_coach::{Answer, Level, Question};
use c4_engine::{Column, Status};

pub use self::page::page;
use crate::{
    Board, Frame, Platform,
    dialog::Dialogs,
    game::{ChangeSeats, ComputersMove, Finished, GameEvent, Seats, Strength},
    progress::Progress,
    screen::{Describe, Layer, Paint, Pen, Step, Widget},
    settings::Motion,
    thinking::{Thinking, ThinkingFailed},
};

/// The person's disc lands before the computer's begins to move.
const GLIDE_FROM_SECONDS: f32 = 0.3;
const GLIDE_SECONDS: f32 = 0.35;
const HOVER_SECONDS: f32 = 0.2;
/// When it plays itself, an undo is left in view this much longer.
const REST_AFTER_UNDO_SECONDS: f32 = 2.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Turn>()
        .add_observer(note_undo)
        .add_observer(adapt_level)
        .add_observer(give_up_seats)
        .add_systems(
            Update,
            (take_turn, think_ahead)
                .after(Frame::Input)
                .before(Frame::Save),
        )
        .add_systems(Describe, describe_disc_in_hand.in_set(Step::Widgets));
}

#[derive(Resource, Default)]
struct Turn {
    /// Of the board that the rest is about.
    revision: Option<u64>,
    seed: u64,
    column: Option<Column>,
    /// Since the column was chosen.
    seconds: f32,
    follows_undo: bool,
}

fn take_turn(
    (board, progress, dialogs): (Res<Board>, Res<Progress>, Res<Dialogs>),
    (platform, time): (Res<Platform>, Res<Time>),
    mut turn: ResMut<Turn>,
    mut thinking: ResMut<Thinking>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let revision = board.revision();
    if turn.revision.replace(revision) != Some(revision) {
        turn.seed = (platform.local_time() as u64).wrapping_add(revision);
        turn.column = None;
        turn.seconds = if turn.follows_undo {
            -REST_AFTER_UNDO_SECONDS
        } else {
            0.0
        };
    }
    if !board.waits_for_computer() || dialogs.is_open() {
        return;
    }
    let Some(column) = turn.column else {
        let (game, seed) = (board.game().clone(), turn.seed);
        let level = progress.level_at(board.seats().strength);
        if let [Answer::Move(column), ..] = thinking.about(Question::Move { game, level, seed }) {
            turn.column = Some(*column);
            redraw.write(RequestRedraw);
        }
        return;
    };
    turn.seconds += time.delta_secs();
    if turn.seconds >= GLIDE_FROM_SECONDS + GLIDE_SECONDS + HOVER_SECONDS {
        commands.trigger(ComputersMove { column, revision });
    }
    redraw.write(RequestRedraw);
}

/// Only the perfect level takes long enough to gain from it.
fn think_ahead(board: Res<Board>, progress: Res<Progress>, mut thinking: ResMut<Thinking>) {
    let Status::Turn(mover) = board.game().status() else {
        return;
    };
    let (seats, next) = (board.seats(), board.seat(mover.opponent()));
    let is_perfect = Some(&progress.level_at(seats.strength)) == Level::ALL.last();
    if seats.is_computer[next] && is_perfect && !board.waits_for_computer() {
        thinking.about(Question::Ponder(board.game().clone()));
    }
}

fn note_undo(event: On<GameEvent>, mut turn: ResMut<Turn>) {
    turn.follows_undo = matches!(*event, GameEvent::TakenBack(_) | GameEvent::Restored);
}

fn adapt_level(finished: On<Finished>, board: Res<Board>, mut progress: ResMut<Progress>) {
    let Status::Won(winner) = finished.0 else {
        return;
    };
    let (seats, won, lost) = (
        board.seats(),
        board.seat(winner),
        board.seat(winner.opponent()),
    );
    let adapts = |seat: usize| seats.is_computer[seat] && seats.strength == Strength::Adaptive;
    let number = progress.level.number();
    let next = match seats.is_computer {
        [true, true] => None,
        _ if adapts(lost) => Level::new(number + 1),
        _ if adapts(won) => Level::new(number - 1),
        _ => None,
    };
    if let Some(level) = next {
        progress.level = level;
    }
}

fn give_up_seats(_: On<ThinkingFailed>, board: Res<Board>, mut commands: Commands) {
    commands.trigger(ChangeSeats(Seats {
        is_computer: [false; 2],
        has_help: [false; 2],
        ..board.seats()
    }));
}

fn describe_disc_in_hand(board: Res<Board>, turn: Res<Turn>, motion: Res<Motion>, mut pen: Pen) {
    let disc = board.waits_for_computer().then(|| {
        let over = |column| pen.layout.drop_button(column).center();
        let middle = Column::ALL[Column::COUNT / 2];
        let from = board
            .game()
            .discs()
            .last()
            .map_or(middle, |disc| disc.cell.column);
        let to = turn
            .column
            .filter(|_| turn.revision == Some(board.revision()))
            .unwrap_or(from);
        let glided = (turn.seconds - GLIDE_FROM_SECONDS) / GLIDE_SECONDS;
        let glided = if *motion == Motion::Full {
            glided
        } else {
            glided.ceil()
        };
        let at = over(from).lerp(over(to), EaseFunction::SmoothStep.sample_clamped(glided));
        let paint = Paint::disc(board.game().position().to_move(), &pen.theme);
        let corner = (at - pen.layout.cell / 2.0).round();
        Widget::painted(Rect::from_corners(corner, corner + pen.layout.cell), paint)
    });
    pen.show(Layer::InHand, disc.into_iter().collect());
}
