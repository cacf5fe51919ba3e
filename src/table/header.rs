//! The panel's head: the banner, the title and the status.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use super::{Banner, Layout, Panel};
use crate::{
    game::Board,
    ui::{
        Describe, Layer, Meaning, Paint, Step, Style, UiWriter, Widget, Words, size,
        typeface::LINE_HEIGHT,
    },
};

/// The banner's height in units, first for a panel around the board and then for a panel beside it.
const BANNER_HEIGHTS: [f32; 2] = [0.85, 1.5];
/// The width of the longest status with its disc, in multiples of the font size.
const LONGEST_STATUS: f32 = 10.5;

pub fn plugin(app: &mut App) {
    let is_shown =
        |panel: Res<Panel>, layout: Res<Layout>| !panel.is_hidden && layout.ends.is_none();
    app.add_systems(
        Describe,
        describe_header.run_if(is_shown).in_set(Step::Widgets),
    );
}

pub struct Parts {
    pub is_aside: bool,
    pub has_title: bool,
    pub has_banner: bool,
}

impl Parts {
    /// Returns the height to reserve for the header, enough for the longest status. `width` and the
    /// result are in units.
    pub fn units(&self, width: f32, style: &Style) -> f32 {
        let status = style.text_size(status_size(width, style));
        let lines = if width < LONGEST_STATUS * status {
            2.0
        } else {
            1.0
        };
        let title = style.text_size(size::BODY) * f32::from(self.has_title);
        let banner = BANNER_HEIGHTS[usize::from(self.is_aside)] * f32::from(self.has_banner);
        banner
            + (title + status * lines) * LINE_HEIGHT * 1.05
            + if self.is_aside { 0.25 } else { 0.05 }
    }
}

fn status_size(width: f32, style: &Style) -> f32 {
    let fits = |&size: &f32| width >= LONGEST_STATUS * style.text_size(size);
    // Large text may take a smaller size, because a second line would leave no space for a question.
    let sizes = [size::HUGE, size::LARGE, size::BODY, size::SMALL];
    match style.viewport.text_scale > 1.0 {
        true => sizes.into_iter().find(fits).unwrap_or(size::BODY),
        false => sizes[..2].iter().copied().find(fits).unwrap_or(size::LARGE),
    }
}

fn describe_header(board: Res<Board>, panel: Res<Panel>, layout: Res<Layout>, mut ui: UiWriter) {
    let (style, words) = (ui.style(), &*ui.words);
    let name = panel.title.clone().unwrap_or_else(|| words.get("title"));
    let title = if layout.has_title {
        // The header has one line for the title, so a narrow one draws only the local name.
        let is_long =
            style.text_width(&name, size::BODY) > layout.header.width() / style.unit - 0.2;
        let short = name.rsplit(" · ").next().filter(|_| is_long);
        Widget::text(
            style
                .label(short.unwrap_or(&name), size::BODY)
                .bold()
                .color(style.theme.soft_ink),
        )
    } else {
        Widget::unseen()
    };
    let sign = panel.banner.as_ref().map(|sign| match layout.has_title {
        true => banner(sign, BANNER_HEIGHTS[usize::from(layout.is_aside)], &style),
        false => Widget::unseen().meaning(Meaning::new(Role::Label, &sign.name)),
    });
    let (width, text) = (
        layout.header.width() / style.unit,
        words.status(board.shown().status()),
    );
    let size = status_size(width, &style);
    // A status that is longer than the header was planned for is drawn smaller.
    let has_one_line = width >= LONGEST_STATUS * style.text_size(size);
    let is_long = style.text_width(&text, size) * 1.04 + style.text_size(size) * 1.1 + 0.34 > width;
    let size = if has_one_line && is_long {
        size * 0.8
    } else {
        size
    };
    let content = Widget::column()
        .with(|node| node.padding = style.padding(0.1, 0.0))
        .children(sign)
        .child(title.meaning(Meaning::new(Role::Heading, name)))
        .child(status(board.shown().status(), size, &style, words));
    let header = Widget::scrolling(content).grown();
    ui.show(Layer::Header, [style.at(layout.header).child(header)]);
}

pub(super) fn banner(banner: &Banner, height: f32, style: &Style) -> Widget {
    let has_name = !banner.name.is_empty();
    let space = Vec2::new(if has_name { 2.1 } else { 4.0 }, height - 0.15);
    let picture = banner.picture.clone().map(|(image, size)| {
        let size = size * (space / size).min_element();
        Widget {
            image: Some(image),
            ..Widget::new(style.square(size.x)).with(|node| node.height = style.units(size.y))
        }
    });
    let name = has_name.then(|| Widget::spoken(Role::Label, style.label(&banner.name, size::BODY)));
    Widget::row()
        .with(|node| {
            (node.min_height, node.column_gap) = (style.units(height), style.units(0.2));
            node.justify_content = JustifyContent::Start;
        })
        .key("banner")
        .children(picture)
        .children(name.map(Widget::grown))
}

/// Builds the status line: the disc of the player concerned, or both discs for a draw, then the
/// text.
fn status(status: Status, size: f32, style: &Style, words: &Words) -> Widget {
    let players = match status {
        Status::Turn(player) | Status::Won(player) => vec![player],
        Status::Draw => Player::ALL.into(),
    };
    let side = style.text_size(size) * 1.1;
    let disc = |player| Widget::new(style.square(side)).paint(Paint::disc(player, &style.theme));
    let text = words.status(status);
    let label = Widget::text(style.label(&text, size).bold()).grown();
    Widget::row()
        .key("status")
        .meaning(Meaning::new(Role::Status, text))
        .children(players.into_iter().map(disc))
        .child(label.with(|node| node.margin.left = style.units(0.14)))
}
