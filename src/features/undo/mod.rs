//! Undo and Redo, in the menu and beside the board, and the way back from a game that was opened.

use bevy::prelude::*;

use crate::{
    game::{Activity, Board, GameEvent, Intent, Match, MatchRequest},
    settings::Settings,
    table::{Menu, MenuSet, Panel, Section},
    ui::{Button, Describe, Step, Words, icons, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    let beside_board = offer_tools.run_if(in_state(Activity::MATCH));
    app.init_resource::<InUse>()
        .add_observer(put_away_with_new_game)
        .add_systems(
            Describe,
            (
                offer_in_menu.in_set(MenuSet),
                beside_board.in_set(Step::Panel),
            ),
        );
}

/// Someone has undone from the menu, and may well want to go further.
#[derive(Resource, Default)]
struct InUse(bool);

fn buttons(board: &Board, words: &Words) -> [Button; 2] {
    let steps = [
        ("undo", Intent::Undo, board.shown().can_undo),
        ("redo", Intent::Redo, board.shown().can_redo),
    ];
    steps.map(|(id, intent, is_possible)| {
        // The menu gets out of the way, so that the disc is seen to move.
        let button = Sheets::closer(id, words, move |world| {
            world.trigger(intent.clone());
            world.flush();
            world.resource_mut::<InUse>().0 = true;
        });
        button.enabled(is_possible)
    })
}

fn offer_in_menu(board: Res<Board>, words: Res<Words>, mut menu: ResMut<Menu>) {
    for button in buttons(&board, &words) {
        menu.add(Section::Game(10), button);
    }
}

fn offer_tools(
    (in_use, settings, words): (Res<InUse>, Res<Settings>, Res<Words>),
    (own, board): (Res<Match>, Res<Board>),
    mut panel: ResMut<Panel>,
) {
    if in_use.0 || settings.show_score || own.seats().has_help != [false; 2] {
        let [undo, redo] = buttons(&board, &words);
        panel
            .tools
            .extend([(10, undo.icon(icons::UNDO)), (90, redo.icon(icons::REDO))]);
    }
    if own.history().hides_earlier_game() {
        let go_back = |world: &mut World| world.trigger(MatchRequest::BringBackGame);
        panel
            .offers
            .push(Button::new("earlier-game", &words, go_back));
    }
}

fn put_away_with_new_game(event: On<GameEvent>, mut in_use: ResMut<InUse>) {
    if *event == GameEvent::Started {
        in_use.0 = false;
    }
}
