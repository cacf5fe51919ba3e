//! The owner's pages.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    change_shop, counts,
    hours::{Hours, WEEKDAYS, clock_time},
    phones::Probe,
    pin,
    shop::{LONGEST_NAME, LONGEST_PATH, MODES, MOST_IDLE_MINUTES, Shop},
    sign::Logo,
};
use crate::{
    host::{
        calendar::{self, MINUTES_A_DAY},
        pictures::LogoPicker,
    },
    settings::Language,
    ui::{
        Button, Notices, Tail, Tone, Words, icons,
        sheets::{Field, Page, Row, Sheets},
    },
};

const HOURS_STEP: u16 = 30;
const VOLUME_STEP: u8 = 10;

pub fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let topics = [
        Sheets::opener("name-and-logo", words, sign_page).picture(icons::STORE),
        Sheets::opener("look-and-sound", words, look_page).picture(icons::PALETTE),
        Sheets::opener("languages", words, languages_page).picture(icons::GLOBE),
        Sheets::opener("for-guests", words, guests_page).picture(icons::USERS),
        Sheets::opener("opening-hours", words, hours_page).picture(icons::CLOCK),
        Sheets::opener("games-played", words, counts::page).picture(icons::CHART_COLUMN),
        pin::change_button(words),
    ];
    let topics = topics.map(|topic| topic.tone(Tone::Bare).tail(Some(Tail::More)));
    let mut rows = vec![Row::List(topics.into())];
    let faults = world.resource::<Notices>().for_owner(words);
    rows.extend(
        faults
            .chain(world.resource::<Logo>().trouble(words))
            .map(Row::Text),
    );
    Page::new(words.get("owner"), rows)
}

/// Each keeps its place on its page, which is identity enough.
fn changer(name: String, change: impl Fn(&mut Shop) + Send + Sync + 'static) -> Button {
    Button::named("change", name, move |world| change_shop(world, &change))
}

fn field(name: String, longest: usize, text: fn(&mut Shop) -> &mut String) -> Row {
    let get = move |world: &World| text(&mut world.resource::<Shop>().clone()).clone();
    let set = move |world: &mut World, typed: &str| {
        let letters = typed.chars().filter(|letter| !letter.is_control());
        change_shop(world, |shop| *text(shop) = letters.take(longest).collect());
    };
    Row::Field(Field::new(name, get, set))
}

/// Each button is named for the value that it leads to.
fn dial<T: Copy + PartialEq + Send + Sync + 'static>(
    row: fn(String, [Button; 2]) -> Row,
    describe: impl Fn(T) -> String,
    [less, now, more]: [T; 3],
    set: impl Fn(&mut Shop, T) + Copy + Send + Sync + 'static,
) -> Row {
    let turn = |to: T| changer(describe(to), move |shop| set(shop, to)).enabled(to != now);
    row(describe(now), [turn(less), turn(more)])
}

/// Keeps the order of `all`.
fn flip<T: Copy + PartialEq>(chosen: &mut Vec<T>, item: T, all: &[T]) {
    let is_chosen = |other: &T| chosen.contains(other) != (*other == item);
    *chosen = all.iter().copied().filter(is_chosen).collect();
}

fn sign_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let logo = match world.get_resource() {
        Some(&LogoPicker(pick)) => Row::buttons([
            Button::new("choose-logo", words, move |_| pick()),
            changer(words.get("remove-logo"), |shop| shop.logo.clear())
                .enabled(!shop.logo.is_empty()),
        ]),
        None => field(words.get("logo-file"), LONGEST_PATH, |shop| &mut shop.logo),
    };
    let trouble = world.resource::<Logo>().trouble(words);
    let rows = vec![
        field(words.get("shop-name"), LONGEST_NAME, |shop| &mut shop.name),
        field(words.get("table-title"), LONGEST_NAME, |shop| {
            &mut shop.title
        }),
        logo,
        Row::Note(trouble.unwrap_or_else(|| words.get("logo-limits"))),
    ];
    Page::new(words.get("name-and-logo"), rows)
}

fn look_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let seating = changer(words.get("face-to-face"), |shop| shop.face_to_face ^= true);
    let rows = vec![
        Row::themes(shop.theme, words, |world, theme| {
            change_shop(world, |shop| shop.theme = theme)
        }),
        Row::Gap,
        Row::buttons([seating
            .picture(icons::ARROW_UP_DOWN)
            .checked(Role::Switch, shop.face_to_face)]),
        dial(
            Row::dial,
            |volume: u8| words.with("volume", [("percent", volume.into())]),
            [
                shop.volume.saturating_sub(VOLUME_STEP),
                shop.volume,
                (shop.volume + VOLUME_STEP).min(100),
            ],
            |shop, volume| shop.volume = volume,
        ),
    ];
    Page::new(words.get("look-and-sound"), rows)
}

fn languages_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let offered = &shop.languages;
    let switches = Language::ALL.map(|language| {
        let flip = move |shop: &mut Shop| flip(&mut shop.languages, language, &Language::ALL);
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
        .position(|&start| start == shop.language)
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
            |shop, start| shop.language = start,
        ),
    ];
    Page::new(words.get("languages"), rows)
}

fn guests_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let switches = MODES.map(|mode| {
        changer(words.get(mode), move |shop| {
            flip(&mut shop.modes, mode, &MODES)
        })
        .checked(Role::Switch, shop.modes.contains(&mode))
    });
    let idle = shop.idle_minutes;
    let mut rows = vec![
        Row::List(switches.into()),
        dial(
            Row::dial,
            |minutes: u8| words.with("idle-time", [("minutes", minutes.into())]),
            [(idle - 1).max(1), idle, (idle + 1).min(MOST_IDLE_MINUTES)],
            |shop, minutes| shop.idle_minutes = minutes,
        ),
    ];
    if shop.modes.contains(&"friend") {
        let server = world.resource::<Probe>().describe(world.resource(), words);
        rows.push(Row::Note(server));
    }
    Page::new(words.get("for-guests"), rows)
}

fn hours_page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let all_day = changer(words.get("all-day"), |shop| {
        shop.hours = shop.hours.xor(Some(Hours::USUAL))
    });
    let mut rows = vec![Row::buttons([
        all_day.checked(Role::Switch, shop.hours.is_none())
    ])];
    for (end, id) in ["opens-at", "closes-at"].into_iter().enumerate() {
        rows.extend(shop.hours.map(|Hours(ends)| {
            dial(
                Row::dial,
                |minute| words.with(id, [("time", clock_time(minute).into())]),
                [MINUTES_A_DAY - HOURS_STEP, 0, HOURS_STEP]
                    .map(|step| (ends[end] + step) % MINUTES_A_DAY),
                move |shop, minute| {
                    shop.hours
                        .iter_mut()
                        .for_each(|hours| hours.0[end] = minute)
                },
            )
        }));
    }
    let days = (0..7).map(|day| {
        changer(words.get(WEEKDAYS[day]), move |shop| shop.days[day] ^= true)
            .checked(Role::Switch, shop.days[day])
    });
    let (today, minute) = calendar::now(world.resource());
    let now = format!(
        "{} {}",
        words.get(WEEKDAYS[today.weekday()]),
        clock_time(minute)
    );
    rows.extend([
        Row::Columns(days.collect(), 2.8),
        Row::Text(words.with("hours-note", [("time", now.into())])),
    ]);
    Page::new(words.get("opening-hours"), rows)
}
