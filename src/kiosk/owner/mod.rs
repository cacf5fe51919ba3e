//! The owner's pages.

mod controls;
mod counts;
pub mod hours;
mod status;

use accesskit::Role;
use bevy::prelude::*;

use self::controls::{changer, dial, field, switch};
use super::{
    change_shop,
    phones::Phones,
    pin,
    record::Record,
    shop::{self, LONGEST_LINE, LONGEST_NAME, LONGEST_PATH, MOST_IDLE_MINUTES, Shop},
    sign::Logo,
    table_file,
};
use crate::{
    host::{Platform, calendar::Day, pictures::LogoPicker, server::ServerStarter},
    settings::{Language, Setting, rows},
    shared::{
        Registry,
        registry::{self, Feature, Friend},
    },
    storage::Trouble,
    ui::{
        Button, Mood, Tone, Words, icons,
        sheets::{Page, Row, Sheets, qr},
    },
};

pub const PAGE: &str = "owner";
const VOLUME_STEP: u8 = 10;
/// The export has its own name, so as not to overwrite a `table.toml` that the owner wrote.
const EXPORTED: &str = "table.exported.toml";

pub fn plugin(app: &mut App) {
    app.add_plugins((counts::plugin, status::plugin));
}

pub fn open(world: &mut World) {
    world.resource_mut::<Sheets>().replace(PAGE, page);
}

fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let topics = [
        Sheets::opener("name-and-logo", words, sign_page).picture(icons::STORE),
        Sheets::opener("look-and-sound", words, look_page).picture(icons::PALETTE),
        Sheets::opener("languages", words, languages_page).picture(icons::GLOBE),
        Sheets::opener("for-guests", words, guests_page).picture(icons::USERS),
        Sheets::opener("opening-hours", words, hours::page).picture(icons::CLOCK),
        Sheets::opener("phones", words, phones_page).picture(icons::SMARTPHONE),
        Sheets::opener("house", words, house_page).picture(icons::TROPHY),
        Sheets::opener("games-played", words, counts::page).picture(icons::CHART_COLUMN),
        pin::change_button(words),
    ];
    let export = Button::new("export-settings", words, export).picture(icons::DOWNLOAD);
    let topics = topics.into_iter().map(Button::leading_on);
    let mut rows = status::rows(world);
    rows.push(Row::List(topics.chain([export.tone(Tone::Bare)]).collect()));
    Page::new(words.get("owner"), rows)
}

/// Exports the settings. A web page downloads them. A desktop table writes them to storage, because
/// a file dialog would be a way out of the kiosk.
fn export(world: &mut World) {
    let (platform, text) = (
        world.resource::<Platform>(),
        table_file::write(world.resource()),
    );
    if platform.site().is_some() {
        return platform.export(table_file::NAME, &text);
    }
    let outcome = platform
        .write(EXPORTED, &text)
        .map_err(|error| Trouble::NotSaved(error.to_string()));
    world
        .resource_mut::<Sheets>()
        .tell("export-settings", move |words| match &outcome {
            Ok(()) => words.with("settings-exported", [("file", EXPORTED.into())]),
            Err(trouble) => words.trouble(trouble),
        });
}

/// Adds `item` to a setting's list or removes it, keeping the order of `all`.
fn flip<T: Copy + PartialEq>(shop: &mut Shop, row: Setting<Vec<T>>, item: T, all: &[T]) {
    let chosen = shop.get(row);
    let is_chosen = |other: &T| chosen.contains(other) != (*other == item);
    shop.set(row, all.iter().copied().filter(is_chosen).collect());
}

pub fn sign_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let logo = match world.get_resource() {
        Some(&LogoPicker(pick)) => Row::buttons([
            Button::new("choose-logo", words, move |_| pick()),
            changer(words.get("remove-logo"), |shop| {
                shop.set(shop::LOGO, String::new())
            })
            .enabled(!shop.get(shop::LOGO).is_empty()),
        ]),
        None => field(words.get("logo-file"), LONGEST_PATH, shop::LOGO),
    };
    let trouble = world.resource::<Logo>().trouble(words);
    let rows = vec![
        field(words.get("shop-name"), LONGEST_NAME, shop::NAME),
        field(words.get("table-title"), LONGEST_NAME, shop::TITLE),
        logo,
        Row::Note(trouble.unwrap_or_else(|| words.get("logo-limits"))),
    ];
    Page::new(words.get("name-and-logo"), rows)
}

pub fn look_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let seating = switch("face-to-face", world, rows::FACE_TO_FACE);
    let volume = shop.get(rows::VOLUME);
    let rows = vec![
        Row::themes(shop.get(rows::THEME), words, |world, theme| {
            change_shop(world, |shop| shop.set(rows::THEME, theme))
        }),
        Row::Gap,
        Row::buttons([seating.picture(icons::ARROW_UP_DOWN)]),
        dial(
            Row::dial,
            |volume: u8| words.with("volume", [("percent", volume.into())]),
            [
                volume.saturating_sub(VOLUME_STEP),
                volume,
                (volume + VOLUME_STEP).min(100),
            ],
            |shop, volume| shop.set(rows::VOLUME, volume),
        ),
    ];
    Page::new(words.get("look-and-sound"), rows)
}

fn languages_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let offered = &shop.get(shop::LANGUAGES);
    let switches = Language::ALL.map(|language| {
        let flip = move |shop: &mut Shop| flip(shop, shop::LANGUAGES, language, &Language::ALL);
        let mut switch = changer(language.own_name.into(), flip).enabled(*offered != [language]);
        switch.meaning.language = Some(language.tag);
        switch.checked(Role::Switch, offered.contains(&language))
    });
    let starts: Vec<_> = [None]
        .into_iter()
        .chain(shop.offered_languages().into_iter().map(Some))
        .collect();
    let place = starts
        .iter()
        .position(|&start| start == shop.get(rows::LANGUAGE))
        .unwrap_or(0);
    let describe = |start: Option<Language>| {
        let name = start.map_or(words.get("automatic"), |language| language.own_name.into());
        words.with("starts-in", [("language", name.into())])
    };
    let around = [
        place.saturating_sub(1),
        place,
        (place + 1).min(starts.len() - 1),
    ];
    let rows = vec![
        Row::List(switches.into()),
        dial(
            Row::pager,
            describe,
            around.map(|place| starts[place]),
            |shop, start| shop.set(rows::LANGUAGE, start),
        ),
    ];
    Page::new(words.get("languages"), rows)
}

fn guests_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let switches = world.resource::<Registry>().modes().map(|mode| {
        changer(words.get(mode), move |shop| {
            flip(shop, shop::MODES, mode, &registry::MODES)
        })
        .checked(Role::Switch, shop.get(shop::MODES).contains(&mode))
    });
    let idle = shop.get(shop::IDLE_MINUTES);
    let rows = vec![
        Row::List(switches.collect()),
        dial(
            Row::dial,
            |minutes: u8| words.with("idle-time", [("minutes", minutes.into())]),
            [(idle - 1).max(1), idle, (idle + 1).min(MOST_IDLE_MINUTES)],
            |shop, minutes| shop.set(shop::IDLE_MINUTES, minutes),
        ),
    ];
    Page::new(words.get("for-guests"), rows)
}

fn phones_page(world: &World) -> Page {
    let (words, phones) = (world.resource::<Words>(), world.resource::<Phones>());
    let mut rows = Vec::new();
    if world.contains_resource::<ServerStarter>() {
        let is_on = world.resource::<Shop>().get(shop::PHONES);
        let switch = changer(words.get("let-phones-join"), move |shop| {
            shop.set(shop::PHONES, !is_on);
            if shop.get(shop::PHONES) && !shop.get(shop::MODES).contains(&Friend::KEY) {
                flip(shop, shop::MODES, Friend::KEY, &registry::MODES);
            }
        });
        let switch = switch.detail(words.get("let-phones-join-detail"));
        rows.push(Row::List(vec![switch.checked(Role::Switch, is_on)]));
    }
    rows.push(Row::Note(phones.describe(world.resource(), words)));
    if let Some(code) = phones
        .address()
        .and_then(|address| qr::picture(address, 5.0)(world))
    {
        rows.extend([code, Row::Text(words.get("scan-to-try"))]);
    }
    Page::new(words.get("phones"), rows)
}

fn house_page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let mut rows = vec![
        Row::List(vec![switch("show-house", world, shop::HOUSE_BOARD)]),
        field(words.get("house-line"), LONGEST_LINE, shop::HOUSE_LINE),
        Row::Gap,
    ];
    rows.extend(world.resource::<Record>().winners.iter().map(|winner| {
        let fact = format!("{} · {}", winner.tea().name(words), Day(winner.day));
        let name = words.with(
            "remove",
            [("name", format!("{}, {fact}", winner.letters).into())],
        );
        let gone = winner.clone();
        let remove = Button::named(&name, name.clone(), move |world| {
            world
                .resource_mut::<Record>()
                .winners
                .retain(|other| *other != gone)
        });
        Row::removable(
            Row::Fact(winner.tea().cup(Mood::Beaten), winner.letters.clone(), fact),
            remove,
        )
    }));
    Page::new(words.get("house"), rows)
}
