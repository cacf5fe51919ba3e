//! The owner's pages.

mod controls;
mod counts;
pub mod hours;
mod status;
mod winners;

use accesskit::Role;
use bevy::prelude::*;

use self::controls::{changer, dial, field, switch};
use super::{
    change_shop,
    phones::Phones,
    pin,
    shop::{self, LONGEST_NAME, LONGEST_PATH, MOST_IDLE_MINUTES, Shop},
    sign::Logo,
    stage, table_file,
};
use crate::{
    host::{Platform, pictures::LogoPicker, server::ServerStarter},
    settings::{Language, Setting, rows},
    shared::{
        Registry,
        registry::{self, Feature, Friend, OtherGames},
    },
    storage::Trouble,
    ui::{
        Button, Style, Tone, Widget, Words, icons,
        sheets::{Page, Row, Sheets, qr},
    },
};

pub const PAGE: &str = "owner";
pub const SIGN_PAGE: &str = "name-and-logo";
const VOLUME_STEP: u8 = 10;
/// The export has its own name, so as not to overwrite a `table.toml` that the owner wrote.
const EXPORTED: &str = "table.exported.toml";
/// The web page names a logo that was picked on the device with this prefix and a number.
const PICKED_LOGO: &str = "chosen-";

pub fn plugin(app: &mut App) {
    app.init_resource::<winners::Removed>()
        .add_plugins((counts::plugin, status::plugin));
}

pub fn open(world: &mut World) {
    world.insert_resource(winners::Removed::default());
    world.resource_mut::<Sheets>().replace(PAGE, page);
}

fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let topics = [
        Sheets::opener(SIGN_PAGE, words, sign_page).picture(icons::STORE),
        Sheets::opener("look-and-sound", words, look_page).picture(icons::PALETTE),
        Sheets::opener("languages", words, languages_page).picture(icons::GLOBE),
        Sheets::opener("for-guests", words, guests_page).picture(icons::USERS),
        Sheets::opener("opening-hours", words, hours::page).picture(icons::CLOCK),
        Sheets::opener("phones", words, phones_page).picture(icons::SMARTPHONE),
        Sheets::opener("house", words, winners::page).picture(icons::TROPHY),
        Sheets::opener("shop-window", words, window_page).picture(icons::QR_CODE),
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
    let (platform, mut shop) = (
        world.resource::<Platform>(),
        world.resource::<Shop>().clone(),
    );
    let logo = shop.get(shop::LOGO);
    // A picked logo's name means nothing to another table, which would report a missing file.
    let number = logo.strip_prefix(PICKED_LOGO);
    if number.is_some_and(|number| number.parse::<u64>().is_ok()) {
        shop.set(shop::LOGO, String::new());
    }
    let (text, has_logo) = (table_file::write(&shop), !logo.is_empty());
    let outcome = if platform.site().is_some() {
        platform.export(table_file::NAME, &text);
        None
    } else {
        let written = platform.write(EXPORTED, &text);
        Some(written.map_err(Trouble::not_saved))
    };
    if outcome.is_none() && !has_logo {
        return;
    }
    let report = move |words: &Words| {
        let saved = outcome.as_ref().map(|outcome| match outcome {
            Ok(()) => words.with("settings-exported", [("file", EXPORTED.into())]),
            Err(trouble) => words.trouble(trouble),
        });
        let logo = has_logo.then(|| words.get("logo-not-exported"));
        Vec::from_iter(saved.into_iter().chain(logo)).join(" ")
    };
    world
        .resource_mut::<Sheets>()
        .tell("export-settings", report);
}

/// Adds `item` to a setting's list or removes it, keeping the order of `all`.
fn flip<T: Copy + PartialEq>(shop: &mut Shop, row: Setting<Vec<T>>, item: T, all: &[T]) {
    let chosen = shop.get(row);
    let is_chosen = |other: &T| chosen.contains(other) != (*other == item);
    shop.set(row, all.iter().copied().filter(is_chosen).collect());
}

pub fn sign_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let chooser = match world.get_resource() {
        Some(&LogoPicker(pick)) => Row::buttons([
            Button::new("choose-logo", words, move |_| pick()),
            changer(words.get("remove-logo"), |shop| {
                shop.set(shop::LOGO, String::new())
            })
            .enabled(!shop.get(shop::LOGO).is_empty()),
        ]),
        None => field(words.get("logo-file"), LONGEST_PATH, shop::LOGO),
    };
    let logo = world.resource::<Logo>();
    let trouble = logo.refusal(words).or_else(|| logo.trouble(words));
    let mut rows = vec![
        field(words.get("shop-name"), LONGEST_NAME, shop::NAME),
        field(words.get("table-title"), LONGEST_NAME, shop::TITLE),
        chooser,
        Row::Note(trouble.unwrap_or_else(|| words.get("logo-limits"))),
    ];
    if let Some((preview, _)) = logo.widget(Vec2::new(4.0, 2.0), &Style::of(world)) {
        rows.push(Row::Picture(
            words.get("your-logo"),
            Widget::row().child(preview).into(),
        ));
    }
    Page::new(words.get(SIGN_PAGE), rows)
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
    let start = start_name(shop.get(rows::LANGUAGE), words);
    let name = words.with("starts-in", [("language", start.into())]);
    let start = Button::named("starts-in", name, |world| {
        world.resource_mut::<Sheets>().open("starts-in", start_page)
    });
    let rows = vec![
        Row::List(vec![start.picture(icons::GLOBE).leading_on()]),
        Row::List(switches.into()),
    ];
    Page::new(words.get("languages"), rows)
}

fn start_name(start: Option<Language>, words: &Words) -> String {
    start.map_or(words.get("automatic"), |language| language.own_name.into())
}

/// Builds the list from which the owner picks the language that the table starts in.
fn start_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let offered = shop.offered_languages().into_iter().map(Some);
    let choices = [None].into_iter().chain(offered).map(|start| {
        let choose = move |shop: &mut Shop| shop.set(rows::LANGUAGE, start);
        let mut choice = changer(start_name(start, words), choose);
        choice.meaning.language = start.map(|language| language.tag);
        choice.checked(Role::RadioButton, start == shop.get(rows::LANGUAGE))
    });
    Page::new(words.get("language"), vec![Row::List(choices.collect())])
}

fn guests_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let switches = world.resource::<Registry>().modes().map(|mode| {
        changer(words.get(mode), move |shop| {
            flip(shop, shop::MODES, mode, &registry::MODES)
        })
        .checked(Role::Switch, shop.get(shop::MODES).contains(&mode))
    });
    let other_games = (world.resource::<Registry>().has(OtherGames::KEY))
        .then(|| switch(OtherGames::KEY, world, shop::OTHER_GAMES));
    let idle = shop.get(shop::IDLE_MINUTES);
    let rows = vec![
        Row::List(switches.chain(other_games).collect()),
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

/// Builds the page that previews the window. The set-up ends with it, so it also says how to come
/// back to the owner's pages.
pub fn window_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let mut rows = vec![
        Row::Line(words.get("way-back")),
        Row::List(vec![switch("behind-glass", world, shop::BEHIND_GLASS)]),
    ];
    if shop.get(shop::BEHIND_GLASS) {
        let site = world
            .resource::<Phones>()
            .reachable_site(shop, world.resource());
        rows.push(Row::Text(match site {
            Some(site) => words.with("glass-code", [("site", site.into())]),
            None => words.get("glass-no-code"),
        }));
    }
    if stage::has_guests_things(world) {
        rows.push(Row::Text(words.get("preview-clears")));
    }
    let preview = Sheets::closer("see-window", words, stage::preview).primary();
    Page::new(words.get("shop-window"), rows).foot(vec![preview])
}
