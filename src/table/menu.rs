//! The one button that opens everything else, and the page behind it, which the features fill.

use std::mem::discriminant;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    settings::{Language, Policy, Settings},
    ui::{
        Button, Describe, Step, Words, icons,
        input::{Action, Bind, Pad, Shortcut},
        sheets::{Page, Row, Sheets, sheet_is_open},
    },
};

const MENU: Action = Action::Feature("menu");

pub fn plugin(app: &mut App) {
    let clear = |mut menu: ResMut<Menu>| menu.0.clear();
    app.init_resource::<Menu>()
        .bind(MENU, KeyCode::KeyM)
        .bind(MENU, Pad(GamepadButton::Start))
        .add_observer(toggle_on_shortcut)
        .configure_sets(
            Describe,
            MenuSet.in_set(Step::Panel).run_if(sheet_is_open("menu")),
        )
        .add_systems(Describe, clear.in_set(Step::Prepare));
}

/// The systems of [`Describe`] that add to the [`Menu`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MenuSet;

/// A button's group, and its place there: lower numbers come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    /// What can be done with the game that is shown.
    Game(u8),
    Topic(u8),
}

/// Like the panel, it is filled afresh for each description.
#[derive(Resource, Default)]
pub struct Menu(Vec<(Section, Button)>);

impl Menu {
    pub fn add(&mut self, section: Section, button: Button) {
        let place = self.0.partition_point(|(other, _)| *other <= section);
        self.0.insert(place, (section, button));
    }
}

/// A system for [`MenuSet`], which offers a page unless the policy withholds `name`.
pub fn menu_page(
    order: u8,
    name: &'static str,
    page: fn(&World) -> Page,
) -> impl Fn(ResMut<Menu>, Res<Words>, Res<Policy>) {
    move |mut menu, words, policy| {
        if policy.offers(name) {
            menu.add(Section::Topic(order), Sheets::opener(name, &words, page));
        }
    }
}

pub fn button(words: &Words) -> Button {
    Sheets::opener("menu", words, page).icon(icons::MENU)
}

fn toggle_on_shortcut(shortcut: On<Shortcut>, mut sheets: ResMut<Sheets>) {
    match shortcut.0 {
        MENU if sheets.is_open() => sheets.close(),
        MENU => sheets.open("menu", page),
        _ => {}
    }
}

fn page(world: &World) -> Page {
    let (words, policy) = (world.resource::<Words>(), world.resource::<Policy>());
    let entries = &world.resource::<Menu>().0;
    let groups = entries.chunk_by(|a, b| discriminant(&a.0) == discriminant(&b.0));
    let buttons = |group: &[(_, Button)]| group.iter().map(|(_, button)| button.clone()).collect();
    let mut rows: Vec<_> = groups
        .map(|group| Row::Buttons(buttons(group), 2.1))
        .collect();
    // On the first page, so that someone who cannot read it is two touches from their own.
    let languages = policy.languages.iter().map(|&language| {
        let mut button = Button::named(language.tag, language.own_name.into(), move |world| {
            world.resource_mut::<Settings>().language = Some(language)
        });
        button.meaning.language = Some(language.tag);
        button.checked(Role::RadioButton, language == words.language)
    });
    if policy.languages != [words.language] {
        rows.push(Row::choice(words.get("language"), languages));
    }
    if words.language != Language::ENGLISH {
        rows.push(Row::Text(words.get("model-written")));
    }
    Page::new(words.get("menu"), rows)
}
