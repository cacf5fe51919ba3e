//! The settings file, which people may also edit.

use std::collections::HashSet;

use bevy::prelude::*;
use toml::Value;

use super::{Known, Settings, setting, typed::plain, typed_file};
use crate::storage::{Fault, Format, Stored, Trouble, peek_text};

const FILE: &str = "settings.toml";

/// Loads the file, and reports each line that no registered setting can use.
pub fn load(world: &mut World) {
    Stored::<Settings>::load(world, FILE.into());
    let (known, mut settings) = (&world.resource::<Known>().0, Settings::default());
    let text = peek_text(world.resource(), FILE).unwrap_or_default();
    let mut seen = HashSet::new();
    let mistakes = typed_file::read(&text, |key, word| {
        if plain(key).starts_with("key") {
            return settings.bindings.set(key, word);
        }
        // Parsing knows no setting's values, so it keeps a key's first line even if that is bad.
        match seen.insert(plain(key)) {
            true => setting::find(known, key)?.tidy(Some(word)).map(drop),
            false => Err("is also set above. Keep one of them".into()),
        }
    });
    if !mistakes.is_empty() {
        world.trigger(Trouble::Mistakes(FILE.into(), mistakes));
    }
}

fn entries(settings: &Settings) -> Vec<(&str, Value)> {
    let chosen = settings.chosen.values();
    let chosen = chosen.map(|(key, value)| (key.as_str(), value.clone()));
    let bindings = settings.bindings.entries();
    chosen
        .chain(bindings.map(|(key, text)| (key, text.into())))
        .collect()
}

impl Format for Settings {
    /// Keeps each value as it was typed. A value that cannot be read then counts as the default.
    fn parse(text: &str) -> Result<Self, Fault> {
        let mut settings = Self::default();
        typed_file::read(text, |key, word| {
            if plain(key).starts_with("key") {
                return settings.bindings.set(key, word);
            }
            settings.put(key, word.into());
            Ok(())
        });
        Ok(settings)
    }

    fn write(&self) -> String {
        typed_file::write(entries(self))
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        let (mut changes, before) = (entries(self), entries(before));
        changes.retain(|entry| !before.contains(entry));
        Ok(typed_file::edit(text, changes))
    }
}
