//! The board's own grid, in whole physical pixels, and the room that is left for the panel.

use bevy::prelude::*;
use c4_engine::{Cell, Column};

use super::{Panel, footer, header};
use crate::{
    settings::Settings,
    ui::{Describe, Step, Style, UiWriter, Viewport},
};

const COLUMNS: f32 = Column::COUNT as f32;
const ROWS: f32 = c4_engine::Row::COUNT as f32;
/// The panel goes beside the board only if that makes the board this much larger.
const WORTH_MOVING_ASIDE: f32 = 1.08;
/// The room that a drifting picture has to move in, as a share of the window's shorter side.
const DRIFT_ROOM: f32 = 0.02;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Describe, lay_out.in_set(Step::Layout));
}

/// Where the panel is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrangement {
    /// Its header is above the board, and its footer below.
    #[default]
    Around,
    /// All of it is below the board, which leaves the top to its twin.
    Below,
    Aside,
}

/// The room that is kept for the panel. What needs more than this scrolls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Needs {
    /// Heights in units: the header's for each [`Arrangement`], and the footer's.
    header: [f32; 3],
    footer: f32,
    /// In units, beside the board.
    width: f32,
    has_far_side: bool,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    needs: Needs,
    pub arrangement: Arrangement,
    /// The part of the window that is laid out: all of it, unless the picture drifts.
    pub frame: Rect,
    pub cell: f32,
    /// The height of the panel's buttons.
    pub unit: f32,
    /// The board's frame around the cells.
    pub rim: f32,
    pub grid: Rect,
    drop_row: Rect,
    pub header: Rect,
    pub footer: Rect,
}

fn lay_out(
    (viewport, panel, settings): (Res<Viewport>, Res<Panel>, Res<Settings>),
    mut drift: Local<Option<Vec2>>,
    mut layout: ResMut<Layout>,
) {
    let arrangements = [Arrangement::Around, Arrangement::Below, Arrangement::Aside];
    let needs = Needs {
        header: arrangements.map(|arrangement| header::units(&panel, arrangement)),
        footer: footer::units(&panel),
        width: footer::least_width(&panel),
        has_far_side: settings.face_to_face,
    };
    if !viewport.is_changed() && needs == layout.needs && *drift == panel.drift {
        return;
    }
    *drift = panel.drift;
    let room = drift.map_or(0.0, |_| (viewport.size.min_element() * DRIFT_ROOM).floor());
    let corner = (drift.unwrap_or_default() * room).round();
    let frame = Rect::from_corners(corner, corner + viewport.size - room);
    let largest = |arrangement| Layout::largest(frame, viewport.finger(), needs, arrangement);
    let stacked = largest(arrangements[usize::from(needs.has_far_side)]);
    let aside = largest(Arrangement::Aside);
    let is_worth_moving = aside.cell > stacked.cell * WORTH_MOVING_ASIDE;
    layout.set_if_neq(if is_worth_moving { aside } else { stacked });
}

impl Layout {
    /// The style of the board's and the panel's buttons, which shrink with a cramped board.
    pub fn style(&self, ui: &UiWriter) -> Style {
        Style {
            unit: self.unit,
            ..ui.style()
        }
    }

    pub fn has_far_side(&self) -> bool {
        self.needs.has_far_side
    }

    /// Where a part of the panel has its twin.
    pub fn opposite(&self, rect: Rect) -> Rect {
        let across = self.frame.min + self.frame.max;
        Rect::from_corners(across - rect.max, across - rect.min)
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
    pub fn column_rect(&self, column: Column) -> Rect {
        let mut rect = self.drop_button(column);
        rect.max.y = self.grid.max.y + self.rim;
        rect.min.x -= self.rim * f32::from(column.index() == 0);
        rect.max.x += self.rim * f32::from(column.index() == Column::COUNT - 1);
        rect
    }

    /// With the largest cell at which everything fits.
    fn largest(frame: Rect, finger: f32, needs: Needs, arrangement: Arrangement) -> Self {
        let size = frame.size();
        // On a narrow phone the margins give way before the columns do.
        let widest = (size.x / 7.9).max(finger.min(size.x / 7.1));
        let mut cell = widest.min(size.y / ROWS).floor().max(1.0);
        loop {
            let rim = (cell * 0.17).min((size.x - COLUMNS * cell) * 0.35);
            let mut layout = Self {
                needs,
                arrangement,
                frame,
                cell,
                // Where there is no room, the buttons shrink rather than crowd the board out.
                unit: (cell * 0.6).max(finger.min(cell * 1.15)).round(),
                rim: rim.max(0.0).floor(),
                ..default()
            };
            let heights = [needs.header[arrangement as usize], needs.footer];
            let heights = heights.map(|units| (units * layout.unit).ceil());
            let fits = match arrangement {
                Arrangement::Around => layout.put_panel_around(heights),
                Arrangement::Below => layout.put_panel_below(heights),
                Arrangement::Aside => layout.put_panel_aside(heights),
            };
            if fits || cell <= 1.0 {
                return layout;
            }
            cell -= 1.0;
        }
    }

    fn drop_height(&self) -> f32 {
        (self.cell * 0.68).max(self.unit).round()
    }

    /// Of the board and its drop buttons.
    fn play_size(&self) -> Vec2 {
        let board = Vec2::new(COLUMNS, ROWS) * self.cell + 2.0 * self.rim;
        board + Vec2::Y * (self.drop_height() + (self.cell * 0.06).round())
    }

    /// `corner` is measured from the frame's.
    fn place_play(&mut self, corner: Vec2) {
        let corner = (self.frame.min + corner).round();
        let grid_end = corner + self.play_size() - self.rim;
        self.grid = Rect::from_corners(grid_end - Vec2::new(COLUMNS, ROWS) * self.cell, grid_end);
        let bottom = corner.y + self.drop_height();
        self.drop_row = Rect::new(self.grid.min.x, corner.y, self.grid.max.x, bottom);
    }

    /// `header` is its top and bottom, and `footer` its top, all measured from the frame's corner.
    fn place_panel(&mut self, left: f32, width: f32, header: [f32; 2], footer: f32) {
        let band = |top: f32, bottom: f32| {
            let corner = (self.frame.min + Vec2::new(left, top)).round();
            let size = Vec2::new(width, bottom.round() - top.round()).max(Vec2::ZERO);
            Rect::from_corners(corner, corner + size.round())
        };
        (self.header, self.footer) = (
            band(header[0], header[1]),
            band(footer, self.frame.height()),
        );
    }

    fn place_panel_in_middle(&mut self, header: [f32; 2], footer: f32) {
        let width = (COLUMNS * self.cell)
            .max(self.unit * 7.0)
            .min(self.unit * 8.0);
        let width = width.min(self.frame.width());
        self.place_panel((self.frame.width() - width) / 2.0, width, header, footer);
    }

    fn put_panel_around(&mut self, [header, footer]: [f32; 2]) -> bool {
        let (play, frame) = (self.play_size(), self.frame.size());
        let spare = frame.y - header - play.y - footer;
        let gap = (spare / 5.0).min(self.unit * 0.5);
        let top = header + (spare - gap * 0.5) / 2.0;
        self.place_play(Vec2::new((frame.x - play.x) / 2.0, top));
        self.place_panel_in_middle([0.0, top - gap], top + play.y + gap * 1.5);
        gap >= self.unit * 0.05
    }

    fn put_panel_below(&mut self, [header, footer]: [f32; 2]) -> bool {
        let (play, frame) = (self.play_size(), self.frame.size());
        let gap = (((frame.y - play.y) / 2.0 - header - footer) / 3.0).min(self.unit * 0.3);
        self.place_play((frame - play) / 2.0);
        let top = (frame.y + play.y) / 2.0 + gap * 0.5;
        let split = top + header + gap;
        self.place_panel_in_middle([top, split], split + gap * 0.5);
        gap >= self.unit * 0.05
    }

    fn put_panel_aside(&mut self, [header, footer]: [f32; 2]) -> bool {
        let (unit, play, frame) = (self.unit, self.play_size(), self.frame.size());
        let panels = 1.0 + f32::from(self.needs.has_far_side);
        let spare = (frame.x - play.x) / panels;
        let width = (spare - unit * 0.7).min(unit * 5.6);
        let gutter = ((spare - width) / 3.0).min(unit);
        let left = (frame.x - play.x - (width + gutter) * panels) / 2.0;
        self.place_play(Vec2::new(left + width + gutter, (frame.y - play.y) / 2.0));
        let height = header + unit * 0.4 + footer;
        let middle = self.grid.center().y - self.frame.min.y;
        let top = (middle - height / 2.0).min(frame.y - height - unit * 0.2);
        self.place_panel(left, width, [0.0, top + header], top + height - footer);
        let margin = (self.cell * 1.5 - unit * 1.3).max(unit * 0.25);
        width >= unit * self.needs.width && play.y + margin <= frame.y && top >= 0.0
    }
}
