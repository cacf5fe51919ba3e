//! How many games were played to their end each day.

use bevy::prelude::*;

use crate::{
    game::GameEvent,
    host::{
        Platform,
        calendar::{self, Day, WEEKDAYS},
    },
    kiosk::record::Record,
    ui::{
        Button, Style, Widget, Words,
        sheets::{Page, Row},
        size,
    },
};

const DAYS_KEPT: usize = 400;

pub fn plugin(app: &mut App) {
    app.init_resource::<WeeksBack>().add_observer(count_game);
}

#[derive(Resource, Default)]
struct WeeksBack(u8);

fn count_game(event: On<GameEvent>, mut record: If<ResMut<Record>>, platform: Res<Platform>) {
    if !matches!(*event, GameEvent::Ended(_)) {
        return;
    }
    let games = record
        .games
        .entry(calendar::now(&platform).0.to_string())
        .or_default();
    *games = games.saturating_add(1);
    while record.games.len() > DAYS_KEPT {
        record.games.pop_first();
    }
}

/// Builds the page that charts finished games, seven days at a time.
pub fn page(world: &World) -> Page {
    let (words, record) = (world.resource::<Words>(), world.resource::<Record>());
    let back = world.resource::<WeeksBack>().0;
    let last = calendar::today(world.resource()) - 7 * i64::from(back);
    let days = [6, 5, 4, 3, 2, 1, 0].map(|before| Day(last - before));
    let games = days.map(|day| record.games.get(&day.to_string()).copied().unwrap_or(0));
    let weekdays = days.map(|day| words.get(WEEKDAYS[day.weekday()]));
    let spoken: Vec<_> = (0..7)
        .map(|i| format!("{} {}: {}", weekdays[i], days[i], games[i]))
        .collect();
    let turn = |id, to: u8| {
        let is_kept = usize::from(to) * 7 < DAYS_KEPT;
        Button::new(id, words, move |world| world.insert_resource(WeeksBack(to)))
            .enabled(to != back && is_kept)
    };
    let total: u64 = record.games.values().copied().map(u64::from).sum();
    let rows = vec![
        Row::Picture(
            spoken.join(", "),
            chart(games, weekdays, &Style::of(world)).into(),
        ),
        Row::pager(
            format!("{} – {}", days[0], days[6]),
            [
                turn("earlier", back + 1),
                turn("later", back.saturating_sub(1)),
            ],
        ),
        Row::Text(words.with(
            "games-in-all",
            [("count", total.into()), ("days", DAYS_KEPT.into())],
        )),
    ];
    Page::new(words.get("games-played"), rows)
}

fn chart(games: [u32; 7], weekdays: [String; 7], style: &Style) -> Widget {
    let most = games.into_iter().max().unwrap_or(0).max(1) as f32;
    let days = games.into_iter().zip(weekdays).map(|(count, weekday)| {
        let bar = Widget::new(Node {
            height: style.units((count as f32 / most * 2.4).max(0.04)),
            margin: style.padding(0.18, 0.06),
            ..default()
        });
        Widget::column()
            .grown()
            .child(Widget::text(
                style.label(count.to_string(), size::SMALL).centered(),
            ))
            .child(bar.surface(style.filled(style.theme.accent, 0.08)))
            .child(Widget::text(style.paragraph(weekday).centered()))
    });
    let node = Node {
        width: percent(100),
        min_height: style.units(3.4),
        align_items: AlignItems::End,
        ..default()
    };
    Widget::new(node).children(days)
}
