//! The health summary on the owner's page: the last start and its cause, storage, phones and
//! faults.

use bevy::prelude::*;

use crate::{
    host::{Platform, StartCause, calendar},
    kiosk::{phones::Phones, record::Record, sign::Logo},
    storage::Files,
    ui::{Notices, Words, icons, sheets::Row},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        |platform: Res<Platform>, mut commands: Commands| {
            commands.insert_resource(StartTime(calendar::now_to_the_minute(&platform)));
        },
    );
}

#[derive(Resource)]
struct StartTime(String);

pub fn rows(world: &World) -> Vec<Row> {
    let (words, phones) = (world.resource::<Words>(), world.resource::<Phones>());
    let faults = world.resource::<Notices>().for_owner(words);
    let unsaved = world.resource::<Files>().failure();
    let faults = faults.chain(unsaved.map(|trouble| words.trouble(trouble)));
    let faults = faults.chain(world.resource::<Logo>().trouble(words));
    let today = calendar::today(world.resource());
    let mut winners = world.resource::<Record>().winners.iter();
    let has_waiting = winners.any(|winner| winner.is_of_week(today) && winner.waits_for_owner());
    let faults: Vec<_> = faults
        .chain(has_waiting.then(|| words.get("letters-wait")))
        .chain(
            phones
                .has_fault()
                .then(|| phones.describe(world.resource(), words)),
        )
        .collect();
    let start = match world.resource() {
        StartCause::SwitchedOn => "started-switched-on",
        StartCause::Crash => "started-crash",
        StartCause::Hang => "started-hang",
        StartCause::Reload => "started-reload",
    };
    let facts = [
        words.with(start, [("time", (&world.resource::<StartTime>().0).into())]),
        words.get(if unsaved.is_none() {
            "saving-works"
        } else {
            "saving-fails"
        }),
        words.get(if phones.address().is_some() {
            "phones-on"
        } else {
            "phones-off"
        }),
    ];
    let (icon, verdict) = match faults.is_empty() {
        true => (icons::CHECK, "all-well"),
        false => (icons::TRIANGLE_ALERT, "needs-attention"),
    };
    let summary = Row::Fact(icon.into(), words.get(verdict), facts.join(" "));
    let pin_reset = world.resource::<Record>().pin_reset.as_ref();
    let pin_reset = pin_reset.map(|time| words.with("pin-was-reset", [("time", time.into())]));
    [summary]
        .into_iter()
        .chain(faults.into_iter().chain(pin_reset).map(Row::Text))
        .collect()
}
