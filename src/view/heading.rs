//! The title and the status.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use crate::{
    Board,
    screen::{Describe, Label, Layer, Meaning, Paint, Pen, Step, Widget},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_heading.in_set(Step::Widgets));
}

fn describe_heading(board: Res<Board>, mut pen: Pen) {
    if !(board.is_changed() || pen.is_changed()) {
        return;
    }
    let name = pen.words.get("title");
    let label = Label::new(&name, pen.layout.unit * 0.72, pen.theme.ink).bold();
    let title = pen
        .layout
        .title
        .map_or_else(Widget::unseen, |rect| Widget::text(rect, label));
    let status = status(board.shown().status(), &pen);
    pen.show_both_sides(
        Layer::Heading,
        vec![title.meaning(Meaning::new(Role::Heading, name)), status],
    );
}

/// The words, after the disc of the player whom they are about.
fn status(status: Status, pen: &Pen) -> Widget {
    let players = match status {
        Status::Turn(player) | Status::Won(player) => vec![player],
        Status::Draw => Player::ALL.into(),
    };
    let discs: Vec<_> = players
        .into_iter()
        .map(|player| Paint::disc(player, &pen.theme))
        .collect();
    let side = pen.layout.unit * 0.66;
    let text = pen.words.status(status);
    let label = if status.is_over() {
        Label::new(&text, side * 0.88, pen.theme.ink).bold()
    } else {
        Label::new(&text, side * 0.74, pen.theme.ink)
    };
    Widget::text_after(pen.layout.status, &discs, side, label)
        .meaning(Meaning::new(Role::Status, text))
}
