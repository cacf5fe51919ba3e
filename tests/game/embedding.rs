//! The plugin in someone else's app.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    window::WindowEvent,
};
use connect_four::{
    Action, Board, ConnectFourPlugin, Ending, GameEvent, Intent,
    engine::{Column, Player, Status},
};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

#[test]
fn it_plays_in_an_app_with_no_window_or_renderer() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, ConnectFourPlugin))
        .update();
    app.world_mut()
        .trigger(Intent::Open("112233".parse().unwrap()));
    app.world_mut().trigger(Intent::Drop(Column::ALL[3]));
    app.update();
    assert_eq!(
        app.world().resource::<Board>().game().status(),
        Status::Won(Player::Red)
    );
}

#[test]
fn it_uses_the_apps_own_camera() {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, ConnectFourPlugin))
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn(Camera2d)
        })
        .update();
    assert_eq!(
        app.world_mut().query::<&Camera>().iter(app.world()).count(),
        1
    );
}

fn minimal() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, ConnectFourPlugin))
        .update();
    app
}

fn moves_after_update(app: &mut App) -> String {
    app.update();
    app.world().resource::<Board>().game().to_string()
}

fn key(key_code: KeyCode) -> KeyboardInput {
    KeyboardInput {
        key_code,
        logical_key: Key::Unidentified(NativeKey::Unidentified),
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    }
}

#[test]
fn a_key_plays_once_whichever_ways_it_is_sent() {
    let mut app = minimal();
    KeyCode::Digit4.press(app.world_mut());
    assert_eq!(moves_after_update(&mut app), "4");
    app.world_mut().write_message(key(KeyCode::Digit5));
    assert_eq!(moves_after_update(&mut app), "45");
    app.world_mut()
        .write_message(WindowEvent::from(key(KeyCode::Digit6)));
    assert_eq!(moves_after_update(&mut app), "456");
    app.world_mut().write_message(key(KeyCode::Digit7));
    app.world_mut()
        .write_message(WindowEvent::from(key(KeyCode::Digit7)));
    app.update();
    assert_eq!(moves_after_update(&mut app), "4567");
}

#[test]
fn keys_pressed_within_one_frame_keep_their_order() {
    let mut app = minimal();
    for key in [
        KeyCode::Digit7,
        KeyCode::Digit1,
        KeyCode::Digit7,
        KeyCode::Digit3,
    ] {
        key.press(app.world_mut());
        key.release(app.world_mut());
    }
    assert_eq!(moves_after_update(&mut app), "7173");
}

#[test]
fn the_input_map_holds_the_bindings_and_the_action_state_follows_them() {
    let mut app = minimal();
    let world = app.world_mut();
    let mut maps = world.query::<(Entity, &mut InputMap<Action>)>();
    let (player, mut map) = maps.single_mut(world).unwrap();
    map.clear_action(&Action::Drop(2));
    map.insert(Action::Drop(2), KeyCode::Comma);
    KeyCode::Digit2.press(world);
    KeyCode::Comma.press(world);
    assert_eq!(moves_after_update(&mut app), "2");
    let state = app.world().get::<ActionState<Action>>(player).unwrap();
    assert_eq!(state.get_just_pressed(), [Action::Drop(2)]);
}

#[test]
fn an_action_pressed_by_code_does_what_its_key_would() {
    let mut app = minimal();
    let press = |mut state: Single<&mut ActionState<Action>>| state.press(&Action::Drop(6));
    app.add_systems(
        PreUpdate,
        press
            .run_if(run_once)
            .in_set(InputManagerSystem::ManualControl),
    );
    app.update();
    assert_eq!(moves_after_update(&mut app), "6");
}

#[test]
fn an_app_observes_each_event_and_one_ending_a_game() {
    let (mut app, (sender, heard)) = (minimal(), std::sync::mpsc::channel());
    app.add_observer(move |event: On<GameEvent>| sender.send(*event).unwrap());
    let win = Intent::Drop(Column::ALL[3]);
    for intent in [
        Intent::Open("112233".parse().unwrap()),
        win.clone(),
        Intent::Undo,
        win,
    ] {
        app.world_mut().trigger(intent);
        app.update();
    }
    let ending = Ending::Line(Player::Red);
    use GameEvent::*;
    assert!(matches!(
        heard.try_iter().collect::<Vec<_>>()[..],
        [Opened, Moved(_), Ended(first), TakenBack(_), Moved(_)] if first == ending
    ));
    assert_eq!(app.world().resource::<Board>().ending(), Some(ending));
}
