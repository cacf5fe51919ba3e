//! The pages that rebind keys and gamepad buttons.

use bevy::prelude::*;
use c4_engine::Rules;

use crate::{
    settings::{Settings, bindings::BINDABLE},
    ui::{
        Button, Words, icons,
        input::rebinding::{LISTENING, Listening, in_force},
        sheets::{Page, Row, Sheets},
    },
};

/// Returns the translated name of the action at `index` in [`BINDABLE`].
fn name(index: usize, words: &Words) -> String {
    match &BINDABLE[index]["key_".len()..] {
        _ if index < Rules::LONGEST_SIDE => {
            words.with("key-column", [("column", (index + 1).into())])
        }
        button @ ("back" | "new_game" | "undo" | "redo" | "hint" | "menu") => {
            words.get(&button.replace('_', "-"))
        }
        other => words.get(&format!("key-{other}")),
    }
}

pub fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let lines = (0..BINDABLE.len()).map(|index| {
        let keys: Vec<_> = in_force(world, index)
            .into_iter()
            .map(|key| key.label())
            .collect();
        let listen = move |world: &mut World| {
            world.insert_resource(Listening(index));
            world
                .resource_mut::<Sheets>()
                .open(LISTENING, listening_page);
        };
        Button::named(index, name(index, words), listen)
            .detail(if keys.is_empty() {
                words.get("no-key")
            } else {
                keys.join(", ")
            })
            .leading_on()
    });
    let reset = Button::new("usual-keys", words, |world| {
        world.resource_mut::<Settings>().bindings = default()
    });
    let is_changed = world.resource::<Settings>().bindings != default();
    let reset = Row::buttons(is_changed.then(|| reset.picture(icons::ROTATE_CCW)));
    Page::new(words.get("keys"), vec![Row::List(lines.collect()), reset])
}

fn listening_page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let title = name(world.resource::<Listening>().0, words);
    Page::new(title, vec![Row::Note(words.get("press-a-key"))])
}
