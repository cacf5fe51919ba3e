//! The language button and its page. The button is on the main screen, so that any language is two
//! touches away.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    settings::{Language, Policy, Settings, rows},
    ui::{
        Button, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// Returns the language button, or `None` if the only language offered is already in use.
pub fn button(policy: &Policy, words: &Words) -> Option<Button> {
    let button = Sheets::opener("language", words, page).icon(icons::GLOBE);
    (policy.languages != [words.language]).then(|| button.tone(Tone::Quiet))
}

fn page(world: &World) -> Page {
    let (words, policy) = (world.resource::<Words>(), world.resource::<Policy>());
    let languages = policy.languages.iter().map(|&language| {
        let mut button = Button::named(language.tag, language.own_name.into(), move |world| {
            world
                .resource_mut::<Settings>()
                .set(rows::LANGUAGE, Some(language))
        });
        button.meaning.language = Some(language.tag);
        button.checked(Role::RadioButton, language == words.language)
    });
    // English keeps an empty note row, or the buttons would move from under the finger when the
    // language changes.
    let note = (words.language != Language::ENGLISH).then(|| words.get("model-written"));
    let rows = vec![
        Row::Columns(languages.collect(), 3.0),
        Row::Note(note.unwrap_or_default()),
    ];
    Page::new(words.get("language"), rows)
}
