//! The plugin in someone else's app.

use bevy::prelude::*;
use connect_four::{
    Board, ConnectFourPlugin, Intent,
    engine::{Column, Player, Status},
};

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
