//! A resource that is stored whole, in a file of its own.

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    SIZE_LIMIT, Saved, decode,
    file::{Contents, parse_toml, to_toml},
};
use crate::Platform;

/// What the file holds. There is none while a file that must not be overwritten is in the way.
#[derive(Resource)]
pub struct Kept<T> {
    name: String,
    stored: T,
}

impl<T: Resource + Clone + Default + PartialEq + Serialize + DeserializeOwned> Kept<T> {
    pub fn load(world: &mut World, name: String) -> T {
        let contents = world.resource_scope(|world, mut saved: Mut<Saved>| {
            saved.read(world.resource(), &name, parse_toml)
        });
        let stored = match contents {
            Contents::Read(read) => read,
            Contents::Absent => T::default(),
            Contents::InTheWay => return T::default(),
        };
        world.insert_resource(Self {
            name,
            stored: stored.clone(),
        });
        stored
    }

    /// What a file holds, if it can be read. It may be another window's, so nothing is reported.
    pub fn peek(platform: &Platform, name: &str) -> Option<T> {
        let bytes = platform.read(name, SIZE_LIMIT + 1).ok()??;
        parse_toml(&decode(&bytes).ok()?).ok()
    }

    /// Takes up what another window has written to the file.
    pub fn refresh(world: &mut World) {
        if let Some(kept) = world.get_resource::<Self>()
            && let Some(written) = Self::peek(world.resource(), &kept.name)
            && written != kept.stored
        {
            world.resource_mut::<Self>().stored = written.clone();
            world.insert_resource(written);
        }
    }

    pub fn save(
        value: If<Res<T>>,
        mut kept: If<ResMut<Self>>,
        platform: Res<Platform>,
        mut saved: ResMut<Saved>,
    ) {
        if value.is_changed()
            && **value != kept.stored
            && saved.write(&platform, &kept.name, &to_toml(&**value))
        {
            kept.stored = value.clone();
        }
    }
}
