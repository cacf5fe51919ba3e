//! Typing with a gamepad, or on a touch panel that has no keyboard of its own.

use bevy::prelude::*;

use super::{Field, Page, Row, Sheets};
use crate::ui::{Button, Words};

const KEYS: &str = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.:/&";

pub fn page(field: &Field, world: &World) -> Page {
    let words = world.resource::<Words>();
    let key = |name: String, edit: Box<dyn Fn(&mut String) + Send + Sync>| {
        let editor = field.editor.clone();
        Button::named(name.clone(), name, move |world| editor.edit(world, &edit))
    };
    let letters = KEYS
        .chars()
        .map(|letter| key(letter.into(), Box::new(move |text| append(text, letter))));
    let done = Button::new("done", words, |world| world.resource_mut::<Sheets>().back());
    let actions = vec![
        key(words.get("space"), Box::new(|text| text.push(' '))),
        key(words.get("delete"), Box::new(|text| _ = text.pop())),
        done.primary(),
    ];
    let typed: Vec<_> = (field.editor.get)(world).chars().collect();
    let shown = match typed.len() {
        0 => "…".into(),
        length => typed[length.saturating_sub(42)..].iter().collect(),
    };
    let mut rows = vec![
        Row::Note(shown),
        Row::Columns(letters.collect(), 1.0),
        Row::Buttons(actions),
    ];
    rows.extend(field.limit_note(world).map(Row::Note));
    Page::new(field.name.clone(), rows)
}

/// Appends a letter, as a capital only at the start of a word, so that no Shift key is needed.
fn append(text: &mut String, capital: char) {
    let is_in_word = text.chars().last().is_some_and(char::is_alphabetic);
    text.push(if is_in_word {
        capital.to_ascii_lowercase()
    } else {
        capital
    });
}
