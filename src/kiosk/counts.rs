//! How many games were played to their end each day.

use bevy::prelude::*;

use super::record::Record;
use crate::{
    Platform,
    calendar::{self, Day},
    dialog::{Page, Row},
    game::Finished,
    kiosk::hours::WEEKDAYS,
    screen::{Button, Label, Surface, Theme, Widget},
    words::Words,
};

const DAYS_KEPT: usize = 400;

pub fn plugin(app: &mut App) {
    app.init_resource::<WeeksBack>().add_observer(count_game);
}

#[derive(Resource, Default)]
struct WeeksBack(u8);

fn count_game(_: On<Finished>, mut record: If<ResMut<Record>>, platform: Res<Platform>) {
    let games = record
        .games
        .entry(calendar::now(&platform).0.to_string())
        .or_default();
    *games = games.saturating_add(1);
    while record.games.len() > DAYS_KEPT {
        record.games.pop_first();
    }
}

/// Seven days at a time.
pub fn page(world: &World) -> Page {
    let (words, record) = (world.resource::<Words>(), world.resource::<Record>());
    let back = world.resource::<WeeksBack>().0;
    let last = calendar::now(world.resource()).0.0 - 7 * i64::from(back);
    let days = [6, 5, 4, 3, 2, 1, 0].map(|before| Day(last - before));
    let games = days.map(|day| record.games.get(&day.to_string()).copied().unwrap_or(0));
    let weekdays = days.map(|day| words.get(WEEKDAYS[day.weekday()]));
    let spoken: Vec<_> = (0..7)
        .map(|i| format!("{} {}: {}", weekdays[i], days[i], games[i]))
        .collect();
    let turn = |id, to: u8| {
        let is_kept = usize::from(to) * 7 < DAYS_KEPT;
        Button::new(words.get(id), move |world| {
            world.insert_resource(WeeksBack(to))
        })
        .enabled(to != back && is_kept)
    };
    let theme = world.resource::<Theme>().clone();
    let total: u64 = record.games.values().copied().map(u64::from).sum();
    let rows = vec![
        Row::Picture(
            spoken.join(", "),
            3.6,
            Box::new(move |room| chart(games, &weekdays, room, &theme)),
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

fn chart(games: [u32; 7], weekdays: &[String; 7], room: Rect, theme: &Theme) -> Widget {
    let (width, line) = (room.width() / 7.0, room.height() * 0.15);
    let most = games.into_iter().max().unwrap_or(0).max(1) as f32;
    let foot = room.max.y - line * 1.2;
    let columns =
        games
            .into_iter()
            .zip(weekdays)
            .zip(0u8..)
            .flat_map(|((count, weekday), place)| {
                let left = room.min.x + width * f32::from(place);
                let top = foot - (count as f32 / most * (foot - room.min.y - line)).max(2.0);
                let text = |top: f32, words: String, color| {
                    Widget::text(
                        Rect::new(left, top, left + width, top + line),
                        Label::new(words, line * 0.6, color),
                    )
                };
                let bar = Widget::new(Rect::new(
                    left + width * 0.18,
                    top,
                    left + width * 0.82,
                    foot,
                ));
                [
                    text(top - line, count.to_string(), theme.ink),
                    bar.surface(Surface::filled(theme.accent, width * 0.08)),
                    text(foot, weekday.clone(), theme.soft_ink),
                ]
            });
    Widget::new(room).children(columns)
}
