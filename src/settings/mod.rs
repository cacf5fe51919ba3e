//! The players' choices and progress, and the policy that limits them.

pub mod bindings;
pub mod diary;
mod format;
mod language;
mod policy;
mod progress;
mod road;
pub mod rows;
pub mod setting;
pub mod typed;
pub mod typed_file;

use std::collections::BTreeMap;

use bevy::prelude::*;
use toml::Value;

use self::bindings::Bindings;
pub use self::{
    language::Language,
    policy::Policy,
    progress::Progress,
    setting::{AnySetting, Setting},
};
use crate::{
    host::{Platform, links},
    storage::{Load, Stored},
};

pub fn plugin(app: &mut App) {
    let is_private = |policy: Res<Policy>| !policy.is_public;
    app.init_resource::<Settings>()
        .insert_resource(Known(rows::ALL.into()))
        .init_resource::<Progress>()
        .init_resource::<Policy>()
        .add_systems(Startup, load.run_if(is_private).in_set(Load))
        .add_systems(
            Update,
            protect_progress.run_if(resource_changed::<Progress>),
        );
}

/// Every setting that `settings.toml` may have.
#[derive(Resource)]
struct Known(Vec<&'static dyn AnySetting>);

/// Adds a method to `App` with which a feature registers a setting of its own.
pub trait AddSetting {
    fn setting(&mut self, row: &'static dyn AnySetting) -> &mut Self;
}

impl AddSetting for App {
    fn setting(&mut self, row: &'static dyn AnySetting) -> &mut Self {
        self.world_mut().resource_mut::<Known>().0.push(row);
        self
    }
}

fn protect_progress(progress: Res<Progress>, platform: Res<Platform>) {
    if *progress != default() {
        platform.protect_files();
    }
}

fn load(world: &mut World) {
    format::load(world);
    Stored::<Progress>::load(world, "progress.toml".into());
}

/// The values that have been chosen for settings. A setting with none has its default.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// Each setting's key as it is spelt in the file, and its value, under the key in plain form.
    chosen: BTreeMap<String, (String, Value)>,
    pub bindings: Bindings,
}

impl Settings {
    pub fn get<T>(&self, row: Setting<T>) -> T {
        let chosen = self.word(row.key).and_then(|word| (row.read)(&word).ok());
        chosen.unwrap_or_else(|| (row.read)(row.default).expect("a setting's default is valid"))
    }

    pub fn set<T>(&mut self, row: Setting<T>, value: T) {
        self.put(row.key, (row.write)(value));
    }

    /// Returns the value that has been chosen under a key, as text.
    pub fn word(&self, key: &str) -> Option<String> {
        let (_, value) = self.chosen.get(&typed::plain(key))?;
        Some(value.as_str().map_or_else(|| value.to_string(), Into::into))
    }

    pub fn put(&mut self, key: &str, value: Value) {
        self.chosen.insert(typed::plain(key), (key.into(), value));
    }

    /// Takes another device's value of each setting that has not been chosen here.
    pub fn take_in(&mut self, other: &Self) {
        for (key, value) in &other.chosen {
            self.chosen.entry(key.clone()).or_insert(value.clone());
        }
        let bindings = self.bindings.0.iter_mut().zip(&other.bindings.0);
        for (own, theirs) in bindings.filter(|(own, _)| own.is_empty()) {
            own.clone_from(theirs);
        }
    }

    /// Returns the address at which the game is played in a browser, if one is known.
    pub fn site(&self, platform: &Platform) -> Option<String> {
        let chosen = Some(self.get(rows::SITE)).filter(|site| !site.is_empty());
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
