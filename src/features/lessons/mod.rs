//! How to play, without words: a hand wins across, upright and on a diagonal.

use bevy::prelude::*;
use c4_engine::Column;

use crate::{
    game::{Activity, Frame, Intent},
    table::{Autoplay, Layout, Menu, MenuSet, Panel, Section, Timeline, WaysIn, done_button},
    ui::{Button, Control, Describe, Layer, Step, UiWriter, Words, icons, sheets::Sheets},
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
                offer_in_menu.in_set(MenuSet),
                offer_way_in.in_set(WaysIn),
                offer_done.run_if(in_state(LESSON)).in_set(Step::Panel),
                cover_board.run_if(in_state(LESSON)).in_set(Step::Widgets),
            ),
        );
}

fn button(words: &Words) -> Button {
    Sheets::closer("learn", words, |world| LESSON.enter(world)).picture(icons::GRADUATION_CAP)
}

fn offer_in_menu(words: Res<Words>, mut menu: ResMut<Menu>) {
    menu.add(Section::Tile(30), button(&words));
}

fn offer_way_in(words: Res<Words>, mut panel: ResMut<Panel>) {
    let button = button(&words).detail(words.get("learn-detail"));
    panel
        .ways_in
        .push((30, button.short_label(words.get("learn"))));
}

fn start(mut commands: Commands) {
    let games = GAMES.into_iter();
    let games = games.filter_map(|(moves, given)| Some((moves.parse().ok()?, given)));
    commands.spawn((Autoplay::start(games, false), DespawnOnExit(LESSON)));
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
    panel.caption = Some(words.get("lesson"));
    panel.main = Some(done_button(&words));
}
