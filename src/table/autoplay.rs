//! Replays a game silently, with a hand icon that appears to make the moves.

use bevy::prelude::*;
use c4_engine::{Cell, Game};

use super::{Layout, Timeline};
use crate::{
    game::{Board, Frame, Scene},
    settings::Motion,
    ui::{Describe, Layer, Step, Style, UiWriter, icons},
};

const MOVE_SECONDS: f32 = 0.75;
/// How long the final position stays in view, in multiples of [`MOVE_SECONDS`].
const PAUSE_MOVES: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_step.in_set(Frame::Play))
        .add_systems(Describe, describe_hand.in_set(Step::Widgets));
}

/// Replays a game on the board. An activity starts the replay by spawning [`Autoplay::start`].
#[derive(Component)]
pub struct Autoplay {
    /// The game as it stands at each step of the replay. A step lasts [`MOVE_SECONDS`].
    steps: Vec<Game>,
}

impl Autoplay {
    pub fn start(game: &Game) -> impl Bundle + use<> {
        let counts = 0..game.discs().len() + PAUSE_MOVES;
        let steps: Vec<_> = counts.map(|count| game.first_moves(count)).collect();
        let timeline = Timeline::run(0.0, steps.len() as f32 * MOVE_SECONDS);
        (Self { steps }, timeline)
    }

    fn steps_from(&self, timeline: &Timeline) -> &[Game] {
        let step = (timeline.seconds / MOVE_SECONDS) as usize;
        self.steps.get(step..).unwrap_or_default()
    }
}

fn show_step(autoplay: Single<(&Autoplay, &Timeline)>, mut board: ResMut<Board>) {
    let (autoplay, timeline) = *autoplay;
    let Some(game) = autoplay.steps_from(timeline).first() else {
        return;
    };
    let scene = Scene {
        is_silent: true,
        ..Scene::to_watch(game.clone())
    };
    if scene != *board.shown() {
        board.show(scene);
    }
}

/// Draws the hand moving to the column of the next move, if there is a next move.
fn describe_hand(
    autoplay: Single<(&Autoplay, &Timeline)>,
    (motion, layout): (Res<Motion>, Res<Layout>),
    mut ui: UiWriter,
) {
    let (autoplay, timeline) = *autoplay;
    let [now, next, ..] = autoplay.steps_from(timeline) else {
        return;
    };
    let coming = next.discs().get(now.discs().len());
    let Some(coming) = coming.filter(|_| !now.status().is_over()) else {
        return;
    };
    let top = layout.grid.min.y + layout.cell / 2.0;
    let above = |cell: Cell| layout.cell_rect(cell).center().with_y(top);
    let from = above(now.discs().last().unwrap_or(coming).cell);
    let step = match *motion {
        Motion::Full => (timeline.seconds / MOVE_SECONDS).fract(),
        Motion::Reduced => 0.7,
    };
    let glide = EaseFunction::SmoothStep.sample_clamped((step - 0.15) / 0.5);
    let press = EaseFunction::SmoothStep.sample_clamped((step - 0.75) / 0.2);
    let style = Style {
        unit: layout.cell,
        ..ui.style()
    };
    let middle =
        from.lerp(above(coming.cell), glide) - Vec2::Y * layout.cell * (0.15 + 0.2 * press);
    let hand = style
        .at(Rect::from_center_size(
            middle,
            Vec2::splat(layout.cell * 0.9),
        ))
        .with(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
        .surface(style.filled(Color::WHITE, 0.5))
        .child(style.icon(icons::POINTER, 0.6, Color::BLACK));
    ui.show(Layer::Overlay, [hand]);
}
