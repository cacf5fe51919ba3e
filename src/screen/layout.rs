//! Where everything goes, in whole physical pixels, from one cell size.

use bevy::prelude::*;
use c4_engine::{Cell, Column};

use super::Viewport;

const COLUMNS: f32 = Column::COUNT as f32;
const ROWS: f32 = c4_engine::Row::COUNT as f32;
const TOUCH_TARGET: f32 = 44.0;
/// The panel goes beside the board only if that makes the board this much larger.
const WORTH_MOVING_ASIDE: f32 = 1.08;

#[derive(Resource, Clone, Debug, Default)]
pub struct Layout {
    pub window: Rect,
    pub cell: f32,
    /// The height of an ordinary button; text and gaps are sized from it.
    pub unit: f32,
    /// The board's frame around the cells.
    pub rim: f32,
    pub grid: Rect,
    pub drop_row: Rect,
    pub title: Rect,
    pub status: Rect,
    pub toolbar: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport) -> Self {
        let stacked = Self::largest(viewport, Self::stack);
        let aside = Self::largest(viewport, Self::put_panel_aside);
        if aside.cell > stacked.cell * WORTH_MOVING_ASIDE {
            aside
        } else {
            stacked
        }
    }

    /// A point of the board, counted in cells from the middle of the top left one.
    pub fn point(&self, spot: Vec2) -> Vec2 {
        self.grid.min + (spot + 0.5) * self.cell
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let spot = Vec2::new(cell.column.index() as f32, cell.row.index() as f32);
        Rect::from_center_size(self.point(spot), Vec2::splat(self.cell))
    }

    pub fn drop_button(&self, column: Column) -> Rect {
        let left = self.grid.min.x + column.index() as f32 * self.cell;
        Rect::new(
            left,
            self.drop_row.min.y,
            left + self.cell,
            self.drop_row.max.y,
        )
    }

    /// A column reaches from the top of its button to the foot of the board, rim included.
    pub fn column_at(&self, point: Vec2) -> Option<Column> {
        let area = self.grid.inflate(self.rim).union(self.drop_row);
        let index = ((point.x - self.grid.min.x) / self.cell).clamp(0.0, COLUMNS - 1.0);
        area.contains(point).then(|| Column::ALL[index as usize])
    }

    /// `arrange` places everything for one cell size, and says whether it fits.
    fn largest(viewport: Viewport, arrange: fn(&mut Self) -> bool) -> Self {
        let size = viewport.size;
        let finger = (TOUCH_TARGET * viewport.ratio).ceil();
        // On a narrow phone the margins give way before the columns do.
        let widest = (size.x / 7.9).max(finger.min(size.x / 7.1));
        let least_unit = finger.min(size.y / 7.0).min(size.x / 7.1);
        let mut cell = widest.min(size.y / ROWS).floor().max(1.0);
        loop {
            let unit = (cell * 0.6).max(least_unit).round();
            let mut layout = Self {
                window: Rect::from_corners(Vec2::ZERO, size),
                cell,
                unit,
                rim: (cell * 0.17)
                    .min((size.x - COLUMNS * cell) * 0.35)
                    .max(0.0)
                    .floor(),
                ..default()
            };
            if arrange(&mut layout) || cell <= 1.0 {
                return layout;
            }
            cell -= 1.0;
        }
    }

    fn drop_height(&self) -> f32 {
        (self.cell * 0.68).max(self.unit).round()
    }

    fn play_size(&self) -> Vec2 {
        let board = Vec2::new(COLUMNS, ROWS) * self.cell + 2.0 * self.rim;
        board + Vec2::Y * (self.drop_height() + (self.cell * 0.06).round())
    }

    /// Puts the drop buttons and the board below and to the right of `corner`.
    fn place_play(&mut self, corner: Vec2) {
        let corner = corner.round();
        let grid_end = corner + self.play_size() - self.rim;
        self.grid = Rect::from_corners(grid_end - Vec2::new(COLUMNS, ROWS) * self.cell, grid_end);
        let bottom = corner.y + self.drop_height();
        self.drop_row = Rect::new(self.grid.min.x, corner.y, self.grid.max.x, bottom);
    }

    fn stack(&mut self) -> bool {
        let (unit, play, window) = (self.unit, self.play_size(), self.window.size());
        let parts = unit * 2.7 + play.y;
        let gap = ((window.y - parts) / 5.0).min(unit * 0.5);
        let mut column = Stack {
            left: (window.x - COLUMNS * self.cell) / 2.0,
            width: COLUMNS * self.cell,
            top: (window.y - parts - gap * 3.0) / 2.0,
        };
        self.title = column.take(unit * 0.85, gap * 0.5);
        self.status = column.take(unit * 0.85, gap);
        let top = column.take(play.y, gap * 1.5).min.y;
        self.place_play(Vec2::new((window.x - play.x) / 2.0, top));
        self.toolbar = column.take(unit, 0.0);
        gap >= unit * 0.16
    }

    fn put_panel_aside(&mut self) -> bool {
        let (unit, play, window) = (self.unit, self.play_size(), self.window.size());
        let gap = unit * 0.25;
        let panel = (window.x - play.x - gap * 3.0).min(unit * 5.6);
        let gutter = ((window.x - play.x - panel) / 3.0).min(unit);
        let left = (window.x - play.x - panel - gutter) / 2.0;
        self.place_play(Vec2::new(left + panel + gutter, (window.y - play.y) / 2.0));
        let mut column = Stack {
            left,
            width: panel,
            top: self.grid.center().y - unit * 1.85,
        };
        self.title = column.take(unit, gap * 0.6);
        self.status = column.take(unit, gap * 2.2);
        self.toolbar = column.take(unit, 0.0);
        let margin = (self.cell * 1.5 - unit * 1.3).max(unit * 0.25);
        panel >= unit * 4.2 && play.y + margin <= window.y
    }
}

/// Hands out rectangles one below another.
struct Stack {
    left: f32,
    width: f32,
    top: f32,
}

impl Stack {
    fn take(&mut self, height: f32, gap_below: f32) -> Rect {
        let corner = Vec2::new(self.left, self.top).round();
        self.top += height + gap_below;
        Rect::from_corners(corner, corner + Vec2::new(self.width, height).round())
    }
}
