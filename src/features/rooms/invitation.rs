//! The page with a room's link, its QR code and its short code.

use bevy::prelude::*;
use c4_engine::Rules;
use c4_protocol::Wish;

use super::{
    dialogs::{Form, confirm, show_waiting},
    steps::is_full,
    visit::{self, Visit, wish},
};
use crate::{
    host::{Platform, links},
    settings::Policy,
    ui::{
        Button, Words, icons, input,
        sheets::{Page, Row, Sheets, qr},
    },
};

pub fn show(world: &mut World) {
    let Some(visit @ Visit { room, .. }) = world.get_resource::<Visit>() else {
        return;
    };
    // Prefer the address that the server reports, since this table may know it only as localhost.
    let site = visit.session().site().unwrap_or(&visit.connection.site);
    let (link, code) = (links::to_room(room.code, site), room.code.to_string());
    // A guest's phone could do nothing with a code for the table's own loopback address.
    let has_picture = !world.resource::<Policy>().is_public || links::is_beyond_this_device(&link);
    let rules = Some(room.game.rules()).filter(|&rules| rules != Rules::CLASSIC);
    let picture = qr::picture(&link, 4.2);
    show_waiting(world, move |world| {
        let words = world.resource::<Words>();
        let mut rows = Vec::from_iter(rules.map(|rules| Row::Headline(words.rules(rules))));
        rows.extend(introduction(world, has_picture));
        if !world.resource::<Policy>().is_public {
            rows.push(Row::buttons(ways_to_send(&link, world)));
            rows.push(Row::Note(world.resource::<Form>().outcome.clone()));
        }
        rows.extend(picture(world).into_iter().filter(|_| has_picture));
        rows.extend([
            Row::Headline(words.with("room-code", [("code", (&code).into())])),
            Row::Text(link.clone()),
        ]);
        Page::new(words.get("invite"), rows)
    });
}

/// Says what the link does, and offers to free the seat of a friend who is not connected.
fn introduction(world: &World, has_picture: bool) -> Vec<Row> {
    let words = world.resource::<Words>();
    match visit::room(world) {
        Some(room) if room.check(Wish::Unseat).is_ok() => vec![
            Row::Text(words.get("seat-is-kept")),
            Row::buttons([Sheets::opener("offer-seat", words, confirm_unseating)]),
        ],
        _ if !has_picture => Vec::new(),
        Some(room) if is_full(room) => vec![Row::Text(words.get("scan-to-watch"))],
        _ => vec![Row::Text(words.get("scan-to-play"))],
    }
}

fn confirm_unseating(world: &World) -> Page {
    confirm(world, ["offer-seat", "offer-seat-question"], |world| {
        wish(world, Wish::Unseat);
        show(world);
    })
}

fn ways_to_send(link: &str, world: &World) -> Vec<Button> {
    let (words, copied, sent) = (world.resource::<Words>(), link.to_owned(), link.to_owned());
    let copy = Button::new("copy-link", words, move |world| {
        world.resource_mut::<Form>().outcome = input::copy(world, &copied)
    });
    let share = Button::new("share", words, move |world| {
        world.resource::<Platform>().share(&sent)
    });
    let share = world
        .resource::<Platform>()
        .can_share()
        .then(|| share.picture(icons::SHARE_2));
    share
        .into_iter()
        .chain([copy.picture(icons::COPY)])
        .collect()
}
