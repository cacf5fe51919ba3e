//! The parts that the rooms' pages share: what has been typed, waiting, refusing and confirming.

use bevy::prelude::*;

use crate::{
    settings::Policy,
    shared::{Registry, registry::Share},
    ui::{
        Button, Words,
        sheets::{Page, Row, Sheets},
    },
};

/// The id of every page that waits for the room or the friend, and closes when they arrive.
const WAITING: &str = "waiting";

/// What has been typed on these pages, and the last action's result. Closing the sheet resets it.
#[derive(Resource, Default)]
pub struct Form {
    pub code: String,
    /// The typed server address, which is `None` until the player edits it.
    pub server: Option<String>,
    pub outcome: String,
}

pub fn forget_form(mut form: ResMut<Form>) {
    *form = Form::default();
}

pub fn refuse_code(world: &mut World) {
    world
        .resource_mut::<Sheets>()
        .tell("cannot-join", |words| words.get("not-a-code"));
}

pub fn show_waiting(world: &mut World, page: impl Fn(&World) -> Page + Send + Sync + 'static) {
    world.insert_resource(Form::default());
    world.resource_mut::<Sheets>().replace(WAITING, page);
}

pub fn show_no_server(world: &mut World) {
    stop_waiting(world);
    world.resource_mut::<Sheets>().open("no-server", |world| {
        let words = world.resource::<Words>();
        let is_guest = world.resource::<Policy>().is_public;
        let mut rows = vec![Row::Text(words.get(if is_guest {
            "not-just-now"
        } else {
            "no-server"
        }))];
        if let Some(share) = world.resource::<Registry>().opener::<Share>()
            && !is_guest
        {
            rows.extend([
                Row::Text(words.get("play-by-link")),
                Row::buttons([Button::new("pass-a-link", words, share).primary()]),
            ]);
        }
        Page::new(words.get("friend"), rows)
    });
}

/// Closes a page that was waiting for the room, or for the friend.
pub fn stop_waiting(world: &mut World) {
    if world.resource::<Sheets>().has(WAITING) {
        world.resource_mut::<Sheets>().close();
    }
}

pub fn confirm(
    world: &World,
    [id, question]: [&str; 2],
    act: impl Fn(&mut World) + Send + Sync + 'static,
) -> Page {
    let words = world.resource::<Words>();
    let answers = [
        Sheets::closer("keep-playing", words, |_| {}),
        Sheets::closer(id, words, act).primary(),
    ];
    Page::new(
        words.get(id),
        vec![Row::Text(words.get(question)), Row::buttons(answers)],
    )
}
