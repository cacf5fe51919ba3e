//! The picture that a button or a card shows before its text.

use bevy::prelude::*;
use c4_engine::{Player, Position, Rules};

use super::{Outline, Paint, Shape, Style, Theme, Tone, Widget, icons::Icon};
use crate::settings::ThemeName;

#[derive(Clone, Copy)]
pub enum Picture {
    Icon(Icon),
    Disc(Player),
    Cup(Paint),
    /// An animal that a player has chosen, on a circle of their colour.
    Animal(Icon, Player),
    /// A small preview of a theme's colours.
    Swatch(ThemeName),
    /// A thumbnail of a position.
    Board(Position),
    /// A board with its holes, at a scale at which the largest fills the picture.
    Game(Position),
}

impl From<Icon> for Picture {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl Picture {
    /// Builds the picture in a square that is `side` units wide. `ink` colours only an icon.
    pub fn widget(self, side: f32, ink: Color, style: &Style) -> Widget {
        let inside = match self {
            Self::Icon(icon) => style.icon(icon, side * 0.68, ink),
            Self::Disc(player) => {
                Widget::new(style.square(side * 0.86)).paint(Paint::disc(player, &style.theme))
            }
            Self::Animal(icon, player) => {
                let Tone::Colored(fill, ink) = style.theme.tone_of(player) else {
                    return Self::Icon(icon).widget(side, ink, style);
                };
                Widget::row()
                    .with(|node| (node.width, node.height) = (style.units(side), style.units(side)))
                    .surface(style.filled(fill, side))
                    .child(style.icon(icon, side * 0.68, ink))
            }
            Self::Cup(paint) => Widget::new(style.square(side)).paint(paint),
            Self::Board(position) => thumbnail(position, side, style),
            Self::Game(position) => sample(position, side, style),
            Self::Swatch(name) => swatch(&Theme::named(name), side, style),
        };
        let square = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..style.square(side)
        };
        Widget::new(square).key("picture").child(inside)
    }
}

fn thumbnail(position: Position, side: f32, style: &Style) -> Widget {
    let longest = position.rules().width().max(position.rules().height());
    let cell = (side * style.unit / longest as f32).floor();
    small_board(position, cell, 1.0, style).surface(style.filled(style.theme.board[1], 0.08))
}

fn sample(position: Position, side: f32, style: &Style) -> Widget {
    let theme = &style.theme;
    let cell = (side * style.unit / (Rules::LONGEST_SIDE as f32 + 0.5))
        .floor()
        .max(1.0);
    let rim = (cell / 4.0).floor();
    let outline = Outline::new(position.rules(), rim / cell);
    let face = Widget::default()
        .with(|node| (node.width, node.height) = (percent(100), percent(100)))
        .paint(Paint::shaded(Shape::Face(outline), theme.board));
    small_board(position, cell, rim, style)
        .surface(style.filled(theme.well, 0.15))
        .child(face.key("face"))
}

/// Builds a board that holds flat discs. `cell` and `rim` are in pixels.
fn small_board(position: Position, cell: f32, rim: f32, style: &Style) -> Widget {
    let rules = position.rules();
    let discs = rules.cells().filter_map(|at| {
        let spot = [at.column.index(), rules.row_number(at.row) - 1].map(|index| index as f32);
        let place = style
            .viewport
            .node(Vec2::from(spot) * cell + rim, Vec2::splat(cell));
        let color = style.theme.disc(position.disc_at(at)?);
        Some(Widget::new(place).surface(style.filled(color, 1.0)))
    });
    let size = Vec2::new(rules.width() as f32, rules.height() as f32) * cell + 2.0 * rim;
    Widget::new(Node {
        position_type: PositionType::Relative,
        flex_shrink: 0.0,
        ..style.viewport.node(Vec2::ZERO, size)
    })
    .key("board")
    .children(discs)
}

fn swatch(theme: &Theme, side: f32, style: &Style) -> Widget {
    let disc = |player| {
        let paint = Paint::shaded(Shape::Disc(player), [theme.disc(player), theme.well]);
        Widget::new(style.square(side * 0.42)).paint(paint)
    };
    let board = Widget::row()
        .with(|node| node.padding = style.padding(side * 0.07, side * 0.09))
        .surface(style.filled(theme.board[0], side * 0.12))
        .children(Player::ALL.map(disc));
    Widget::row()
        .with(|node| {
            (node.width, node.height) = (style.units(side * 1.4), style.units(side));
            node.flex_shrink = 0.0;
        })
        .key("swatch")
        .surface(style.edged(theme.backdrop[0], theme.edge, side * 0.18))
        .child(board)
}
