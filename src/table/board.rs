//! The backdrop, the board with its named cells, and the drop buttons above it.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Cell, Column, Row};

use super::{Layout, Mark, Panel};
use crate::{
    game::{Board, Drops, Intent},
    ui::{
        Button, Control, Describe, Layer, Meaning, Paint, Shape, Step, Tail, Tone, UiWriter, icons,
        input::Aim,
    },
};

pub fn plugin(app: &mut App) {
    let systems = (describe_backdrop, describe_drop_buttons, describe_grid);
    app.add_systems(Describe, systems.in_set(Step::Widgets));
}

fn describe_backdrop(layout: Res<Layout>, mut ui: UiWriter) {
    if !layout.is_changed() && ui.keep(Layer::Backdrop) {
        return;
    }
    let (style, theme) = (ui.style(), *ui.theme);
    let backdrop = Paint::shaded(Shape::Backdrop, theme.backdrop).light(theme.grain);
    let well = Paint::shaded(Shape::Well, [theme.well, theme.board[1]]);
    let widgets = [
        style.at(layout.window).paint(backdrop),
        style
            .at(layout.grid.inflate(layout.rim + layout.cell))
            .paint(well),
    ];
    ui.show(Layer::Backdrop, widgets);
}

fn describe_drop_buttons(
    (board, aim, panel): (Res<Board>, Res<Aim>, Res<Panel>),
    layout: Res<Layout>,
    mut drawn_marks: Local<(Vec<(Cell, Mark)>, bool)>,
    mut ui: UiWriter,
) {
    // The words that go with a mark or a waiting move name columns, so the buttons are numbered.
    let is_numbered = !panel.marks.is_empty() || panel.waiting_move.is_some();
    let marks = (panel.marks.clone(), is_numbered);
    let has_new_marks = std::mem::replace(&mut *drawn_marks, marks.clone()) != marks;
    let is_changed = board.is_changed() || aim.is_changed() || layout.is_changed() || has_new_marks;
    if !is_changed && ui.keep(Layer::DropButtons) {
        return;
    }
    let (scene, mut style) = (board.shown(), ui.style());
    style.unit = layout.drop_button(Column::ALL[0]).size().min_element();
    let buttons = Column::ALL.map(|column| {
        let name = ui.words.about_column("drop", column);
        let is_aimed_at = aim.0 == Some(column) && scene.drops == Drops::Open;
        let has = |mark| {
            (panel.marks.iter()).any(|&(cell, other)| (cell.column, other) == (column, mark))
        };
        let (icon, tone) = match () {
            _ if has(Mark::Chosen) => (icons::CHECK, Tone::Primary),
            _ if has(Mark::Target) => (icons::ARROW_DOWN, Tone::Primary),
            _ if is_aimed_at => (icons::ARROW_DOWN, style.theme.tone_of(scene.mover())),
            _ => (icons::ARROW_DOWN, Tone::Normal),
        };
        let mut button = Button::with_control("drop".into(), name, drop_in(column))
            .icon(icon)
            .tone(tone)
            .tail(is_numbered.then_some(Tail::Count(column.number().into())))
            .enabled(scene.landing(column).is_some())
            .widget(&style);
        let place = style.at(layout.drop_button(column));
        let padding = button.node.padding;
        (button.node, button.place) = (
            Node {
                padding,
                ..place.node
            },
            place.place,
        );
        button
    });
    let columns = Column::ALL.map(|column| {
        let whole = style.at(layout.column_rect(column));
        whole.control(drop_in(column))
    });
    ui.show(Layer::DropButtons, columns.into_iter().chain(buttons));
}

fn describe_grid(board: Res<Board>, layout: Res<Layout>, mut ui: UiWriter) {
    if !(board.is_changed() || layout.is_changed()) && ui.keep(Layer::Grid) {
        return;
    }
    let (style, scene) = (ui.style(), board.shown());
    let rows = Row::ALL.map(|row| {
        let cells = Column::ALL.map(|column| Cell { row, column });
        let [first, .., last] = cells.map(|cell| layout.cell_rect(cell));
        let line = first.union(last);
        let cells = cells.map(|cell| {
            let name = ui.words.cell(cell, scene.disc_at(cell));
            style
                .within(line, layout.cell_rect(cell))
                // The cell is round so that its focus ring is round.
                .with(|node| node.border_radius = BorderRadius::MAX)
                .meaning(Meaning::new(Role::GridCell, name))
                .control(Control {
                    cell: Some(cell),
                    ..drop_in(cell.column)
                })
        });
        let line = style.within(layout.grid, line);
        line.meaning(Meaning::new(Role::Row, "")).children(cells)
    });
    let face = Paint::shaded(Shape::Face, style.theme.board).light(style.theme.grain);
    let grid = Meaning::new(Role::Grid, ui.words.get("board"));
    let widgets = [
        style.at(layout.grid.inflate(layout.rim)).paint(face),
        style.at(layout.grid).meaning(grid).children(rows),
    ];
    ui.show(Layer::Grid, widgets);
}

fn drop_in(column: Column) -> Control {
    Control {
        column: Some(column),
        ..Control::new(move |world| world.trigger(Intent::Drop(column)))
    }
}
