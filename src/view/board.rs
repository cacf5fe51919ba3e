//! The backdrop, the board with its named cells, and the drop buttons above it.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Cell, Column, Player, Row};

use crate::{
    Board, Intent,
    input::Aim,
    screen::{Button, Control, Describe, Layer, Meaning, Paint, Pen, Shape, Step, Widget, icons},
};

pub fn plugin(app: &mut App) {
    let systems = (describe_backdrop, describe_drop_buttons, describe_grid);
    app.add_systems(Describe, systems.in_set(Step::Widgets));
}

fn describe_backdrop(mut pen: Pen) {
    if !pen.is_changed() {
        return;
    }
    let (layout, theme) = (&pen.layout, &pen.theme);
    let well = Paint::shaded(Shape::Well, [theme.well, theme.board[1]]);
    let widgets = vec![
        Widget::painted(
            layout.window,
            Paint::shaded(Shape::Backdrop, theme.backdrop).light(theme.grain),
        ),
        Widget::painted(layout.grid.inflate(layout.rim + layout.cell), well),
    ];
    pen.show(Layer::Backdrop, widgets);
}

fn describe_drop_buttons(board: Res<Board>, aim: Res<Aim>, mut pen: Pen) {
    if !(board.is_changed() || aim.is_changed() || pen.is_changed()) {
        return;
    }
    let mover = board.shown().position().to_move();
    let ink_on_mover = match mover {
        Player::Red => Color::WHITE,
        Player::Yellow => Color::BLACK,
    };
    let buttons = Column::ALL.map(|column| {
        let name = pen.words.with("drop", [("column", column.number().into())]);
        let is_aimed_at = aim.0 == Some(column) && !board.waits_for_another();
        let mut button = Button::new(name, drop_in(column))
            .icon(icons::DOWN)
            // Still enabled on another's turn, or the focus would leave at every move.
            .enabled(board.landing(column).is_some())
            .colors(is_aimed_at.then(|| (pen.theme.disc(mover), ink_on_mover)));
        button.control.column = Some(column);
        button.at(pen.layout.drop_button(column), &pen.theme)
    });
    pen.show(Layer::DropButtons, buttons.into());
}

fn describe_grid(board: Res<Board>, mut pen: Pen) {
    if !(board.is_changed() || pen.is_changed()) {
        return;
    }
    let layout = &pen.layout;
    let cell_widget = |cell: Cell| {
        let name = pen.words.cell(cell, board.shown().position().disc_at(cell));
        Widget::new(layout.cell_rect(cell))
            .meaning(Meaning::new(Role::GridCell, name))
            .control(Control {
                column: Some(cell.column),
                inset: layout.cell * 0.08,
                radius: layout.cell,
                ..Control::new(drop_in(cell.column))
            })
    };
    let rows = Row::ALL.map(|row| {
        let cells = Column::ALL.map(|column| cell_widget(Cell { row, column }));
        let [first, .., last] = &cells;
        Widget::new(first.rect.union(last.rect))
            .meaning(Meaning::new(Role::Row, ""))
            .children(cells)
    });
    let face = Paint::shaded(Shape::Face, pen.theme.board).light(pen.theme.grain);
    let widgets = vec![
        Widget::painted(layout.grid.inflate(layout.rim), face),
        Widget::new(layout.grid)
            .meaning(Meaning::new(Role::Grid, pen.words.get("board")))
            .children(rows),
    ];
    pen.show(Layer::Grid, widgets);
}

fn drop_in(column: Column) -> impl Fn(&mut World) {
    move |world| world.trigger(Intent::Drop(column))
}
