//! The draggable graph of who was winning at each move, and the numbered moves below it.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::Worth;
use c4_engine::{Outcome, Player};

use super::{Study, change};
use crate::{
    table::{Figure, Layout},
    ui::{Button, Control, Meaning, Scrubber, Style, Tone, Widget, Words, button_groups},
};

/// Returns the id of the message that says who is winning. `score` is from Red's side.
pub fn verdict(score: Worth) -> &'static str {
    match score.outcome() {
        Some(Outcome::Win) => "winning-red",
        Some(Outcome::Draw) => "winning-neither",
        Some(Outcome::Loss) => "winning-yellow",
        None => "not-proved",
    }
}

/// Describes the graph in words, for a screen reader.
fn describe_graph(study: &Study, words: &Words) -> String {
    let mut from = study.first_place();
    let stretches = (study.scores.get(from..).unwrap_or_default())
        .chunk_by(|a, b| a.outcome() == b.outcome())
        .map(|stretch| {
            let start = from;
            from += stretch.len();
            words.with(
                "stretch",
                [
                    ("from", start.into()),
                    ("state", words.get(verdict(stretch[0])).into()),
                ],
            )
        });
    stretches.collect::<Vec<_>>().join(" ")
}

/// Returns the labelled graph, and the numbered moves if the panel is beside the board. Below the
/// board, those numbers would line up under the columns and be taken for theirs.
pub fn figure(world: &World, width: f32, style: &Style) -> Figure {
    let (study, words) = (world.resource::<Study>(), world.resource::<Words>());
    let has_numbers = has_numbers(world.resource(), style);
    let label = Widget::column()
        .with(|node| (node.width, node.flex_shrink) = (percent(26), 0.0))
        .child(Widget::text(
            style.paragraph(words.get("who-is-winning")).centered(),
        ));
    let bars = graph(study, if has_numbers { 1.3 } else { 1.0 }, style, words);
    let row = Widget::row().key("story").children([label, bars.grown()]);
    let numbers = has_numbers.then(|| moves(study, width, style, words));
    let height = if has_numbers { 2.3 } else { 1.0 };
    Figure([row].into_iter().chain(numbers).collect(), height)
}

/// Numbered moves below the board would be taken for its columns, and a low panel has no space.
fn has_numbers(layout: &Layout, style: &Style) -> bool {
    layout.is_aside && layout.footer.height() >= 9.0 * style.unit
}

/// Draws one bar for each position: up for Red, down for Yellow, and taller for a sooner win.
/// A position in which nothing is proved has only a faint dash.
fn graph(study: &Study, units_high: f32, style: &Style, words: &Words) -> Widget {
    let theme = &style.theme;
    let bars = (study.first_place()..=study.game.history().len()).map(|place| {
        let tall = |plies: u16| (48.0 - f32::from(plies)).max(14.0);
        let (top, height, color) = match study.scores.get(place) {
            Some(&Worth::Win(plies)) => (50.0 - tall(plies), tall(plies), theme.disc(Player::Red)),
            Some(&Worth::Loss(plies)) => (50.0, tall(plies), theme.disc(Player::Yellow)),
            Some(Worth::Estimate(_)) => (47.5, 5.0, theme.soft_ink.with_alpha(0.4)),
            Some(Worth::Draw) | None => (48.0, 4.0, theme.soft_ink),
        };
        let bar = Widget::row()
            .surface(style.filled(color, 0.03))
            .with(|node| {
                (node.top, node.height, node.width) = (percent(top), percent(height), percent(84));
                node.max_width = style.units(0.6);
            });
        let cursor = (place == study.place_in_game()).then(|| {
            Widget::row()
                .key("cursor")
                .surface(style.filled(theme.halo, 0.03))
                .with(|node| {
                    node.position_type = PositionType::Absolute;
                    (node.width, node.height) = (style.units(0.06), percent(100));
                })
        });
        let slot = Widget::default().with(|node| node.justify_content = JustifyContent::Center);
        slot.grown().child(bar).children(cursor)
    });
    let scrub = Control {
        on_scrub: Some(Scrubber(|world, share| {
            change(world, |study| {
                let (first, last) = (study.first_place(), study.game.history().len());
                study.go_to(first + (share * (last + 1 - first) as f32) as usize)
            })
        })),
        ..Control::inert()
    };
    let name = if study.scores.is_empty() {
        words.get("thinking")
    } else {
        describe_graph(study, words)
    };
    let node = Node {
        height: style.units(units_high),
        margin: style.padding(0.06, 0.0),
        padding: style.padding(0.16, 0.0),
        ..default()
    };
    Widget::new(node)
        .key("graph")
        .surface(style.filled(theme.well, 0.24))
        .meaning(Meaning::new(Role::Image, name))
        .child(Widget::default().grown().control(scrub).children(bars))
}

/// Shows as many move buttons as fit into `width` units. The row is replaced whole and does not
/// scroll, so that no button slides away from under a finger.
fn moves(study: &Study, width: f32, style: &Style, words: &Words) -> Widget {
    let (history, here) = (study.game.history(), study.place_in_game());
    let count = ((width / (1.15 * style.viewport.text_scale)) as usize).max(1);
    let first = study.first_place() + here.saturating_sub(study.first_place() + 1) / count * count;
    let buttons = history
        .iter()
        .zip(1..)
        .skip(first)
        .take(count)
        .map(|(&played, place)| {
            let is_mistake = study
                .mistakes
                .iter()
                .any(|mistake| mistake.index + 1 == place);
            let (label, id) = if is_mistake {
                (format!("{place}?"), "numbered-mistake")
            } else {
                (place.to_string(), "numbered-move")
            };
            let color = style.theme.disc(played.player());
            let mut button = Button::named(place, label, move |world| {
                change(world, |study| study.go_to(place))
            })
            .tone(if place == here {
                style.theme.tone_of(played.player())
            } else {
                Tone::Outlined(color)
            });
            button.meaning.name = words.with(
                id,
                [
                    ("place", place.into()),
                    ("move", words.played(played, study.game.rules()).into()),
                ],
            );
            button
        });
    let mut line = button_groups::columns(buttons.collect(), width, 0.5, style).key("moves");
    for button in &mut line.children {
        button.node.width = percent(99.9 / count as f32);
    }
    line
}
