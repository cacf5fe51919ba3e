//! The buttons beside the board.

use bevy::prelude::*;

use crate::{
    Board, Intent,
    screen::{Button, Describe, Layer, Pen, Step},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_toolbar.in_set(Step::Widgets));
}

fn describe_toolbar(board: Res<Board>, mut pen: Pen) {
    let room = pen.layout.toolbar;
    let size = Vec2::new(room.width().min(pen.layout.unit * 3.6), room.height());
    let new_game = Button::new(pen.words.get("new-game"), |world| {
        world.trigger(Intent::NewGame)
    })
    .prominent(board.game().status().is_over())
    .at(Rect::from_center_size(room.center(), size), &pen.theme);
    pen.show(Layer::Toolbar, vec![new_game]);
}
