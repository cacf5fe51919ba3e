//! A resource that is stored whole, in a file of its own, which other windows may change too.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Merge,
    file::{self, Fault, Trouble},
};
use crate::host::{Platform, alarm::Alarm};

/// A failed save is tried again after this long, or sooner if anything else is saved.
const RETRY_AFTER: Duration = Duration::from_secs(10);

/// How a resource is parsed, written and merged. Each format has a version of its own.
pub trait Format: Resource + Clone + Default {
    /// Whether a damaged or newer file is renamed, so that the game can start a fresh one.
    const IS_SET_ASIDE: bool = true;

    fn parse(text: &str) -> Result<Self, Fault>;

    fn write(&self) -> String;

    /// Returns the file's present `text` with the changes that this window made since `before`.
    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault>;
}

/// A resource whose file is its own fields as TOML. One of those fields is a [`Version`].
pub trait PlainToml: Resource + Clone + Default + Serialize + DeserializeOwned {
    /// Carries this window's changes into another window's file. By default the window that has
    /// changed anything replaces the whole file.
    fn merge(merge: &mut Merge<Self>) {
        if merge.ours.write() != merge.before.write() {
            merge.merged = merge.ours.clone();
        }
    }
}

/// The `version` field of a [`PlainToml`] file. A new file has the version `NEWEST`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Version<const NEWEST: u32>(u32);

impl<const NEWEST: u32> Default for Version<NEWEST> {
    fn default() -> Self {
        Self(NEWEST)
    }
}

impl<T: PlainToml> Format for T {
    fn parse(text: &str) -> Result<Self, Fault> {
        let newest = file::version_of(&T::default().write())?;
        file::parse_toml(text, newest.unwrap_or_default())
    }

    fn write(&self) -> String {
        file::to_toml(self)
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, |merge| {
            T::merge(merge);
            Ok(())
        })
    }
}

/// The file in which the resource `T` is kept.
#[derive(Resource)]
pub struct Stored<T> {
    name: String,
    /// The resource as this window last loaded or saved it.
    saved: T,
    /// The resource's text at the last attempt to save, so that a failing save is not tried again
    /// every frame.
    tried: String,
    /// Whether the file existed and was read at startup.
    pub was_found: bool,
    /// Whether the file was read, absent or set aside at startup, so that it may be written.
    pub was_readable: bool,
}

/// Every file that has been loaded, and whether it is saved.
#[derive(Resource, Default)]
pub struct Files {
    all: Vec<File>,
    /// The time on the real clock at which failed saves are tried again.
    retry_at: Option<Duration>,
}

#[derive(Clone)]
struct File {
    has_changed: fn(&World) -> bool,
    save: fn(&mut World) -> Result<(), Trouble>,
    failure: Option<Trouble>,
}

impl Files {
    /// Returns why a file is not saved. Storage tends to fail alike for every file, so only the
    /// first cause is given.
    pub fn failure(&self) -> Option<&Trouble> {
        self.all.iter().find_map(|file| file.failure.as_ref())
    }
}

impl<T: Format> Stored<T> {
    /// Inserts `T` from its file. From then on, each change of `T` is saved in its own frame.
    pub fn load(world: &mut World, name: String) {
        let loaded = file::load(world, &name, T::IS_SET_ASIDE, T::parse);
        world.resource_mut::<Files>().all.push(File {
            has_changed: Self::has_changed,
            save: Self::save,
            failure: loaded.as_ref().err().cloned(),
        });
        let (was_found, was_readable) = (matches!(loaded, Ok(Some(_))), loaded.is_ok());
        let saved = loaded.ok().flatten().unwrap_or_default();
        world.insert_resource(saved.clone());
        world.insert_resource(Self {
            name,
            tried: saved.write(),
            saved,
            was_found,
            was_readable,
        });
    }

    /// Reads a file without loading it as a resource. The file may be another window's, so no fault
    /// in it is reported.
    pub fn peek(platform: &Platform, name: &str) -> Option<T> {
        T::parse(&file::peek_text(platform, name)?).ok()
    }

    /// Merges in what other windows have saved, and keeps this window's unsaved changes.
    pub fn refresh(world: &mut World) -> Result<(), Trouble> {
        world.resource_scope(|world, mut stored: Mut<Self>| {
            let ours = world.resource::<T>().clone();
            let parse = |text: &str| {
                let merged = ours.merge_into(text, &stored.saved)?;
                Ok((T::parse(text)?, T::parse(&merged)?))
            };
            if let Some((theirs, merged)) = file::load(world, &stored.name, T::IS_SET_ASIDE, parse)?
                && theirs.write() != stored.saved.write()
            {
                (stored.tried, stored.saved) = (theirs.write(), theirs);
                world.insert_resource(merged);
            }
            Ok(())
        })
    }

    fn has_changed(world: &World) -> bool {
        world.is_resource_changed::<T>()
            && world.resource::<T>().write() != world.resource::<Self>().tried
    }

    pub fn save(world: &mut World) -> Result<(), Trouble> {
        world.resource_scope(|world, mut stored: Mut<Self>| {
            let ours = world.resource::<T>().clone();
            stored.tried = ours.write();
            let saved_text = stored.saved.write();
            if stored.tried == saved_text {
                return Ok(());
            }
            // Usually no other window has written the file, and there is nothing to merge with.
            let merge = |text: &str| match text == saved_text {
                true => Ok(stored.tried.clone()),
                false => ours.merge_into(text, &stored.saved),
            };
            let merged = file::load(world, &stored.name, T::IS_SET_ASIDE, merge)?;
            let platform = world.resource::<Platform>();
            platform
                .write(&stored.name, merged.as_ref().unwrap_or(&stored.tried))
                .map_err(Trouble::not_saved)?;
            stored.saved = ours;
            Ok(())
        })
    }
}

/// Saves each file that has changed, and with it each file whose last save failed.
pub fn save_changes(world: &mut World) {
    let (now, files) = (
        world.resource::<Time<Real>>().elapsed(),
        world.resource::<Files>(),
    );
    let has_changed = |file: &File| (file.has_changed)(world);
    if files.all.iter().any(has_changed) || files.retry_at.is_some_and(|due| due <= now) {
        let mut all = files.all.clone();
        for file in &mut all {
            if file.failure.is_some() || (file.has_changed)(world) {
                file.failure = (file.save)(world).err();
            }
        }
        let has_failed = all.iter().any(|file| file.failure.is_some());
        let retry_at = has_failed.then_some(now + RETRY_AFTER);
        world.insert_resource(Files { all, retry_at });
    }
    if let Some(due) = world.resource::<Files>().retry_at {
        world.resource_mut::<Alarm>().ring_at(due);
    }
}
