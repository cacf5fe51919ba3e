//! The buttons beside the board.

use bevy::prelude::*;
use c4_protocol::{Favour, Wish};

use crate::{
    Board, Intent,
    game::Purpose,
    menu,
    screen::{Button, Describe, Extras, Layer, Pen, Step, Theme, Widget},
};

/// The width of the toolbar in units, alone and under a line of tools.
const WIDTHS: [f32; 2] = [4.4, 5.6];

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_toolbar.in_set(Step::Widgets));
}

fn describe_toolbar(board: Res<Board>, mut extras: ResMut<Extras>, mut pen: Pen) {
    let units = WIDTHS[usize::from(pen.layout.tools.is_some())];
    let (name, is_possible) = match board.room() {
        Some(room) => ("rematch", room.check(Wish::Ask(Favour::Rematch)).is_ok()),
        None => ("new-game", true),
    };
    let new_game = Button::new(pen.words.get(name), |world| world.trigger(Intent::NewGame))
        .enabled(is_possible)
        .prominent(board.status().is_over() && board.exhibit().is_none());
    let buttons = match board.exhibit() {
        Some(Purpose::Invitation) => Vec::new(),
        _ => vec![new_game, menu::button(&pen.words)],
    };
    let toolbar = line(buttons, pen.layout.toolbar, units, &pen.theme);
    let tools = std::mem::take(&mut extras.tools);
    let tools = pen
        .layout
        .tools
        .map(|room| line(tools, room, units, &pen.theme));
    pen.show_both_sides(Layer::Toolbar, toolbar);
    pen.show_both_sides(Layer::Tools, tools.unwrap_or_default());
}

/// Icons stay square, and a button with words on it takes the rest.
fn line(buttons: Vec<Button>, room: Rect, units: f32, theme: &Theme) -> Vec<Widget> {
    let units = units.min(room.width() / room.height());
    let rest = (units - buttons.iter().filter(|button| button.has_icon()).count() as f32).max(1.0);
    let weighted = buttons.into_iter().map(|button| {
        let weight = if button.has_icon() { 1.0 } else { rest };
        (button, weight)
    });
    let size = Vec2::new(units, 1.0) * room.height();
    Button::in_line(
        weighted.collect(),
        Rect::from_center_size(room.center(), size),
        theme,
    )
}
