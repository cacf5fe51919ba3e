//! The one button that opens everything else, and the page behind it.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    Board, coach,
    dialog::{Dialogs, Page, Row},
    input::{Action, Shortcut},
    lesson, look,
    offer::{Mode, Offer},
    opponent, puzzles, remote, scoring,
    screen::{Button, icons},
    settings::Settings,
    share, sound, undo,
    words::{Language, Words},
};

pub fn plugin(app: &mut App) {
    app.add_observer(toggle_on_shortcut);
}

pub fn button(words: &Words) -> Button {
    Dialogs::opener(words.get("menu"), page).icon(icons::MENU)
}

fn toggle_on_shortcut(shortcut: On<Shortcut>, mut dialogs: ResMut<Dialogs>) {
    match shortcut.0 {
        Action::Menu if dialogs.is_open() => dialogs.close(),
        Action::Menu => dialogs.open(page),
        _ => {}
    }
}

fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let offer = world.resource::<Offer>();
    let opener = |id, page| Dialogs::opener(words.get(id), page);
    // These are about the table's own game, which a room stands in front of.
    let is_own = world.resource::<Board>().room().is_none();
    let topics = [
        (offer.has(Mode::Computer) && is_own).then(|| opener("computer", opponent::page)),
        remote::button(world).filter(|_| offer.has(Mode::Friend)),
        (offer.has(Mode::Puzzles) && is_own)
            .then(|| Button::new(words.get("puzzles"), puzzles::open_page)),
        Some(lesson::button(words)),
        (offer.has(Mode::Hints) && is_own).then(|| opener("hints", coach::page)),
        is_own.then(|| opener("match", scoring::page)),
        offer.has(Mode::Share).then(|| opener("share", share::page)),
        Some(opener("look", look::page)),
        Some(opener("sound", sound::page)),
    ];
    // On the first page, so that someone who cannot read it is two touches from their own.
    let languages = offer.languages.iter().map(|&language| {
        let choose =
            move |world: &mut World| world.resource_mut::<Settings>().language = Some(language);
        let mut button = Button::new(language.own_name.into(), choose);
        button.meaning.language = Some(language.tag);
        button.checked(Role::RadioButton, language == words.language)
    });
    let review = offer.has(Mode::Hints).then(|| coach::review::button(world));
    let mut rows = vec![
        Row::Buttons(
            undo::menu_buttons(world)
                .into_iter()
                .chain(review)
                .collect(),
            2.1,
        ),
        Row::Buttons(topics.into_iter().flatten().collect(), 2.1),
    ];
    if offer.languages != [words.language] {
        rows.push(Row::choice(words.get("language"), languages));
    }
    if words.language != Language::ENGLISH {
        rows.push(Row::Text(words.get("model-written")));
    }
    Page::new(words.get("menu"), rows)
}
