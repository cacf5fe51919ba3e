//! A table to play at: the real plugin, with real layout, and no window or graphics card.

mod eyes;
mod hands;

use std::time::Duration;

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, RequestRedraw, WindowResized, WindowScaleFactorChanged},
    winit::WinitPlugin,
};
use connect_four::ConnectFourPlugin;

const FRAME: Duration = Duration::from_millis(20);

pub struct Table {
    pub app: App,
    window: Entity,
}

impl Table {
    pub fn new() -> Self {
        let no_graphics = WgpuSettings {
            backends: None,
            ..default()
        };
        let renderer = RenderPlugin {
            render_creation: no_graphics.into(),
            ..default()
        };
        let bevy = DefaultPlugins
            .set(renderer)
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        app.add_plugins((bevy, SyncWorldPlugin, ConnectFourPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(world).unwrap();
        let mut table = Self { app, window };
        table.update();
        table
    }

    /// After `moves` have been clicked.
    pub fn after(moves: &str) -> Self {
        let mut table = Self::new();
        table.click_columns(moves);
        table
    }

    pub fn update(&mut self) {
        self.app.update();
    }

    /// Runs one frame, and says whether the game asked for another.
    pub fn is_moving(&mut self) -> bool {
        self.app
            .world_mut()
            .resource_mut::<Messages<RequestRedraw>>()
            .clear();
        self.update();
        !self
            .app
            .world()
            .resource::<Messages<RequestRedraw>>()
            .is_empty()
    }

    /// Runs for just as long as the real program would stay awake.
    pub fn settle(&mut self) {
        self.pace(FRAME * 10);
        assert!(
            (0..100).any(|_| !self.is_moving()),
            "the table never comes to rest"
        );
        self.pace(FRAME);
    }

    fn pace(&mut self, frame: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    /// In logical pixels.
    pub fn resize(&mut self, width: f32, height: f32, ratio: f32) {
        let (window, world) = (self.window, self.app.world_mut());
        let resolution = &mut world.get_mut::<Window>(window).unwrap().resolution;
        resolution.set_scale_factor(ratio);
        resolution.set_physical_resolution((width * ratio) as u32, (height * ratio) as u32);
        let scale_factor = ratio.into();
        world.write_message(WindowScaleFactorChanged {
            window,
            scale_factor,
        });
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
        self.update();
    }

    fn ratio(&self) -> f32 {
        self.app
            .world()
            .get::<Window>(self.window)
            .unwrap()
            .scale_factor()
    }
}
