//! How to play, without words: a hand wins across, upright and on a diagonal.

use bevy::prelude::*;
use c4_engine::Column;

use crate::{
    game::{Activity, Frame, Intent},
    table::{Autoplay, Layout, Menu, MenuSet, Panel, Section, Timeline, done_button},
    ui::{Announce, Control, Describe, Layer, Step, UiWriter, Words, sheets::Sheets},
};

const LESSON: Activity = Activity("lesson");

/// Each game, and how many of its moves are already on the board when it begins.
const GAMES: [(&str, usize); 3] = [("3344556", 0), ("34547424", 3), ("23344545575", 8)];

pub fn plugin(app: &mut App) {
    app.add_observer(end_at_a_move.run_if(in_state(LESSON)))
        .add_systems(OnEnter(LESSON), start)
        .add_systems(
            Update,
            end_when_over.run_if(in_state(LESSON)).in_set(Frame::Play),
        )
        .add_systems(
            Describe,
            (
                offer_lesson.in_set(MenuSet),
                offer_done.run_if(in_state(LESSON)).in_set(Step::Panel),
                cover_board.run_if(in_state(LESSON)).in_set(Step::Widgets),
            ),
        );
}

fn offer_lesson(words: Res<Words>, mut menu: ResMut<Menu>) {
    let button = Sheets::closer("how-to-play", &words, |world| LESSON.enter(world));
    menu.add(Section::Topic(40), button);
}

fn start(words: Res<Words>, mut commands: Commands) {
    let games = GAMES.into_iter();
    let games = games.filter_map(|(moves, given)| Some((moves.parse().ok()?, given)));
    commands.spawn((Autoplay::start(games, false), DespawnOnExit(LESSON)));
    commands.trigger(Announce(words.get("lesson")));
}

fn end_when_over(timeline: Single<&Timeline, With<Autoplay>>, mut commands: Commands) {
    if timeline.is_over() {
        commands.queue(Activity::go_home);
    }
}

fn end_at_a_move(intent: On<Intent>, mut commands: Commands) {
    if matches!(*intent, Intent::Drop(_)) {
        commands.queue(Activity::go_home);
    }
}

/// A control of its own, so that the second tap of a pair drops no disc in the game behind.
fn cover_board(layout: Res<Layout>, mut ui: UiWriter) {
    let [first, .., last] = Column::ALL.map(|column| layout.column_rect(column));
    let cover = ui.style().at(first.union(last)).key("lesson");
    ui.show(
        Layer::Overlay,
        [cover.control(Control::new(Activity::go_home))],
    );
}

fn offer_done(words: Res<Words>, mut panel: ResMut<Panel>) {
    panel.main = Some(done_button(&words));
}
