//! A resource that is stored whole, in a file of its own.

use std::mem;

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::file::{self, Contents, Fault, Trouble, decode};
use crate::host::{Platform, SIZE_LIMIT};

/// How a resource is written down. Each format has a version of its own.
pub trait Format: Resource + Clone + Default {
    /// A person or another window may change the file too, so it is read again before each save.
    const IS_SHARED: bool = false;

    fn parse(text: &str) -> Result<Self, Fault>;

    fn write(&self) -> String;

    /// A shared file's `text`, which parses, with the changes that were made here since `before`.
    fn merge_into(&self, _text: &str, _before: &Self) -> String {
        self.write()
    }
}

/// A resource whose file is its own fields as TOML, one of which is this `version`.
pub trait PlainToml: Resource + Clone + Default + Serialize + DeserializeOwned {
    const VERSION: u32;
}

impl<T: PlainToml> Format for T {
    fn parse(text: &str) -> Result<Self, Fault> {
        file::parse_toml(text, T::VERSION)
    }

    fn write(&self) -> String {
        file::to_toml(self)
    }
}

/// What `T`'s file holds. It is absent while a file that must not be overwritten is in the way.
#[derive(Resource)]
pub struct Stored<T> {
    name: String,
    saved: T,
    /// The file was there at the start.
    pub was_found: bool,
}

/// A failure is reported once, not at every move or for every file.
#[derive(Resource, Default)]
pub struct Failures {
    of_writing: bool,
    of_reading: bool,
}

impl<T: Format> Stored<T> {
    /// Inserts `T`, and has [`Stored::save`] keep the file up to date.
    pub fn load(world: &mut World, name: String) {
        let (contents, trouble) = file::load(world.resource(), &name, T::parse);
        let is_blocked = matches!(contents, Contents::InTheWay);
        if let Some(trouble) = world.resource_mut::<Failures>().news(trouble, is_blocked) {
            world.trigger(trouble);
        }
        let (saved, was_found) = match contents {
            Contents::Read(read) => (read, true),
            _ => (T::default(), false),
        };
        world.insert_resource(saved.clone());
        if !is_blocked || T::IS_SHARED {
            world.insert_resource(Self {
                name,
                saved,
                was_found,
            });
        }
    }

    /// What a file holds, if it can be read. It may be another window's, so nothing is reported.
    pub fn peek(platform: &Platform, name: &str) -> Option<T> {
        let bytes = platform.read(name, SIZE_LIMIT + 1).ok()??;
        T::parse(&decode(&bytes).ok()?).ok()
    }

    /// Takes up what another window has written to the file.
    pub fn refresh(world: &mut World) {
        if let Some(stored) = world.get_resource::<Self>()
            && let Some(written) = Self::peek(world.resource(), &stored.name)
            && written.write() != stored.saved.write()
        {
            world.resource_mut::<Self>().saved = written.clone();
            world.insert_resource(written);
        }
    }

    pub fn save(
        value: If<Res<T>>,
        mut stored: If<ResMut<Self>>,
        platform: Res<Platform>,
        mut failures: ResMut<Failures>,
        mut commands: Commands,
    ) {
        if !value.is_changed() {
            return;
        }
        let mut text = value.write();
        if text == stored.saved.write() {
            return;
        }
        if T::IS_SHARED {
            let merge = |old: &str| T::parse(old).map(|_| value.merge_into(old, &stored.saved));
            let (contents, trouble) = file::load(&platform, &stored.name, merge);
            let is_blocked = matches!(contents, Contents::InTheWay);
            if let Some(trouble) = failures.news(trouble, is_blocked) {
                commands.trigger(trouble);
            }
            match contents {
                Contents::Read(merged) => text = merged,
                Contents::Absent => {}
                Contents::InTheWay => return,
            }
        }
        let outcome = platform.write(&stored.name, &text);
        let was_failing = mem::replace(&mut failures.of_writing, outcome.is_err());
        match outcome {
            Ok(()) => stored.saved = value.clone(),
            Err(_) if was_failing => {}
            Err(error) => commands.trigger(Trouble::NotSaved(error.to_string())),
        }
    }
}

impl Failures {
    /// The last save went wrong, or storage cannot be read at all.
    pub fn any(&self) -> bool {
        self.of_writing || self.of_reading
    }

    /// Blocked storage fails for every file alike, so only the first such trouble is news.
    fn news(&mut self, trouble: Option<Trouble>, is_blocked: bool) -> Option<Trouble> {
        let is_known = is_blocked && mem::replace(&mut self.of_reading, true);
        trouble.filter(|_| !is_known)
    }
}
