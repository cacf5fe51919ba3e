//! The text of attract mode, in the panel's space: a headline for passers-by and the house board.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::Puzzle;

use super::{house, invitation::puzzle_on_show};
use crate::{
    table::{Layout, Panel, banner, for_each_side},
    ui::{Label, Style, Widget, Words, icons, sheets, size},
};

/// The width and, below, the area that any language's headline needs at a font size of 1.
const LONGEST_WORD: f32 = 5.7;
const AREA: f32 = 27.0;
/// The headline's largest font size, in layout units.
const LARGEST: f32 = 1.5;

pub fn curtain(world: &World) -> Vec<Widget> {
    let (layout, words) = (world.resource::<Layout>(), world.resource::<Words>());
    let style = Style {
        unit: layout.unit,
        ..Style::of(world)
    };
    let place = |space, parts: Vec<Widget>| {
        let parts = parts
            .into_iter()
            .map(|part| part.with(|node| node.flex_shrink = 0.0));
        let column = Widget::column()
            .with(|node| (node.flex_grow, node.padding) = (1.0, style.padding(0.1, 0.0)));
        for_each_side(
            space,
            Widget::scrolling(column.children(parts)),
            layout,
            &style,
            words,
        )
    };
    let sides = if layout.is_aside || layout.has_far_side {
        let space = layout.header.union(layout.footer);
        let sign = layout.has_title.then(|| sign(world, &style));
        let left = space.size() / style.unit - Vec2::Y * f32::from(layout.has_title);
        place(
            space,
            sign.into_iter()
                .chain(call_to_play(left, world, &style))
                .collect(),
        )
    } else {
        let mut sides = place(
            layout.header,
            vec![sign(world, &style).with(|node| {
                node.margin = UiRect::AUTO.with_left(Val::ZERO).with_right(Val::ZERO)
            })],
        );
        sides.extend(place(
            layout.footer,
            call_to_play(layout.footer.size() / style.unit, world, &style),
        ));
        sides
    };
    sheets::curtain("title", Color::NONE, sides, world)
}

/// Shows the shop's name and logo, or else the game's title.
fn sign(world: &World, style: &Style) -> Widget {
    let panel = world.resource::<Panel>();
    let title = || {
        panel
            .title
            .clone()
            .unwrap_or_else(|| world.resource::<Words>().get("title"))
    };
    match &panel.banner {
        Some(sign) => banner(sign, 0.9, style),
        None => Widget::text(
            style
                .label(title(), size::LARGE)
                .bold()
                .color(style.theme.soft_ink),
        ),
    }
}

/// Builds the headline, the prompt to touch and the house board, to fit `space` in layout units.
fn call_to_play(space: Vec2, world: &World, style: &Style) -> Vec<Widget> {
    let (words, accent) = (world.resource::<Words>(), style.theme.accent);
    let (question, call) = match puzzle_on_show(world).and_then(Puzzle::get) {
        Some(puzzle) => (
            words.get(&format!("ask-win-in-{}", puzzle.win_in())),
            words.about_player("touch-to-try", puzzle.start.position().to_move()),
        ),
        None => (words.get("ask-game"), words.get("touch-to-play")),
    };
    // The house board gets up to half of the height.
    let (board, board_height) = house::board(space.y * 0.5, world, style).unzip();
    let height = (space.y - board_height.unwrap_or(0.0) - 1.2).max(0.0);
    let size = (space.x * height / AREA)
        .sqrt()
        .min(space.x / LONGEST_WORD)
        .clamp(size::LARGE, LARGEST);
    let headline = Widget::spoken(
        Role::Heading,
        Label::new(question, size * style.unit, style.theme.ink).bold(),
    );
    let call_size = (size * 0.5).max(size::BODY);
    let hand = style.icon(icons::POINTER, call_size * 1.25, accent);
    let text = Widget::text(Label::new(&call, call_size * style.unit, accent).bold());
    let line = Widget::row()
        .with(|node| {
            (node.min_height, node.column_gap) = (style.units(1.0), style.units(0.18));
            node.margin.bottom = Val::Auto;
        })
        .children([hand, text.grown()]);
    let headline = headline.with(|node| node.margin.top = style.units(0.1));
    [headline, sheets::way_in(line, call)]
        .into_iter()
        .chain(board)
        .collect()
}
