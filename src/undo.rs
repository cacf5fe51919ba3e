//! Undo and Redo: in the menu, on keys, and beside the board once they have been used.

use bevy::prelude::*;

use crate::{
    Board, Intent,
    dialog::Dialogs,
    game::GameEvent,
    input::{Action, Shortcut},
    screen::{Button, Describe, Extras, Step, icons},
    settings::Settings,
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<InUse>()
        .add_observer(follow_shortcut)
        .add_observer(put_away_with_new_game)
        .add_systems(Describe, offer_tools.in_set(Step::Extras));
}

/// Someone has undone from the menu, and may well want to go further.
#[derive(Resource, Default)]
struct InUse(bool);

fn buttons(board: &Board, words: &Words) -> [Button; 2] {
    let steps = [
        ("undo", Intent::Undo, board.can_undo()),
        ("redo", Intent::Redo, board.can_redo()),
    ];
    steps.map(|(id, intent, is_possible)| {
        let step = move |world: &mut World| {
            // Out of the way, so that the disc is seen to move.
            world.resource_mut::<Dialogs>().close();
            world.trigger(intent.clone());
            world.flush();
            world.resource_mut::<InUse>().0 = true;
        };
        Button::new(words.get(id), step).enabled(is_possible)
    })
}

pub fn menu_buttons(world: &World) -> [Button; 2] {
    buttons(world.resource(), world.resource())
}

fn offer_tools(
    in_use: Res<InUse>,
    settings: Res<Settings>,
    board: Res<Board>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    if (in_use.0 || settings.show_score || board.seats().has_help != [false; 2])
        && board.exhibit().is_none()
        && board.room().is_none()
    {
        let [undo, redo] = buttons(&board, &words);
        extras.tools.insert(0, undo.icon(icons::UNDO));
        extras.tools.push(redo.icon(icons::REDO));
    }
}

fn follow_shortcut(shortcut: On<Shortcut>, dialogs: Res<Dialogs>, mut commands: Commands) {
    match shortcut.0 {
        _ if dialogs.is_open() => {}
        Action::Undo => commands.trigger(Intent::Undo),
        Action::Redo => commands.trigger(Intent::Redo),
        _ => {}
    }
}

fn put_away_with_new_game(event: On<GameEvent>, mut in_use: ResMut<InUse>) {
    if matches!(*event, GameEvent::Started) {
        in_use.0 = false;
    }
}
