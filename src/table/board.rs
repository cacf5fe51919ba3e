//! The backdrop, the board with its named cells, the drop buttons above it and any Pop buttons below.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Cell, Column, Move, Played};

use super::{Layout, Mark, Panel};
use crate::{
    game::{Board, Drops, Intent, Scene},
    ui::{
        Button, Control, Describe, Layer, Meaning, Outline, Paint, Shape, Step, Tail, Tone,
        UiWriter, icons, input::Aim,
    },
};

pub fn plugin(app: &mut App) {
    let systems = (describe_backdrop, describe_buttons, describe_grid);
    app.add_systems(Describe, systems.in_set(Step::Widgets));
}

fn describe_backdrop(layout: Res<Layout>, mut ui: UiWriter) {
    if !layout.is_changed() && ui.keep(Layer::Backdrop) {
        return;
    }
    let (style, theme) = (ui.style(), *ui.theme);
    let backdrop = Paint::shaded(Shape::Backdrop, theme.backdrop).light(theme.grain);
    let well = Paint::shaded(Shape::Well(outline(&layout)), [theme.well, theme.board[1]]);
    let widgets = [
        style.at(layout.window).paint(backdrop),
        style
            .at(layout.grid.inflate(layout.rim + layout.cell))
            .paint(well),
    ];
    ui.show(Layer::Backdrop, widgets);
}

fn outline(layout: &Layout) -> Outline {
    Outline::new(layout.rules, layout.rim / layout.cell)
}

fn describe_buttons(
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
    let (columns, rules) = (scene.rules().columns(), scene.rules());
    let button = |id: &str, next: Move, icon| {
        let cell = scene.preview(next).and_then(Played::cell);
        let has = |mark| cell.is_some_and(|cell| panel.marks.contains(&(cell, mark)));
        let is_aimed_at = aim.0 == Some(next) && scene.drops == Drops::Open;
        let (icon, tone) = match () {
            _ if has(Mark::Chosen) => (icons::CHECK, Tone::Primary),
            _ if has(Mark::Target) => (icon, Tone::Primary),
            _ if is_aimed_at => (icon, style.theme.tone_of(scene.mover())),
            _ => (icon, Tone::Normal),
        };
        Button::with_control(id.into(), ui.words.command(next), making(next))
            .icon(icon)
            .tone(tone)
    };
    let drops = columns.clone().map(|column| {
        let button = button("drop", column.into(), icons::ARROW_DOWN)
            .tail(is_numbered.then_some(Tail::Count(column.number().into())))
            .enabled(scene.preview(column.into()).is_some());
        (button, layout.drop_button(column))
    });
    let pops = columns.clone().filter(|_| rules.has_pops()).map(|column| {
        let button = button("pop", Move::Pop(column), icons::ARROW_DOWN_FROM_LINE);
        (
            button.enabled(can_pop(scene, column)),
            layout.pop_button(column),
        )
    });
    let buttons = drops.chain(pops).map(|(button, place)| {
        let (mut button, place) = (button.widget(&style), style.at(place));
        let padding = button.node.padding;
        button.node = Node {
            padding,
            ..place.node
        };
        button.place = place.place;
        button
    });
    let wholes = columns.map(|column| {
        let whole = style.at(layout.column_rect(column));
        whole.control(making(column.into()))
    });
    let widgets = Vec::from_iter(wholes.chain(buttons));
    ui.show(Layer::DropButtons, widgets);
}

/// Returns whether a Pop button is enabled. While the other side is to move, the buttons stay those
/// of the person who waits, or the focus would leave them at every move.
fn can_pop(scene: &Scene, column: Column) -> bool {
    match scene.drops {
        Drops::Waiting if !scene.status().is_over() => {
            scene.disc_at(column.bottom()) == Some(scene.mover().opponent())
        }
        _ => scene.preview(Move::Pop(column)).is_some(),
    }
}

fn describe_grid(board: Res<Board>, layout: Res<Layout>, mut ui: UiWriter) {
    if !(board.is_changed() || layout.is_changed()) && ui.keep(Layer::Grid) {
        return;
    }
    let (style, scene) = (ui.style(), board.shown());
    let rules = scene.rules();
    let rows = rules.rows().map(|row| {
        let cells = rules.columns().map(|column| Cell { row, column });
        let rects = cells.clone().map(|cell| layout.cell_rect(cell));
        let line = rects.fold(Rect::EMPTY, |line, rect| line.union(rect));
        let cells = cells.map(|cell| {
            let name = ui.words.cell(cell, scene.disc_at(cell), rules);
            style
                .within(line, layout.cell_rect(cell))
                // The cell is round so that its focus ring is round.
                .with(|node| node.border_radius = BorderRadius::MAX)
                .meaning(Meaning::new(Role::GridCell, name))
                .control(Control {
                    cell: Some(cell),
                    ..making(cell.column.into())
                })
        });
        let line = style.within(layout.grid, line);
        line.meaning(Meaning::new(Role::Row, "")).children(cells)
    });
    let face =
        Paint::shaded(Shape::Face(outline(&layout)), style.theme.board).light(style.theme.grain);
    let grid = Meaning::new(Role::Grid, ui.words.get("board"));
    let widgets = [
        style.at(layout.grid.inflate(layout.rim)).paint(face),
        style.at(layout.grid).meaning(grid).children(rows),
    ];
    ui.show(Layer::Grid, widgets);
}

fn making(next: Move) -> Control {
    Control {
        makes: Some(next),
        ..Control::new(move |world| world.trigger(Intent::from(next)))
    }
}
