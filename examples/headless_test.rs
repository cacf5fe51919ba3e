//! Tests an app that embeds the game, with no window: `cargo test --example headless_test`.

#![cfg(test)]

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::WindowEvent,
};
use connect_four::{
    Board, ConnectFourPlugin, Look, Piece,
    engine::{Player, Status},
};

fn type_digit(app: &mut App, digit: char) {
    app.world_mut()
        .write_message(WindowEvent::KeyboardInput(KeyboardInput {
            key_code: KeyCode::Digit1,
            logical_key: Key::Character(digit.to_string().into()),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }));
    app.update();
}

#[test]
fn four_in_a_column_wins_and_is_lit() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, ConnectFourPlugin))
        .update();
    for digit in "1212121".chars() {
        type_digit(&mut app, digit);
    }
    let world = app.world_mut();
    assert_eq!(
        world.resource::<Board>().game().status(),
        Status::Won(Player::Red)
    );
    let lit = world
        .query::<&Piece>()
        .iter(world)
        .filter(|piece| piece.look == Look::Lit)
        .count();
    assert_eq!(lit, 4);
}
