//! The screen outside opening hours: black, with a dim card if the owner has chosen one.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    drift,
    hours::clock_time,
    shop::{self, Shop},
};
use crate::{
    host::calendar::{self, WEEKDAYS},
    ui::{Style, Widget, Words, icons, sheets, size},
};

/// The card's text is just bright enough to read in a dark street.
const INK: Color = Color::srgb(0.5, 0.46, 0.4);

pub fn curtain(world: &World) -> Vec<Widget> {
    let anywhere =
        Widget::unseen().with(|node| (node.width, node.height) = (percent(100), percent(100)));
    let way_in = sheets::way_in(anywhere, world.resource::<Words>().get("touch-to-play"));
    let card = world
        .resource::<Shop>()
        .get(shop::NIGHT_CARD)
        .then(|| card(world));
    sheets::curtain(
        "closed",
        Color::BLACK,
        card.into_iter().chain([way_in]).collect(),
        world,
    )
}

/// Builds the card with the next opening time. It moves each minute, to prevent screen burn-in.
fn card(world: &World) -> Widget {
    let (shop, words, style) = (
        world.resource::<Shop>(),
        world.resource::<Words>(),
        Style::of(world),
    );
    let opening = shop.week().next_opening(calendar::now(world.resource()));
    let opening = opening.map_or(words.get("closed"), |(day, minute)| {
        let day = words.get(WEEKDAYS[day.weekday()]);
        words.with(
            "opens-next",
            [("day", day.into()), ("time", clock_time(minute).into())],
        )
    });
    let lines = [
        style.label(shop.get(shop::NAME).trim(), 0.8).bold(),
        style.label(opening, size::HUGE),
    ];
    let lines = lines.into_iter().filter(|line| !line.text.is_empty());
    let card = Widget::column()
        .with(|node| {
            (node.width, node.max_width) = (style.units(8.0), percent(90));
            (node.row_gap, node.flex_shrink) = (style.units(0.2), 0.0);
        })
        .child(Widget::row().child(style.icon(icons::MOON, 0.9, INK)))
        .children(lines.map(|line| Widget::spoken(Role::Label, line.color(INK).centered())));
    let between = |mut frame: Widget, inside, share: f32| {
        let spring = |grow| Widget::default().with(|node| node.flex_grow = grow);
        frame.children = vec![spring(share), inside, spring(1.0 - share)];
        frame
    };
    let place = drift::place(world.resource());
    let frame =
        Widget::column().with(|node| (node.width, node.height) = (percent(96), percent(96)));
    between(frame, between(Widget::default(), card, place.x), place.y)
}
