//! The page that sets the timer, and the two times beside the board.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::Player;

use super::clock::{Clock, Limit};
use crate::{
    game::{Activity, Match, MatchRequest, at_own_table},
    shared::{
        Register,
        registry::{Feature, Timer},
    },
    table::{Card, Figure, MenuSet, Panel, Priority, Section, menu_page},
    ui::{
        Button, Describe, Meaning, Picture, Step, Style, Widget, Words, icons,
        sheets::{Page, Row},
        size,
    },
};

const PAGE: &str = Timer::KEY;
/// The limits on offer, in seconds: first those for a move, then those for a game.
const CHOICES: [[u16; 3]; 2] = [[15, 30, 60], [120, 180, 300]];

pub fn plugin(app: &mut App) {
    let in_menu = menu_page(Section::More(20), PAGE, icons::HOURGLASS, page);
    app.register_feature::<Timer>(Some(page)).add_systems(
        Describe,
        (
            in_menu.run_if(at_own_table).in_set(MenuSet),
            show_times
                .run_if(in_state(Activity::MATCH))
                .in_set(Step::Panel),
        ),
    );
}

fn page(world: &World) -> Page {
    let (words, chosen) = (world.resource::<Words>(), world.resource::<Clock>().limit);
    let choice = |name: String, limit: Option<Limit>| {
        Button::named("limit", name, move |world| {
            if limit != chosen {
                world.insert_resource(Clock::set_to(limit));
                world.trigger(MatchRequest::StopClocks);
            }
        })
        .checked(Role::RadioButton, limit == chosen)
    };
    let kinds = [("each-move", "seconds", 1), ("each-game", "minutes", 60)];
    let groups = kinds
        .into_iter()
        .zip(CHOICES)
        .map(|((caption, unit, length), choices)| {
            let buttons = choices.map(|seconds| {
                let name = words.with(unit, [("count", (seconds / length).into())]);
                choice(
                    name,
                    Some(Limit {
                        seconds,
                        per_move: length == 1,
                    }),
                )
            });
            Row::choice(words.get(caption), buttons)
        });
    let mut rows = vec![Row::buttons([choice(words.get("no-timer"), None)])];
    rows.extend(groups.chain([Row::Text(words.get("timer-note"))]));
    Page::new(words.get(PAGE), rows)
}

fn show_times((clock, own): (Res<Clock>, Res<Match>), words: Res<Words>, mut panel: ResMut<Panel>) {
    if let Some(forfeit) = own.round().standing_forfeit() {
        panel.offer(Priority::Main, Card::of_text(words.forfeit(forfeit)));
    } else if clock.limit.is_some() && !own.status().is_over() {
        panel.figure = Some(times);
    }
}

fn times(world: &World, _width: f32, style: &Style) -> Figure {
    let (clock, own) = (world.resource::<Clock>(), world.resource::<Match>());
    let people = Player::ALL.into_iter();
    let people = people.filter(|&player| !own.seats().is_computer[own.seat(player)]);
    let faces = people.filter_map(|player| {
        let is_to_move = player == own.game().position().to_move();
        let (limit, theme) = (clock.limit?, &style.theme);
        let left = limit.left(own.round(), is_to_move);
        let seconds = left.div_ceil(1000);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let name = format!("{} {time}", world.resource::<Words>().colour(player));
        let ink = match is_to_move {
            true if seconds <= limit.low() => theme.accent,
            true => theme.ink,
            false => theme.soft_ink,
        };
        let digits = Widget::text(style.label(time, size::HUGE).bold().color(ink));
        let line = Widget::row()
            .with(|node| {
                (node.justify_content, node.column_gap) = (JustifyContent::Start, style.units(0.12))
            })
            .children([Picture::Disc(player).widget(0.5, ink, style), digits]);
        let sand = Widget::new(Node {
            width: percent(100.0 * seconds as f32 / f32::from(limit.seconds.max(1))),
            height: style.units(0.12),
            ..default()
        });
        let glass = Widget::default()
            .surface(style.filled(theme.button, 0.06))
            .child(sand.surface(style.filled(theme.disc(player), 0.06)));
        let face = Widget::column()
            .with(|node| {
                (node.flex_grow, node.padding) = (1.0, style.padding(0.1, 0.06));
                node.flex_basis = style.units(2.4 * style.viewport.text_scale);
            })
            .meaning(Meaning::new(Role::Label, name));
        Some(face.children([line, glass]))
    });
    let clocks = Widget::default().with(|node| node.flex_wrap = FlexWrap::Wrap);
    Figure(vec![clocks.children(faces)], 1.0)
}
