//! The owner's pages for the usual opening hours and for each day's exception.

use accesskit::Role;
use bevy::prelude::*;

use super::controls::{changer, dial, switch};
use crate::{
    host::calendar::{self, MINUTES_A_DAY, WEEKDAYS},
    kiosk::{
        hours::{Hours, clock_time},
        shop::{self, DayHours, Shop},
    },
    ui::{
        Button, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// Each press moves a time by this many minutes.
const STEP: u16 = 30;

pub fn page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let all_day = changer(words.get("all-day"), |shop| {
        let hours = shop.get(shop::HOURS).xor(Some(Hours::USUAL));
        shop.set(shop::HOURS, hours);
    });
    let mut rows = vec![Row::buttons([
        all_day.checked(Role::Switch, shop.get(shop::HOURS).is_none())
    ])];
    if let Some(hours) = shop.get(shop::HOURS) {
        rows.extend(dials(hours, words, |shop, hours| {
            shop.set(shop::HOURS, Some(hours))
        }));
    }
    let days = shop.week().0.into_iter().enumerate().map(|(day, hours)| {
        changer(words.get(WEEKDAYS[day]), move |shop| {
            let mut days = shop.get(shop::DAYS);
            days[day] = hours.is_none();
            shop.set(shop::DAYS, days);
            shop.set(shop::DAY_HOURS[day], DayHours::Usual);
        })
        .checked(Role::Switch, hours.is_some())
    });
    let (today, minute) = calendar::now(world.resource());
    let now = format!(
        "{} {}",
        words.get(WEEKDAYS[today.weekday()]),
        clock_time(minute)
    );
    let by_day = Sheets::opener("hours-by-day", words, week_page).picture(icons::CLOCK);
    let night_card = switch("night-card", world, shop::NIGHT_CARD);
    rows.extend([
        Row::Columns(days.collect(), 2.8),
        Row::List(vec![by_day.leading_on(), night_card.picture(icons::MOON)]),
        Row::Text(words.with("hours-note", [("time", now.into())])),
    ]);
    Page::new(words.get("opening-hours"), rows)
}

fn dials(
    hours: Hours,
    words: &Words,
    set: impl Fn(&mut Shop, Hours) + Copy + Send + Sync + 'static,
) -> [Row; 2] {
    [(0, "opens-at"), (1, "closes-at")].map(|(end, id)| {
        dial(
            Row::dial,
            |minute| words.with(id, [("time", clock_time(minute).into())]),
            [MINUTES_A_DAY - STEP, 0, STEP].map(|step| (hours.0[end] + step) % MINUTES_A_DAY),
            move |shop, minute| {
                let mut hours = hours;
                hours.0[end] = minute;
                set(shop, hours);
            },
        )
    })
}

fn week_page(world: &World) -> Page {
    let (words, week) = (world.resource::<Words>(), world.resource::<Shop>().week());
    let days = week.0.into_iter().enumerate().map(|(day, hours)| {
        let detail = match hours {
            None => words.get("closed"),
            Some(Hours::ALL_DAY) => words.get("all-day"),
            Some(hours) => hours.to_string(),
        };
        let open = move |world: &mut World| {
            world
                .resource_mut::<Sheets>()
                .open("day", move |world| day_page(day, world))
        };
        Button::new(WEEKDAYS[day], words, open)
            .detail(detail)
            .leading_on()
    });
    Page::new(words.get("hours-by-day"), vec![Row::List(days.collect())])
}

fn day_page(day: usize, world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let own = shop.get(shop::DAY_HOURS[day]);
    let hours = shop.week().0[day]
        .filter(|_| own != DayHours::Usual)
        .or(shop.get(shop::HOURS))
        .unwrap_or(Hours::USUAL);
    let other = if own == DayHours::Usual {
        DayHours::Open(hours)
    } else {
        DayHours::Usual
    };
    let usual = changer(words.get("usual-hours"), move |shop| {
        shop.set(shop::DAY_HOURS[day], other)
    });
    let mut rows = vec![Row::buttons([
        usual.checked(Role::Switch, own == DayHours::Usual)
    ])];
    rows.extend(dials(hours, words, move |shop, hours| {
        shop.set(shop::DAY_HOURS[day], DayHours::Open(hours))
    }));
    Page::new(words.get(WEEKDAYS[day]), rows)
}
