//! Looking back at a game: its review, and stepping through it move by move.

mod review;

use bevy::prelude::*;
use c4_engine::Game;

use crate::{
    game::{Activity, Board, Intent, Scene, first_moves},
    table::{Menu, MenuSet, Panel, Section, done_button},
    ui::{Announce, Button, Describe, Step, Words, icons, sheets::Sheets},
};

const STUDY: Activity = Activity("study");

pub fn plugin(app: &mut App) {
    app.add_plugins(review::plugin)
        .add_observer(follow_intent.run_if(in_state(STUDY)))
        .add_systems(OnExit(STUDY), Activity::drop_resource::<Studied>)
        .add_systems(
            Describe,
            (
                offer_steps.run_if(in_state(STUDY)).in_set(Step::Panel),
                offer_in_menu.in_set(MenuSet),
            ),
        );
}

/// The whole game, of which the board shows the first moves.
#[derive(Resource)]
struct Studied(Game);

fn start(world: &mut World, game: Game, moves_shown: usize) {
    STUDY.enter(world);
    world.insert_resource(Studied(game));
    show_moves(world, moves_shown);
}

fn show_moves(world: &mut World, count: usize) {
    let whole = &world.resource::<Studied>().0;
    let scene = Scene::to_watch(first_moves(whole, count));
    world.trigger(Announce(world.resource::<Words>().last_move(&scene.game)));
    world.resource_mut::<Board>().show(scene);
}

fn offer_in_menu(board: Res<Board>, words: Res<Words>, mut menu: ResMut<Menu>) {
    let button = Sheets::closer("step-through", &words, |world| {
        start(world, world.resource::<Board>().shown().game.clone(), 0)
    });
    if !board.shown().game.discs().is_empty() {
        menu.add(Section::Line(20), button.picture(icons::LIST_VIDEO));
    }
}

fn follow_intent(intent: On<Intent>, board: Res<Board>, mut commands: Commands) {
    let shown = board.shown().game.discs().len();
    let count = match *intent {
        Intent::Undo => shown.saturating_sub(1),
        Intent::Redo => shown + 1,
        Intent::NewGame => 0,
        _ => return,
    };
    commands.queue(move |world: &mut World| show_moves(world, count));
}

fn offer_steps(
    whole: Res<Studied>,
    board: Res<Board>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let (shown, all) = (board.shown().game.discs().len(), whole.0.discs().len());
    let steps = [
        ("first-move", icons::CHEVRON_FIRST, 0),
        (
            "previous-move",
            icons::CHEVRON_LEFT,
            shown.saturating_sub(1),
        ),
        ("next-move", icons::CHEVRON_RIGHT, all.min(shown + 1)),
        ("final-move", icons::CHEVRON_LAST, all),
    ];
    panel.tools.extend(steps.map(|(id, icon, count)| {
        let step = Button::new(id, &words, move |world| show_moves(world, count));
        (0, step.icon(icon).enabled(count != shown))
    }));
    panel.main = Some(done_button(&words));
}
