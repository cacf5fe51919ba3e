//! Whether all is well: the last start and its cause, storage, phones, and any faults.

use bevy::prelude::*;

use crate::{
    host::{Platform, StartCause, calendar},
    kiosk::{hours::clock_time, phones::Phones, sign::Logo},
    storage::Failures,
    ui::{Notices, Words, icons, sheets::Row},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Startup,
        |platform: Res<Platform>, mut commands: Commands| {
            let (day, minute) = calendar::now(&platform);
            commands.insert_resource(StartTime(format!("{day} {}", clock_time(minute))));
        },
    );
}

#[derive(Resource)]
struct StartTime(String);

pub fn rows(world: &World) -> Vec<Row> {
    let (words, phones) = (world.resource::<Words>(), world.resource::<Phones>());
    let faults = world.resource::<Notices>().for_owner(words);
    let faults = faults.chain(world.resource::<Logo>().trouble(words));
    let faults: Vec<_> = faults
        .chain(
            phones
                .has_fault()
                .then(|| phones.describe(world.resource(), words)),
        )
        .collect();
    let is_saving = !world.resource::<Failures>().any();
    let start = match world.resource() {
        StartCause::SwitchedOn => "started-switched-on",
        StartCause::Crash => "started-crash",
        StartCause::Hang => "started-hang",
        StartCause::Reload => "started-reload",
    };
    let facts = [
        words.with(start, [("time", (&world.resource::<StartTime>().0).into())]),
        words.get(if is_saving {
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
    let (icon, verdict) = match is_saving && faults.is_empty() {
        true => (icons::CHECK, "all-well"),
        false => (icons::TRIANGLE_ALERT, "needs-attention"),
    };
    let summary = Row::Fact(icon.into(), words.get(verdict), facts.join(" "));
    [summary]
        .into_iter()
        .chain(faults.into_iter().map(Row::Text))
        .collect()
}
