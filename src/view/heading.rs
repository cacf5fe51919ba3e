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
    let title = Widget::text(pen.layout.title, label).meaning(Meaning::new(Role::Heading, name));
    let status = status(board.game().status(), &pen);
    pen.show(Layer::Heading, vec![title, status]);
}

/// The words, after the disc of the player whom they are about.
pub fn status(status: Status, pen: &Pen) -> Widget {
    let rect = pen.layout.status;
    let players = match status {
        Status::Turn(player) | Status::Won(player) => vec![player],
        Status::Draw => Player::ALL.into(),
    };
    let disc = (pen.layout.unit * 0.66).round();
    let discs_width = disc * (players.len() as f32 + 0.2);
    let text = pen.words.status(status);
    let label = if status.is_over() {
        Label::new(&text, disc * 0.88, pen.theme.ink).bold()
    } else {
        Label::new(&text, disc * 0.74, pen.theme.ink)
    };
    let label = label.fitted(rect.size() - Vec2::X * discs_width);
    let width = (discs_width + label.width().ceil() + 2.0).min(rect.width());
    let line = Rect::from_center_size(rect.center(), Vec2::new(width, rect.height()));
    let discs = players.into_iter().zip(0u8..).map(|(player, place)| {
        let middle = Vec2::new(
            line.min.x + disc * (f32::from(place) + 0.5),
            line.center().y,
        );
        let corner = (middle - disc / 2.0).round();
        let square = Rect::from_corners(corner, corner + disc);
        Widget::painted(square, Paint::disc(player, &pen.theme)).key("disc")
    });
    let after_discs = Rect::from_corners(line.min + Vec2::X * discs_width, line.max);
    Widget::new(rect)
        .meaning(Meaning::new(Role::Status, text))
        .children(discs)
        .children([Widget::text(after_discs, label)])
}
