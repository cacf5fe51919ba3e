//! A game that plays itself in silence, and the hand that is seen to play it.

use bevy::prelude::*;
use c4_engine::{Cell, Game, Row};

use super::{Layout, Timeline};
use crate::{
    game::{Board, Frame, Scene},
    settings::Motion,
    ui::{Describe, Layer, Step, Style, UiWriter, icons},
};

const MOVE_SECONDS: f32 = 0.75;
/// How many moves' time a game's end stays in view.
const PAUSE_MOVES: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_beat.in_set(Frame::Play))
        .add_systems(Describe, describe_hand.in_set(Step::Widgets));
}

/// An activity spawns it to have its board played for it.
#[derive(Component)]
pub struct Autoplay {
    /// The board at each beat.
    beats: Vec<Game>,
}

impl Autoplay {
    pub fn start(game: &Game) -> impl Bundle + use<> {
        let counts = 0..game.discs().len() + PAUSE_MOVES;
        let beats: Vec<_> = counts.map(|count| game.first_moves(count)).collect();
        let timeline = Timeline::run(0.0, beats.len() as f32 * MOVE_SECONDS);
        (Self { beats }, timeline)
    }

    fn beats_from(&self, timeline: &Timeline) -> &[Game] {
        let beat = (timeline.seconds / MOVE_SECONDS) as usize;
        self.beats.get(beat..).unwrap_or_default()
    }
}

fn show_beat(autoplay: Single<(&Autoplay, &Timeline)>, mut board: ResMut<Board>) {
    let (autoplay, timeline) = *autoplay;
    let Some(game) = autoplay.beats_from(timeline).first() else {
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

/// On its way to the next move, if there is one.
fn describe_hand(
    autoplay: Single<(&Autoplay, &Timeline)>,
    (motion, layout): (Res<Motion>, Res<Layout>),
    mut ui: UiWriter,
) {
    let (autoplay, timeline) = *autoplay;
    let [now, next, ..] = autoplay.beats_from(timeline) else {
        return;
    };
    let coming = next.discs().get(now.discs().len());
    let Some(coming) = coming.filter(|_| !now.status().is_over()) else {
        return;
    };
    let row = Row::ALL[0];
    let above = |cell: Cell| layout.cell_rect(Cell { row, ..cell }).center();
    let from = above(now.discs().last().unwrap_or(coming).cell);
    let beat = match *motion {
        Motion::Full => (timeline.seconds / MOVE_SECONDS).fract(),
        Motion::Reduced => 0.7,
    };
    let glide = EaseFunction::SmoothStep.sample_clamped((beat - 0.15) / 0.5);
    let press = EaseFunction::SmoothStep.sample_clamped((beat - 0.75) / 0.2);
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
