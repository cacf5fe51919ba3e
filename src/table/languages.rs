//! The globe, which is on the table itself so that any language is two touches away.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    settings::{Language, Policy, Settings},
    ui::{
        Button, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// `None` where there is nothing to choose.
pub fn button(policy: &Policy, words: &Words) -> Option<Button> {
    let button = Sheets::opener("language", words, page).icon(icons::GLOBE);
    (policy.languages != [words.language]).then(|| button.tone(Tone::Quiet))
}

fn page(world: &World) -> Page {
    let (words, policy) = (world.resource::<Words>(), world.resource::<Policy>());
    let languages = policy.languages.iter().map(|&language| {
        let mut button = Button::named(language.tag, language.own_name.into(), move |world| {
            world.resource_mut::<Settings>().language = Some(language)
        });
        button.meaning.language = Some(language.tag);
        button.checked(Role::RadioButton, language == words.language)
    });
    // Its room is kept in English too, or the buttons would move from under the finger.
    let note = (words.language != Language::ENGLISH).then(|| words.get("model-written"));
    let rows = vec![
        Row::Columns(languages.collect(), 3.0),
        Row::Note(note.unwrap_or_default()),
    ];
    Page::new(words.get("language"), rows)
}
