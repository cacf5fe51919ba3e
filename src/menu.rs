//! The one button that opens everything else, and the page behind it.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    coach,
    dialog::{Dialogs, Page, Row},
    input::{Action, Shortcut},
    lesson, look, opponent, puzzles, scoring,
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
    let topics = [
        Dialogs::opener(words.get("computer"), opponent::page),
        Button::new(words.get("puzzles"), puzzles::open_page),
        lesson::button(words),
        Dialogs::opener(words.get("hints"), coach::page),
        coach::review::button(world),
        Dialogs::opener(words.get("match"), scoring::page),
        Dialogs::opener(words.get("share"), share::page),
        Dialogs::opener(words.get("look"), look::page),
        Dialogs::opener(words.get("sound"), sound::page),
    ];
    // On the first page, so that someone who cannot read it is two touches from their own.
    let languages = Language::ALL.map(|language| {
        let choose =
            move |world: &mut World| world.resource_mut::<Settings>().language = Some(language);
        let mut button = Button::new(language.own_name.into(), choose);
        button.meaning.language = Some(language.tag);
        button.checked(Role::RadioButton, language == words.language)
    });
    let mut rows = vec![
        Row::buttons(undo::menu_buttons(world)),
        Row::Buttons(topics.into(), 2.1),
        Row::choice(words.get("language"), languages),
    ];
    if words.language != Language::ENGLISH {
        rows.push(Row::Text(words.get("model-written")));
    }
    Page::new(words.get("menu"), rows)
}
