//! Clears the table without a countdown: when guests say that they are done, and at startup if the
//! saved game was left long ago.

use bevy::prelude::*;

use super::{InKiosk, record::Record, stage};
use crate::{
    game::{ClearTable, Frame},
    host::{Platform, StartCause, calendar},
    table::{Menu, MenuSet, Section},
    ui::{
        Describe, Words, icons,
        input::Presence,
        sheets::{Page, Row, Sheets},
    },
};

const PAGE: &str = "finish";

pub fn plugin(app: &mut App) {
    let at_start = clear_old_game.run_if(run_once);
    app.add_observer(note_use)
        .add_systems(Update, at_start.in_set(InKiosk).in_set(Frame::Switch))
        .add_systems(Describe, offer_in_menu.in_set(InKiosk).in_set(MenuSet));
}

fn note_use(presence: On<Presence>, mut record: If<ResMut<Record>>, platform: Res<Platform>) {
    let minute = Some(calendar::minutes_since_1970(&platform));
    if matches!(*presence, Presence::Tap(..) | Presence::Press) && record.last_used != minute {
        record.last_used = minute;
    }
}

/// Clears a saved game that the table would have cleared by now, had it stayed on. After a crash or
/// a hang the game is kept, since the table was off for only a moment, whatever the clock says.
fn clear_old_game(world: &mut World) {
    let now = calendar::minutes_since_1970(world.resource());
    let idle_minutes = u64::from(stage::idle_minutes(world));
    let last_used = world.resource::<Record>().last_used;
    let is_old = last_used.is_some_and(|last| now.abs_diff(last) > idle_minutes + 1);
    if is_old && !matches!(world.resource(), StartCause::Crash | StartCause::Hang) {
        world.trigger(ClearTable);
    }
}

fn offer_in_menu(world: &mut World) {
    if stage::has_guests_things(world) {
        let button = Sheets::opener(PAGE, world.resource(), page).picture(icons::LOG_OUT);
        world.resource_mut::<Menu>().add(Section::Line(0), button);
    }
}

fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let answers = [
        Sheets::closer("keep-playing", words, |_| {}),
        Sheets::closer("clear-table", words, |world| world.trigger(ClearTable)).primary(),
    ];
    let rows = vec![
        Row::Text(words.get("finish-question")),
        Row::buttons(answers),
    ];
    Page::new(words.get(PAGE), rows)
}
