//! The accessibility page: text size, confirming a move, switch scanning, speech and key bindings.

mod keys;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    host::Platform,
    settings::{Settings, rows},
    table::{MenuSet, Section, menu_page},
    ui::{
        Button, Describe, Tail, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// The text sizes on offer, in percent.
const TEXT_SIZES: [u8; 4] = [100, 125, 150, 200];

pub fn plugin(app: &mut App) {
    let offer = menu_page(Section::Icon(30), "easier", icons::ACCESSIBILITY, page);
    app.add_systems(Describe, offer.in_set(MenuSet));
}

fn page(world: &World) -> Page {
    let (words, settings) = (world.resource::<Words>(), world.resource::<Settings>());
    let sizes = TEXT_SIZES.map(|size| {
        Button::named(size, format!("{size}%"), move |world| {
            world.resource_mut::<Settings>().set(rows::TEXT_SIZE, size)
        })
        .checked(Role::RadioButton, size == settings.get(rows::TEXT_SIZE))
    });
    let confirm = Button::setting(rows::CONFIRM, world);
    let scanning = Button::setting(rows::SCANNING, world);
    let mut rows = vec![
        Row::choice(words.get("text-size"), sizes),
        Row::Gap,
        Row::List(vec![
            confirm.picture(icons::POINTER),
            scanning
                .detail(words.get("scanning-detail"))
                .picture(icons::SCAN_LINE),
        ]),
    ];
    rows.extend(
        settings
            .get(rows::SCANNING)
            .then(|| pace(settings.get(rows::SCAN_SECONDS), words)),
    );
    let voice = Button::setting(rows::SPEECH, world).picture(icons::SPEECH);
    // Speech that is on can be switched off even in a language that has no voice.
    let is_offered = settings.get(rows::SPEECH) || world.resource::<Platform>().can_speak();
    let voice = is_offered.then_some(voice);
    let keys = Sheets::opener("keys", words, keys::page).picture(icons::GAMEPAD_2);
    rows.push(Row::List(
        voice
            .into_iter()
            .chain([keys.tail(Some(Tail::More))])
            .collect(),
    ));
    Page::new(words.get("easier"), rows)
}

fn pace(seconds: u8, words: &Words) -> Row {
    let turn = |id, to: u8| {
        Button::new(id, words, move |world| {
            world.resource_mut::<Settings>().set(rows::SCAN_SECONDS, to)
        })
        .enabled((rows::SCAN_SECONDS.read)(&to.to_string()).is_ok())
    };
    let value = words.with("scan-pace", [("seconds", seconds.into())]);
    Row::dial(
        value,
        [turn("faster", seconds - 1), turn("slower", seconds + 1)],
    )
}
