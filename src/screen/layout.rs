//! Where everything goes, in whole physical pixels, from one cell size.

use bevy::prelude::*;
use c4_engine::{Cell, Column};

use super::Viewport;

const COLUMNS: f32 = Column::COUNT as f32;
const ROWS: f32 = c4_engine::Row::COUNT as f32;
const TOUCH_TARGET: f32 = 44.0;
/// The panel goes beside the board only if that makes the board this much larger.
const WORTH_MOVING_ASIDE: f32 = 1.08;

/// What there must be room for besides the plain game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needs {
    /// The shop's name and logo.
    pub sign: bool,
    pub score: bool,
    pub tools: bool,
    /// A second panel, opposite the first.
    pub far_side: bool,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub needs: Needs,
    pub window: Rect,
    /// The part of the window that is laid out: all of it, unless the picture drifts.
    pub frame: Rect,
    pub cell: f32,
    /// The height of an ordinary button; text and gaps are sized from it.
    pub unit: f32,
    /// The board's frame around the cells.
    pub rim: f32,
    pub grid: Rect,
    pub drop_row: Rect,
    /// Face to face, an upright screen has no room for this or the title.
    pub sign: Option<Rect>,
    pub title: Option<Rect>,
    pub status: Rect,
    pub score: Option<Rect>,
    pub toolbar: Rect,
    pub tools: Option<Rect>,
}

impl Layout {
    pub fn new(viewport: Viewport, needs: Needs) -> Self {
        let stack = if needs.far_side {
            Self::stack_between_panels
        } else {
            Self::stack
        };
        let stacked = Self::largest(viewport, needs, stack);
        let aside = Self::largest(viewport, needs, Self::put_panel_aside);
        if aside.cell > stacked.cell * WORTH_MOVING_ASIDE {
            aside
        } else {
            stacked
        }
    }

    /// Moved by `offset` within a window of this size.
    pub fn drifted(mut self, offset: Vec2, window: Vec2) -> Self {
        let always = [
            &mut self.frame,
            &mut self.grid,
            &mut self.drop_row,
            &mut self.status,
            &mut self.toolbar,
        ];
        let optional = [
            &mut self.sign,
            &mut self.title,
            &mut self.score,
            &mut self.tools,
        ];
        for rect in always.into_iter().chain(optional.into_iter().flatten()) {
            *rect = Rect::from_corners(rect.min + offset, rect.max + offset);
        }
        self.window.max = window;
        self
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let spot = Vec2::new(cell.column.index() as f32, cell.row.index() as f32);
        let corner = self.grid.min + spot * self.cell;
        Rect::from_corners(corner, corner + self.cell)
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
    fn largest(viewport: Viewport, needs: Needs, arrange: fn(&mut Self) -> bool) -> Self {
        let size = viewport.size;
        let finger = (TOUCH_TARGET * viewport.ratio).ceil();
        // On a narrow phone the margins give way before the columns do.
        let widest = (size.x / 7.9).max(finger.min(size.x / 7.1));
        let mut cell = widest.min(size.y / ROWS).floor().max(1.0);
        loop {
            // Where there is no room, the buttons shrink with the board rather than crowd it out.
            let unit = (cell * 0.6).max(finger.min(cell * 1.15)).round();
            let mut layout = Self {
                needs,
                window: Rect::from_corners(Vec2::ZERO, size),
                frame: Rect::from_corners(Vec2::ZERO, size),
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

    /// The height that the score and the tools add, in units.
    fn extra_units(&self) -> f32 {
        f32::from(self.needs.score) * 1.2 + f32::from(self.needs.tools)
    }

    fn place_status(&mut self, column: &mut Stack, height: f32) {
        self.status = column.take(self.unit * height);
        self.score = self
            .needs
            .score
            .then(|| column.take(self.unit * 1.2).inflate(-self.unit * 0.06));
    }

    fn place_buttons(&mut self, column: &mut Stack) {
        self.tools = self.needs.tools.then(|| column.take(self.unit));
        self.toolbar = column.take(self.unit);
    }

    fn centred_stack(&self, top: f32) -> Stack {
        let width = (COLUMNS * self.cell).min(self.unit * 8.0);
        let left = (self.window.width() - width) / 2.0;
        Stack { left, width, top }
    }

    fn stack(&mut self) -> bool {
        let (unit, play, window) = (self.unit, self.play_size(), self.window.size());
        let sign = f32::from(self.needs.sign) * 0.9;
        let parts = unit * (2.7 + sign + self.extra_units()) + play.y;
        let gap = ((window.y - parts) / 5.0).min(unit * 0.5);
        let mut column = self.centred_stack((window.y - parts - gap * 3.0) / 2.0);
        self.sign = self.needs.sign.then(|| column.take(unit * sign));
        self.title = Some(column.take(unit * 0.85));
        column.top += gap * 0.5;
        self.place_status(&mut column, 0.85);
        self.place_play(Vec2::new((window.x - play.x) / 2.0, column.top + gap));
        column.top += play.y + gap * 2.5;
        self.place_buttons(&mut column);
        gap >= unit * 0.1
    }

    /// The near panel is below the board; its far twin lands above it when turned.
    fn stack_between_panels(&mut self) -> bool {
        let (unit, play, window) = (self.unit, self.play_size(), self.window.size());
        let panel = unit * (1.85 + self.extra_units());
        let gap = (((window.y - play.y) / 2.0 - panel) / 3.0).min(unit * 0.3);
        self.place_play((window - play) / 2.0);
        let mut column = self.centred_stack((window.y + play.y) / 2.0 + gap * 1.5);
        self.place_status(&mut column, 0.85);
        column.top += gap * 0.5;
        self.place_buttons(&mut column);
        gap >= unit * 0.05
    }

    fn put_panel_aside(&mut self) -> bool {
        let (unit, play, window) = (self.unit, self.play_size(), self.window.size());
        let panels = 1.0 + f32::from(self.needs.far_side);
        let spare = (window.x - play.x) / panels;
        let width = (spare - unit * 0.7).min(unit * 5.6);
        let gutter = ((spare - width) / 3.0).min(unit);
        let left = (window.x - play.x - (width + gutter) * panels) / 2.0;
        self.place_play(Vec2::new(left + width + gutter, (window.y - play.y) / 2.0));
        let sign = f32::from(self.needs.sign) * 2.2;
        let height = unit * (3.6 + sign + self.extra_units());
        let top = (self.grid.center().y - height / 2.0).min(window.y - height - unit * 0.2);
        let mut column = Stack { left, width, top };
        self.sign = self.needs.sign.then(|| column.take(unit * sign));
        self.title = Some(column.take(unit * 1.1));
        self.place_status(&mut column, 1.1);
        column.top += unit * 0.4;
        self.place_buttons(&mut column);
        let margin = (self.cell * 1.5 - unit * 1.3).max(unit * 0.25);
        width >= unit * 4.2 && play.y + margin <= window.y && top >= 0.0
    }
}

/// Hands out rectangles one below another.
struct Stack {
    left: f32,
    width: f32,
    top: f32,
}

impl Stack {
    fn take(&mut self, height: f32) -> Rect {
        let corner = Vec2::new(self.left, self.top).round();
        self.top += height.round();
        Rect::from_corners(corner, corner + Vec2::new(self.width, height).round())
    }
}
