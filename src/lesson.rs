//! How to play, without words: a hand wins across, upright and on a diagonal.

use bevy::{prelude::*, window::RequestRedraw};
use c4_engine::{Cell, Game, Row};

use crate::{
    Board, Frame,
    announce::Announce,
    dialog::Dialogs,
    game::{Exhibit, Purpose},
    screen::{Button, Describe, Extras, Layer, Paint, Pen, Shape, Step, Widget, icons},
    settings::Motion,
    stepper,
    words::Words,
};

/// Each game, and how many of its moves are already on the board when it begins.
const SCENES: [(&str, usize); 3] = [("3344556", 0), ("34547424", 3), ("23344545575", 8)];
const MOVE_SECONDS: f32 = 0.75;
/// How many moves' time a win stays in view.
const PAUSE_MOVES: usize = 3;

pub fn plugin(app: &mut App) {
    let is_running = resource_exists::<Lesson>;
    app.add_systems(Update, advance.run_if(is_running).in_set(Frame::Input))
        .add_systems(
            Describe,
            (
                offer_done.run_if(is_running).in_set(Step::Extras),
                describe_hand.in_set(Step::Widgets),
            ),
        );
}

#[derive(Resource)]
struct Lesson {
    /// The board at each beat.
    beats: Vec<Game>,
    seconds: f32,
}

impl Lesson {
    fn new() -> Self {
        let beats = SCENES.into_iter().flat_map(|(moves, given)| {
            let lengths = (given..moves.len() + PAUSE_MOVES).map(|length| length.min(moves.len()));
            lengths.filter_map(|length| moves[..length].parse().ok())
        });
        Self {
            beats: beats.collect(),
            seconds: 0.0,
        }
    }

    fn board(&self, beats_ahead: usize) -> Option<&Game> {
        self.beats
            .get((self.seconds / MOVE_SECONDS) as usize + beats_ahead)
    }
}

pub fn button(words: &Words) -> Button {
    Button::new(words.get("how-to-play"), |world| {
        world.resource_mut::<Dialogs>().close();
        world.trigger(Exhibit(Some((Purpose::Lesson, Game::new()))));
        world.insert_resource(Lesson::new());
        world.trigger(Announce(world.resource::<Words>().get("lesson")));
    })
}

fn advance(
    mut lesson: ResMut<Lesson>,
    (board, dialogs, time): (Res<Board>, Res<Dialogs>, Res<Time>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if board.exhibit() != Some(Purpose::Lesson) {
        return commands.remove_resource::<Lesson>();
    }
    lesson.seconds += time.delta_secs();
    match lesson.board(0).filter(|_| !dialogs.is_open()) {
        Some(game) if game == board.shown() => {}
        Some(game) => commands.trigger(Exhibit(Some((Purpose::Lesson, game.clone())))),
        None => {
            commands.remove_resource::<Lesson>();
            commands.trigger(Exhibit(None));
        }
    }
    redraw.write(RequestRedraw);
}

fn offer_done(words: Res<Words>, mut extras: ResMut<Extras>) {
    extras.tools.push(stepper::done_button(&words));
}

fn describe_hand(lesson: Option<Res<Lesson>>, motion: Res<Motion>, mut pen: Pen) {
    let hand = lesson.and_then(|lesson| {
        let (now, next) = (lesson.board(0)?, lesson.board(1)?);
        let coming = next
            .discs()
            .get(now.discs().len())
            .filter(|_| !now.status().is_over())?;
        let above = |cell: Cell| {
            pen.layout
                .cell_rect(Cell {
                    row: Row::ALL[0],
                    ..cell
                })
                .center()
        };
        let from = above(now.discs().last().unwrap_or(coming).cell);
        let beat = if *motion == Motion::Full {
            (lesson.seconds / MOVE_SECONDS).fract()
        } else {
            0.7
        };
        let glide = EaseFunction::SmoothStep.sample_clamped((beat - 0.15) / 0.5);
        let press = EaseFunction::SmoothStep.sample_clamped((beat - 0.75) / 0.2);
        let size = pen.layout.cell * (1.25 - 0.2 * press);
        let middle = from.lerp(above(coming.cell), glide) + size * Vec2::new(0.08, 0.3);
        let square = Rect::from_center_size(middle, Vec2::splat(size.round()));
        let shadow = Rect::from_center_size(middle + size * 0.035, square.size());
        Some(vec![
            Widget::painted(
                shadow,
                Paint::new(Shape::Icon(icons::HAND), Color::BLACK).opacity(0.7),
            ),
            Widget::painted(square, Paint::new(Shape::Icon(icons::HAND), Color::WHITE)),
        ])
    });
    pen.show(Layer::Lesson, hand.unwrap_or_default());
}
