//! The owner's pages for the usual opening hours and for each day's exception.

use accesskit::Role;
use bevy::prelude::*;

use super::controls::{dial, switch};
use crate::{
    host::calendar::{self, MINUTES_A_DAY, WEEKDAYS},
    kiosk::{
        change_shop,
        hours::{Hours, clock_time},
        record::Record,
        shop::{self, DayHours, Shop},
    },
    ui::{
        Button, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// Each press moves a time by this many minutes.
const STEP: u16 = 30;

/// Returns a switch that puts hours aside, and later puts them back. If `hours` are given, a press
/// keeps them under `slot` and passes `None` to `change`. Otherwise it passes the kept hours, if
/// there are any.
fn keeper(
    name: String,
    slot: String,
    hours: Option<Hours>,
    change: impl Fn(&mut Shop, Option<Hours>) + Send + Sync + 'static,
) -> Button {
    Button::named("change", name, move |world| {
        let mut record = world.resource_mut::<Record>();
        let kept = record.hours_aside.remove(&slot).filter(|_| hours.is_none());
        let aside = hours.map(|hours| (slot.clone(), hours.to_string()));
        record.hours_aside.extend(aside);
        let kept = kept.and_then(|text| Hours::read(&text));
        change_shop(world, |shop| change(shop, kept));
    })
}

fn own_hours(shop: &Shop, day: usize) -> Option<Hours> {
    match shop.get(shop::DAY_HOURS[day]) {
        DayHours::Open(hours) => Some(hours),
        DayHours::Usual | DayHours::Closed => None,
    }
}

pub fn page(world: &World) -> Page {
    let (words, shop) = (world.resource::<Words>(), world.resource::<Shop>());
    let usual = shop.get(shop::HOURS);
    let flip = move |shop: &mut Shop, kept: Option<Hours>| {
        let hours = usual.is_none().then_some(kept.unwrap_or(Hours::USUAL));
        shop.set(shop::HOURS, hours);
    };
    let all_day = keeper(words.get("all-day"), "all_day".into(), usual, flip);
    let mut rows = vec![Row::buttons([
        all_day.checked(Role::Switch, usual.is_none())
    ])];
    if let Some(hours) = usual {
        rows.extend(dials(hours, "usual", words, |shop, hours| {
            shop.set(shop::HOURS, Some(hours))
        }));
    }
    let days = shop.week().0.into_iter().enumerate().map(|(day, hours)| {
        let flip = move |shop: &mut Shop, kept: Option<Hours>| {
            let mut days = shop.get(shop::DAYS);
            days[day] = hours.is_none();
            shop.set(shop::DAYS, days);
            let own = kept.filter(|_| days[day]);
            shop.set(
                shop::DAY_HOURS[day],
                own.map_or(DayHours::Usual, DayHours::Open),
            );
        };
        let (name, slot) = (words.get(WEEKDAYS[day]), format!("{}_open", WEEKDAYS[day]));
        keeper(name, slot, own_hours(shop, day), flip).checked(Role::Switch, hours.is_some())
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

/// Builds the dials for opening and closing, the switch for a break, and the break's own dials.
/// `whose` names these hours among those that are put aside.
fn dials(
    hours: Hours,
    whose: &str,
    words: &Words,
    set: impl Fn(&mut Shop, Hours) + Copy + Send + Sync + 'static,
) -> Vec<Row> {
    let time_dial = |id: &str, now: u16, put: fn(&mut Hours, u16)| {
        let moved = move |minute: u16| {
            let mut hours = hours;
            put(&mut hours, minute);
            hours
        };
        let around = [MINUTES_A_DAY - STEP, 0, STEP].map(|step| (now + step) % MINUTES_A_DAY);
        dial(
            Row::dial,
            |minute| words.with(id, [("time", clock_time(minute).into())]),
            around.map(|to| if moved(to).is_in_order() { to } else { now }),
            move |shop, minute| set(shop, moved(minute)),
        )
    };
    let mut rows = vec![
        time_dial("opens-at", hours.ends[0], |hours, to| hours.ends[0] = to),
        time_dial("closes-at", hours.ends[1], |hours, to| hours.ends[1] = to),
        Row::buttons([break_switch(hours, whose, words, set)]),
    ];
    if let Some([begins, ends]) = hours.pause {
        rows.extend([
            time_dial("break-from", begins, |hours, to| {
                hours.pause = hours.pause.map(|[_, ends]| [to, ends])
            }),
            time_dial("break-until", ends, |hours, to| {
                hours.pause = hours.pause.map(|[begins, _]| [begins, to])
            }),
        ]);
    }
    rows
}

/// Returns the switch for a break. A first break is the hour in the middle of the day.
fn break_switch(
    hours: Hours,
    whose: &str,
    words: &Words,
    set: impl Fn(&mut Shop, Hours) + Send + Sync + 'static,
) -> Button {
    let middle = hours.ends[0] + hours.since_opening(hours.ends[1]) / 2 / STEP * STEP;
    let first = [middle + MINUTES_A_DAY - STEP, middle + STEP].map(|time| time % MINUTES_A_DAY);
    let flip = move |shop: &mut Shop, kept: Option<Hours>| {
        let pauses = [kept.and_then(|kept| kept.pause), Some(first)].into_iter();
        let mut choices = pauses.map(|pause| Hours { pause, ..hours });
        let broken = choices.find(|choice| choice.pause.is_some() && choice.is_in_order());
        let broken = broken.filter(|_| hours.pause.is_none());
        set(shop, broken.unwrap_or(Hours::unbroken(hours.ends)));
    };
    let (name, slot) = (words.get("midday-break"), format!("{whose}_break"));
    keeper(name, slot, hours.pause.and(Some(hours)), flip)
        .checked(Role::Switch, hours.pause.is_some())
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
    let flip = move |shop: &mut Shop, kept: Option<Hours>| {
        let other = match own {
            DayHours::Usual => DayHours::Open(kept.unwrap_or(hours)),
            DayHours::Open(_) | DayHours::Closed => DayHours::Usual,
        };
        shop.set(shop::DAY_HOURS[day], other);
    };
    let (name, slot) = (words.get("usual-hours"), format!("{}_own", WEEKDAYS[day]));
    let usual = keeper(name, slot, own_hours(shop, day), flip);
    let mut rows = vec![Row::buttons([
        usual.checked(Role::Switch, own == DayHours::Usual)
    ])];
    rows.extend(dials(hours, WEEKDAYS[day], words, move |shop, hours| {
        shop.set(shop::DAY_HOURS[day], DayHours::Open(hours))
    }));
    Page::new(words.get(WEEKDAYS[day]), rows)
}
