//! The panel's words: the banner, the title or a caption in its place, the status and the score.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use super::{Banner, Layout, Panel, layout::Arrangement, panel};
use crate::{
    game::Board,
    ui::{Announce, Describe, Layer, Meaning, Paint, Step, Style, UiWriter, Widget, Words},
};

pub fn plugin(app: &mut App) {
    let systems = (describe_header, announce_caption);
    app.add_systems(Describe, systems.in_set(Step::Widgets));
}

/// The least height of the banner, the title, the status and the score, in units. It is 0 for a
/// part that is not drawn.
fn heights(panel: &Panel, arrangement: Arrangement) -> [f32; 4] {
    let has_caption = f32::from(panel.caption.is_some());
    let [banner, title, status] = match arrangement {
        Arrangement::Around => [0.9, 0.95, 0.85],
        Arrangement::Below => [0.0, 0.95 * has_caption, 0.85],
        Arrangement::Aside => [2.2, 1.1, 1.1],
    };
    let banner = banner * f32::from(panel.banner.is_some());
    [
        banner,
        title,
        status,
        1.2 * f32::from(panel.standings.is_some()),
    ]
}

pub fn units(panel: &Panel, arrangement: Arrangement) -> f32 {
    heights(panel, arrangement).into_iter().sum()
}

fn describe_header(board: Res<Board>, panel: Res<Panel>, layout: Res<Layout>, mut ui: UiWriter) {
    let (style, words) = (layout.style(&ui), &*ui.words);
    let heights = heights(&panel, layout.arrangement);
    let name = panel.title.clone().unwrap_or_else(|| words.get("title"));
    let is_aside = layout.arrangement == Arrangement::Aside;
    let title = match &panel.caption {
        Some(caption) => caption_card(caption, &style),
        None => Widget::row().child(Widget::text(style.label(&name, 0.62).bold())),
    };
    let heading = Meaning::new(Role::Heading, name);
    let (title, unseen_heading) = match panel.caption {
        None if heights[1] > 0.0 => (title.meaning(heading), None),
        _ => (
            title,
            Some(Widget::unseen().key("heading").meaning(heading)),
        ),
    };
    let parts = [
        panel
            .banner
            .as_ref()
            .map(|sign| banner(sign, is_aside, &style)),
        Some(title),
        Some(status(board.shown().status(), &style, words)),
        panel
            .standings
            .as_ref()
            .map(|score| score.card(&style, words)),
    ];
    let parts = parts.into_iter().zip(heights).filter_map(|(part, height)| {
        let part = part.filter(|_| height > 0.0)?;
        let height = style.viewport.length((style.unit * height).floor());
        Some(part.with(|node| (node.min_height, node.flex_shrink) = (height, 0.0)))
    });
    let content = Widget::column()
        .with(|node| node.margin.top = Val::Auto)
        .children(parts);
    ui.show(Layer::Header, unseen_heading);
    let place = (Layer::Header, &*layout);
    panel::show_in(layout.header, content, place, &mut ui);
}

fn announce_caption(
    board: Res<Board>,
    panel: Res<Panel>,
    mut last: Local<Option<String>>,
    mut commands: Commands,
) {
    if panel.caption != *last {
        last.clone_from(&panel.caption);
        if let Some(news) = last.clone().filter(|_| !board.shown().is_silent) {
            commands.trigger(Announce(news));
        }
    }
}

fn caption_card(text: &str, style: &Style) -> Widget {
    let label = style.label(text, 0.33).color(style.theme.ink_on_accent);
    Widget::row()
        .with(|node| node.padding = style.padding(0.15, 0.04))
        .key("caption")
        .surface(style.filled(style.theme.accent, 0.26))
        .meaning(Meaning::new(Role::Label, text))
        .child(Widget::text(label.bold()))
}

/// The picture goes above the name where there is height for it, and otherwise before it.
fn banner(banner: &Banner, is_tall: bool, style: &Style) -> Widget {
    let has_name = !banner.name.is_empty();
    let room = match (is_tall, has_name) {
        (true, true) => Vec2::new(3.4, 1.4),
        (true, false) => Vec2::new(3.4, 2.1),
        (false, true) => Vec2::new(2.1, 0.8),
        (false, false) => Vec2::new(7.0, 0.8),
    };
    let picture = banner.picture.clone().map(|(image, size)| {
        let size = size * (room / size).min_element();
        Widget {
            image: Some(image),
            ..Widget::new(style.square(size.x)).with(|node| node.height = style.units(size.y))
        }
    });
    let name = style.label(&banner.name, 0.36).color(style.theme.soft_ink);
    let name = has_name.then(|| Widget::spoken(Role::Label, name));
    let mut node = Widget::row().node;
    (node.column_gap, node.row_gap) = (style.units(0.2), style.units(0.1));
    if is_tall {
        (node.flex_direction, node.justify_content) = (FlexDirection::Column, JustifyContent::End);
    }
    Widget::new(node)
        .key("banner")
        .children(picture)
        .children(name)
}

/// The words, after the disc of the player whom they are about.
fn status(status: Status, style: &Style, words: &Words) -> Widget {
    let players = match status {
        Status::Turn(player) | Status::Won(player) => vec![player],
        Status::Draw => Player::ALL.into(),
    };
    let disc = |player| Widget::new(style.square(0.66)).paint(Paint::disc(player, &style.theme));
    let text = words.status(status);
    let mut label = style.label(&text, 0.48);
    label.is_bold = status.is_over();
    Widget::row()
        .key("status")
        .meaning(Meaning::new(Role::Status, text))
        .children(players.into_iter().map(disc))
        .child(Widget::text(label).with(|node| node.margin.left = style.units(0.13)))
}
