//! Places the board's grid, in whole physical pixels, and gives the remaining space to the panel.
//!
//! The layout does not depend on the panel's contents, so the board never jumps.

use bevy::prelude::*;
use c4_engine::{Cell, Column, Rules};

use super::{Panel, ends, flight::Spot, header};
use crate::{
    game::{Activity, Board, Match},
    settings::{Settings, rows},
    ui::{Describe, Side, Step, Style, Theme, Turns, Viewport, sheets::Dock},
};

/// `RIM` is the width of the board's frame, and `DROP_ROW` is the height of the drop buttons with
/// the gap below them. Both are in cells. The Pop buttons take as much again.
const RIM: f32 = 0.17;
const DROP_ROW: f32 = 0.74;
/// The panel goes beside the board only if that makes the board this much larger.
const WORTH_MOVING_ASIDE: f32 = 1.08;
/// The distance that the whole layout may drift, as a fraction of the window's shorter side.
const DRIFT_RANGE: f32 = 0.02;
/// The width and height kept for the board, in finger widths. Drifting uses only the space beyond
/// this.
const LEAST_BOARD: f32 = 7.2;

/// `WIDTHS_ASIDE` and `HEIGHTS_BELOW` give the panel's minimum, preferred and maximum size, in
/// units.
const WIDTHS_ASIDE: [f32; 3] = [5.2, 6.9, 7.4];
const HEIGHTS_BELOW: [f32; 3] = [2.3, 5.6, 6.8];
/// The minimum, preferred and maximum depth of each person's end, face to face, in units.
const DEPTHS_OF_ENDS: [f32; 3] = [1.85, 2.95, 4.2];
/// A narrow end prefers this depth, because it has its words above its buttons.
const DEPTH_OF_NARROW_END: f32 = 3.6;
/// The title and the banner are drawn only if they leave the panel this height, in units.
const HEIGHT_WITH_TITLE: f32 = 4.3;
/// A taller board than the classic one leaves the header and the panel this height, in units, so
/// that the panel need not scroll. Its columns narrow for that, down to this share of a finger.
const HEIGHT_UNSCROLLED: f32 = 4.7;
const NARROWEST_COLUMN: f32 = 0.6;
/// This share of a tall screen's spare height goes above the board, to bring it within a thumb's reach.
const SPARE_ABOVE: f32 = 0.8;
const WIDEST_BELOW: f32 = 13.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Describe, lay_out.in_set(Step::Layout));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// Whether the panel is to the left of the board, rather than above and below it.
    pub is_aside: bool,
    /// The near end and the far end, if the board lies side-on between two people. There is then no
    /// header and no footer.
    pub ends: Option<[Rect; 2]>,
    /// Whether there is space to draw the title and the banner.
    pub has_title: bool,
    /// The window as the board sees it. Everything else here is measured within it.
    pub window: Rect,
    /// The part of the window that is laid out. This is the whole window unless the layout drifts.
    frame: Rect,
    /// The rules of the game that is shown, which give the board its size and its Pop buttons.
    pub rules: Rules,
    pub cell: f32,
    /// The width of the board's frame around the cells.
    pub rim: f32,
    pub grid: Rect,
    drop_row: Rect,
    pop_row: Rect,
    pub header: Rect,
    /// The panel's area apart from the header.
    pub footer: Rect,
}

fn lay_out(
    (viewport, panel, settings): (Res<Viewport>, Res<Panel>, Res<Settings>),
    (activity, own, side): (Res<State<Activity>>, Res<Match>, Res<Side>),
    (board, theme): (Res<Board>, Res<Theme>),
    mut layout: ResMut<Layout>,
    (mut dock, mut turns): (ResMut<Dock>, ResMut<Turns>),
) {
    // A flat screen puts the board side-on to two people, and faces someone who plays alone.
    let is_flat = settings.get(rows::FACE_TO_FACE);
    let is_for_two = **activity == Activity::MATCH && !own.seats().is_computer.contains(&true);
    turns.table = match (is_flat, is_for_two) {
        (false, _) => Rot2::IDENTITY,
        (true, false) => side.facing(*viewport),
        (true, true) => Side::Near.facing(*viewport) * Side::Near.beside_board().inverse(),
    };
    let window = viewport.turned(turns.table);
    let shorter = viewport.size.min_element();
    let spare = (shorter - viewport.finger() * LEAST_BOARD).max(0.0);
    let space = panel
        .drift
        .map_or(0.0, |_| (shorter * DRIFT_RANGE).min(spare).floor());
    let corner = (panel.drift.unwrap_or_default() * space).round();
    let screen = Screen {
        frame: Rect::from_corners(corner, corner + window.size() - space),
        style: Style::new(&theme, *viewport),
        has_banner: panel.banner.is_some(),
        rules: board.shown().rules(),
    };
    let (aside, around) = (screen.cell_aside(), screen.cell_around());
    let planned = match () {
        _ if is_flat && is_for_two => screen.between_ends(),
        _ if aside > around * WORTH_MOVING_ASIDE => screen.aside(aside),
        _ => screen.around(around),
    };
    layout.set_if_neq(Layout { window, ..planned });
    let can_dock = layout.is_aside && turns.sheet == turns.table;
    dock.set_if_neq(Dock(can_dock.then_some(layout.grid.min.x - layout.rim)));
}

/// The inputs from which the layout is computed.
struct Screen {
    frame: Rect,
    style: Style,
    has_banner: bool,
    rules: Rules,
}

/// Returns the board's columns and rows.
fn grid_of(rules: Rules) -> Vec2 {
    Vec2::new(rules.width() as f32, rules.height() as f32)
}

impl Screen {
    fn button_rows(&self) -> f32 {
        1.0 + f32::from(self.rules.has_pops())
    }

    fn finger(&self) -> f32 {
        self.style.viewport.finger()
    }

    /// Converts a length in units to pixels, adding extra for large text.
    fn scaled_pixels(&self, units: f32) -> f32 {
        units * self.style.unit * self.style.viewport.text_scale.sqrt()
    }

    /// Returns the largest cell size that leaves `wanted` pixels free. The margins and the panel
    /// shrink before a column gets narrower than a finger, as long as `least` pixels stay free.
    fn cell(&self, wanted: Vec2, least: Vec2) -> f32 {
        let fit = |free: Vec2, rim: f32| {
            let space = self.frame.size() - free;
            let (board, rows) = (grid_of(self.rules) + 2.0 * rim, self.button_rows());
            let cell = (space / (board + Vec2::Y * DROP_ROW * rows)).min_element();
            cell.min((space.y - self.finger() * rows) / (board.y + 0.06 * rows))
        };
        let cell = fit(wanted, RIM).max(fit(least, 0.05).min(self.finger()));
        cell.floor().max(1.0)
    }

    fn cell_aside(&self) -> f32 {
        let ([least, wanted, _], unit) = (WIDTHS_ASIDE, self.style.unit);
        self.cell(
            Vec2::new(self.scaled_pixels(wanted), unit * 0.7),
            Vec2::X * least * unit,
        )
    }

    fn cell_around(&self) -> f32 {
        let ([least, wanted, _], unit) = (HEIGHTS_BELOW, self.style.unit);
        let header = self.header_height(self.frame.width(), false, true);
        let wanted = Vec2::new(unit * 0.4, header + self.scaled_pixels(wanted));
        let leaving = |units: f32| self.cell(wanted, Vec2::Y * units * unit);
        match self.rules {
            Rules::CLASSIC => leaving(least + 1.0),
            _ => leaving(HEIGHT_UNSCROLLED)
                .max(leaving(least + 1.0).min(NARROWEST_COLUMN * self.finger())),
        }
    }

    fn header_height(&self, width: f32, is_aside: bool, has_title: bool) -> f32 {
        let style = &self.style;
        let parts = header::Parts {
            is_aside,
            has_title,
            has_banner: self.has_banner && has_title,
        };
        (parts.units(width / style.unit, style) * style.unit).ceil()
    }

    /// Returns a layout whose board is sized but not yet placed, and the size of that board with
    /// its buttons. The rim narrows to leave the height `kept` free.
    fn board(&self, cell: f32, kept: f32) -> (Layout, Vec2) {
        let drop = (cell * (DROP_ROW - 0.06)).max(self.finger()).round();
        let buttons = (drop + (cell * 0.06).floor()) * self.button_rows();
        let bare = grid_of(self.rules) * cell + Vec2::Y * buttons;
        let rim = (cell * RIM).min((self.frame.size() - bare).min_element() * 0.35);
        let rim = rim.min(((self.frame.height() - bare.y - kept) / 2.0).max(cell * 0.05));
        let layout = Layout {
            frame: self.frame,
            rules: self.rules,
            cell,
            rim: rim.max(0.0).floor(),
            drop_row: Rect::new(0.0, 0.0, 0.0, drop),
            ..default()
        };
        let size = bare + 2.0 * layout.rim;
        (layout, size)
    }

    fn aside(&self, cell: f32) -> Layout {
        let ((mut layout, board), frame) = (self.board(cell, 0.0), self.frame.size());
        let spare = frame.x - board.x;
        let width = (spare * 0.88).min(self.scaled_pixels(WIDTHS_ASIDE[2]));
        let gutter = ((spare - width) / 3.0).min(self.style.unit);
        let left = (spare - width - gutter) / 2.0;
        layout.place_board(
            Vec2::new(left + width + gutter, (frame.y - board.y) / 2.0),
            board,
        );
        let (unit, height) = (self.style.unit, self.frame.height());
        let margin = (layout.drop_row.min.y - self.frame.min.y).clamp(unit * 0.1, unit * 0.5);
        let margin = margin.max((height - self.scaled_pixels(14.0)) / 2.0);
        (layout.is_aside, layout.has_title) = (true, true);
        let split = margin + self.header_height(width, true, true);
        layout.header = layout.area(left, width, margin, split);
        layout.footer = layout.area(left, width, split, height - margin);
        layout
    }

    fn around(&self, cell: f32) -> Layout {
        let (unit, [least, _, most]) = (self.style.unit, HEIGHTS_BELOW);
        let kept = HEIGHT_UNSCROLLED * unit * f32::from(self.rules != Rules::CLASSIC);
        let ((mut layout, board), frame) = (self.board(cell, kept), self.frame.size());
        let width = self.width_below(board);
        let header = |has_title| self.header_height(width, false, has_title);
        layout.has_title = frame.y - board.y - header(true) >= HEIGHT_WITH_TITLE * unit;
        let below = frame.y - board.y - header(layout.has_title);
        let margin = ((below - least * unit) * 0.06).clamp(0.0, unit * 0.3);
        let spare = (below - self.scaled_pixels(most) - 2.0 * margin).max(0.0);
        let top = margin + spare * SPARE_ABOVE;
        let split = top + header(layout.has_title);
        layout.place_board(Vec2::new((frame.x - board.x) / 2.0, split), board);
        let left = (frame.x - width) / 2.0;
        layout.header = layout.area(left, width, top, split);
        layout.footer = layout.area(
            left,
            width,
            split + board.y + unit * 0.1 + margin / 2.0,
            frame.y - margin - spare * (1.0 - SPARE_ABOVE),
        );
        layout
    }

    fn between_ends(&self) -> Layout {
        let ([least, wanted, most], unit) = (DEPTHS_OF_ENDS, self.style.unit);
        let is_narrow = self.frame.height() < ends::WIDE * unit;
        let wanted = if is_narrow {
            DEPTH_OF_NARROW_END
        } else {
            wanted
        };
        let wanted = Vec2::new(2.0 * wanted * unit, 0.4 * unit);
        let cell = self.cell(wanted, Vec2::X * 2.0 * least * unit);
        let ((mut layout, board), frame) = (self.board(cell, 0.0), self.frame.size());
        layout.place_board((frame - board) / 2.0, board);
        let spare = (frame.x - board.x) / 2.0;
        let margin = ((spare - wanted.x / 2.0 + 0.2 * unit) / 4.0)
            .clamp(0.0, 0.25 * unit)
            .round();
        // Both sides are even, so that an end lies on whole pixels when it is turned.
        let even = |length: f32| (length / 2.0).floor() * 2.0;
        let depth = even((spare - 2.0 * margin).min(self.scaled_pixels(most)));
        let length = even((frame.y - 0.25 * unit).min(self.scaled_pixels(WIDEST_BELOW + 1.0)));
        let (top, left) = ((frame.y - length) / 2.0, (spare - margin - depth).round());
        let end = |left: f32| layout.area(left, depth, top.round(), top.round() + length);
        layout.ends = Some([end(left), end(frame.x - left - depth)]);
        layout
    }

    fn width_below(&self, board: Vec2) -> f32 {
        let (frame, unit) = (self.frame.width(), self.style.unit);
        let widest = self.scaled_pixels(WIDEST_BELOW).min(frame - unit * 0.2);
        (board.x + unit * 0.12)
            .max(self.scaled_pixels(8.0))
            .min(widest)
    }
}

impl Layout {
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.grid.min + Spot::resting(cell, self.rules).at * self.cell;
        Rect::from_corners(corner, corner + self.cell)
    }

    pub fn drop_button(&self, column: Column) -> Rect {
        self.button_in(self.drop_row, column)
    }

    pub fn pop_button(&self, column: Column) -> Rect {
        self.button_in(self.pop_row, column)
    }

    fn button_in(&self, row: Rect, column: Column) -> Rect {
        let left = row.min.x + column.index() as f32 * self.cell;
        Rect::new(left, row.min.y, left + self.cell, row.max.y)
    }

    /// Returns a column's touch area, from the top of its button to the bottom of the board, rim
    /// included.
    pub fn column_rect(&self, column: Column) -> Rect {
        let mut rect = self.drop_button(column);
        rect.max.y = self.grid.max.y + self.rim;
        rect.min.x -= self.rim * f32::from(column.index() == 0);
        rect.max.x += self.rim * f32::from(column.index() == self.rules.width() - 1);
        rect
    }

    /// Positions the grid and its buttons. `corner` is relative to the frame's top left
    /// corner.
    fn place_board(&mut self, corner: Vec2, size: Vec2) {
        let corner = (self.frame.min + corner).round();
        let height = self.drop_row.height();
        let start = corner + self.rim + Vec2::Y * (height + (self.cell * 0.06).floor());
        self.grid = Rect::from_corners(start, start + grid_of(self.rules) * self.cell);
        let row = |top| Rect::new(self.grid.min.x, top, self.grid.max.x, top + height);
        (self.drop_row, self.pop_row) = (row(corner.y), row(corner.y + size.y - height));
    }

    /// Returns a rectangle in window pixels, from edges that are relative to the frame's top left
    /// corner.
    fn area(&self, left: f32, width: f32, top: f32, bottom: f32) -> Rect {
        let corners = [
            Vec2::new(left, top),
            Vec2::new(left + width.max(0.0), bottom.max(top)),
        ];
        let [min, max] = corners.map(|corner| (self.frame.min + corner).round());
        Rect { min, max }
    }
}
