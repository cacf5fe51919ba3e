//! The menu button and the menu's page, to which features add their buttons.

use bevy::prelude::*;

use super::languages;
use crate::{
    settings::Policy,
    ui::{
        Button, Describe, Form, Step, Tone, Words,
        icons::{self, Icon},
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

/// The group of the menu that a button is in, and its order there. Lower numbers come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    /// A tile at the top of the menu, which starts something to play.
    Tile(u8),
    Line(u8),
    /// A line on the page More, for what few people want.
    More(u8),
    /// An icon at the foot of the menu, which opens a page of settings.
    Icon(u8),
}

/// The menu's buttons. The list is emptied and filled again each time [`Describe`] runs.
#[derive(Resource, Default)]
pub struct Menu(Vec<(Section, Button)>);

impl Menu {
    pub fn add(&mut self, section: Section, button: Button) {
        let place = self.0.partition_point(|(other, _)| *other <= section);
        self.0.insert(place, (section, button));
    }
}

/// Returns a system for [`MenuSet`] that adds a button for `page`.
pub fn menu_page(
    section: Section,
    name: &'static str,
    icon: Icon,
    page: fn(&World) -> Page,
) -> impl Fn(ResMut<Menu>, Res<Words>) {
    move |mut menu, words| menu.add(section, Sheets::opener(name, &words, page).picture(icon))
}

pub fn button(words: &Words) -> Button {
    Sheets::opener("menu", words, page)
        .icon(icons::MENU)
        .tone(Tone::Quiet)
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
    let (mut tiles, mut lines, mut more) = (Vec::new(), Vec::new(), None);
    let mut foot: Vec<_> = languages::button(policy, words).into_iter().collect();
    for (section, button) in world.resource::<Menu>().0.iter().cloned() {
        match section {
            Section::Tile(_) => tiles.push(button),
            Section::Line(_) => lines.push(button.leading_on()),
            Section::More(_) => {
                more = Some(Sheets::opener("more", words, more_page).picture(icons::ELLIPSIS))
            }
            Section::Icon(_) => foot.push(button.form(Form::Icon).tone(Tone::Quiet)),
        }
    }
    lines.extend(more.map(Button::leading_on));
    let rows = vec![Row::Tiles(tiles), Row::Gap, Row::List(lines)];
    Page::new(words.get("menu"), rows).foot(foot)
}

fn more_page(world: &World) -> Page {
    let buttons = world.resource::<Menu>().0.iter();
    let lines = buttons.filter(|(section, _)| matches!(section, Section::More(_)));
    let lines = lines.map(|(_, button)| button.clone().leading_on());
    Page::new(
        world.resource::<Words>().get("more"),
        vec![Row::List(lines.collect())],
    )
}
