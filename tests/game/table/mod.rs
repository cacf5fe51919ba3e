//! A table to play at: the real plugin, with real layout, and no window or graphics card.

mod eyes;
mod hands;
mod machine;
mod ways;

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    core_pipeline::CorePipelinePlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    sprite_render::SpriteRenderPlugin,
    time::TimeUpdateStrategy,
    ui_render::UiRenderPlugin,
    window::{PrimaryWindow, RequestRedraw, WindowResized, WindowScaleFactorChanged},
    winit::WinitPlugin,
};
use connect_four::{ConnectFourPlugin, Launch, OtherGamesPlugin, Platform, engine::link};

pub use self::{eyes::Seen, machine::Machine, ways::translations};

pub const DAY: i64 = 86_400_000;
pub const DRAW: &str = "321431145545262543616772774732621667533514";
pub const LANGUAGES: [&str; 9] = [
    "English",
    "Español",
    "Français",
    "Deutsch",
    "Português",
    "Polski",
    "Українська",
    "日本語",
    "中文",
];

/// Only so that a hang ends in a failure.
const PATIENCE: Duration = Duration::from_secs(300);
const FRAME: Duration = Duration::from_millis(20);

pub struct Table {
    pub app: App,
    pub machine: Machine,
    window: Entity,
    /// Where the last click or tap fell.
    last_press: Vec2,
}

impl Table {
    pub fn new() -> Self {
        Self::on(&Machine::default())
    }

    /// The program started again, with no warning to the one that was running.
    pub fn restart(&self) -> Self {
        Self::on(&self.machine)
    }

    pub fn on(machine: &Machine) -> Self {
        Self::launched(machine, Launch::default())
    }

    /// A page that is opened at this address.
    pub fn at(machine: &Machine, address: &str) -> Self {
        let value = |name| Some(link::find(address, name).next()?.value);
        let launch = Launch {
            moves: value("moves"),
            room: value("room").map(|_| address.into()),
            address: address.into(),
            ..default()
        };
        Self::launched(machine, launch)
    }

    fn launched(machine: &Machine, launch: Launch) -> Self {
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
            .disable::<LogPlugin>()
            // These only load shaders, which takes most of a second.
            .disable::<CorePipelinePlugin>()
            .disable::<SpriteRenderPlugin>()
            .disable::<UiRenderPlugin>();
        let mut app = App::new();
        app.add_plugins((bevy, SyncWorldPlugin, ConnectFourPlugin, OtherGamesPlugin))
            .insert_resource(Platform::new(machine.clone()))
            .insert_resource(launch)
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        if let Some(kiosk) = machine.state().kiosk.clone() {
            app.insert_resource(kiosk);
        }
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(world).unwrap();
        let mut table = Self {
            app,
            window,
            last_press: Vec2::INFINITY,
            machine: machine.clone(),
        };
        table.update();
        table
    }

    pub fn kiosk(table_file: &str) -> Self {
        Self::on(&Machine::kiosk(table_file))
    }

    pub fn with_settings(settings: &str) -> Self {
        Self::on(&Machine::with_file("settings.toml", settings))
    }

    /// With the seats and their score in view before the first disc.
    pub fn seated() -> Self {
        Self::with_settings("show_score = true")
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
        self.hurry();
        assert!(
            (0..100).any(|_| !self.is_moving()),
            "the table never comes to rest"
        );
        self.pace(FRAME);
    }

    /// Runs frames until something that waits on the search's thread has come about.
    pub fn wait_until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        self.hurry();
        let give_up = Instant::now() + PATIENCE;
        while !has_happened(self) {
            assert!(
                Instant::now() < give_up,
                "still waiting after {}",
                self.moves()
            );
            if !self.is_moving() {
                thread::sleep(FRAME);
            }
        }
        self.pace(FRAME);
    }

    /// Lets time pass as the real program does: asleep, but for what moves and what the game has
    /// set its timer for. Returns how many frames that took.
    pub fn pass(&mut self, seconds: f32) -> usize {
        let (mut left, mut frames) = (Duration::from_secs_f32(seconds), 0);
        let mut is_moving = self.step(Duration::ZERO);
        while !left.is_zero() {
            let timer = self.machine.state().timer.take();
            let wait = if is_moving {
                FRAME * 12
            } else {
                timer.unwrap_or(left)
            };
            let wait = wait.max(Duration::from_millis(1)).min(left);
            is_moving = self.step(wait);
            (left, frames) = (left - wait, frames + 1);
        }
        frames
    }

    /// One frame, this long after the last. Returns whether the game asked for another.
    pub fn step(&mut self, wait: Duration) -> bool {
        self.machine.state().local_time += wait.as_millis() as i64;
        self.pace(wait);
        let is_moving = self.is_moving();
        self.pace(FRAME);
        is_moving
    }

    /// Lets more time pass in each frame.
    pub fn hurry(&mut self) {
        self.pace(FRAME * 10);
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
