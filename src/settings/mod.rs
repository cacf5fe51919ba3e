//! The players' choices and progress, and the policy that limits them.

pub mod bindings;
mod format;
mod language;
mod policy;
mod progress;
pub mod typed;
pub mod typed_file;

use bevy::prelude::*;

use self::bindings::Bindings;
pub use self::{language::Language, policy::Policy, progress::Progress};
use crate::{
    host::{Platform, links},
    storage::{Load, Stored},
};

pub fn plugin(app: &mut App) {
    let is_private = |policy: Res<Policy>| !policy.is_public;
    app.init_resource::<Settings>()
        .init_resource::<Progress>()
        .init_resource::<Policy>()
        .add_systems(Startup, load.run_if(is_private).in_set(Load))
        .add_systems(
            Update,
            protect_progress.run_if(resource_changed::<Progress>),
        );
}

fn protect_progress(progress: Res<Progress>, platform: Res<Platform>) {
    if *progress != default() {
        platform.protect_files();
    }
}

fn load(world: &mut World) {
    Stored::<Settings>::load(world, "settings.toml".into());
    Stored::<Progress>::load(world, "progress.toml".into());
}

/// The player's settings. A theme, motion or language of `None` follows the system.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: Option<ThemeName>,
    pub motion: Option<Motion>,
    pub language: Option<Language>,
    pub sound: bool,
    /// The volume, in percent.
    pub volume: u8,
    pub speech: bool,
    pub face_to_face: bool,
    /// The seats and their score are shown even before the first game.
    pub show_score: bool,
    pub show_outcomes: bool,
    /// The text size, in percent.
    pub text_size: u8,
    /// A touch on a column only chooses it, and a second drops the disc.
    pub confirm: bool,
    /// The focus moves on by itself, for a player with one switch.
    pub scanning: bool,
    pub scan_seconds: u8,
    pub bindings: Bindings,
    /// The site that the desktop program links and connects to, or an empty string for none.
    pub site: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            motion: None,
            language: None,
            sound: true,
            volume: 60,
            speech: false,
            face_to_face: false,
            show_score: false,
            show_outcomes: false,
            text_size: 100,
            confirm: false,
            scanning: false,
            scan_seconds: 2,
            bindings: Bindings::default(),
            site: String::new(),
        }
    }
}

impl Settings {
    pub const SCAN_SECONDS: std::ops::RangeInclusive<u8> = 1..=10;

    /// Returns the address at which the game is played in a browser, if one is known.
    pub fn site(&self, platform: &Platform) -> Option<String> {
        let chosen = Some(self.site.clone()).filter(|site| !site.is_empty());
        Some(links::without_query(&chosen.or_else(|| platform.site())?).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThemeName {
    Dark,
    Light,
    Contrast,
    TeaShop,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Contrast, Self::TeaShop];

    /// Returns the theme's name as the settings file and the message ids spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Contrast => "contrast",
            Self::TeaShop => "tea-shop",
        }
    }
}

/// How much animation is shown. The resource of this type holds the value in force.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

impl Motion {
    pub const ALL: [Self; 2] = [Self::Full, Self::Reduced];

    /// Returns the value's name as the settings file and the message ids spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Reduced => "reduced",
        }
    }
}
