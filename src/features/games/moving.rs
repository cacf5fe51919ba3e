//! The one file that carries a player to another device. It holds no seat's secret.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Entry,
    import::Import,
    shown::{List, refresh},
};
use crate::{
    game::{Match, MatchRequest, Names, is_same_name},
    host::Platform,
    settings::{Progress, Settings, rows},
    storage::{Fault, Format, Stored, parse_toml, to_toml},
    ui::Words,
};

const FILE_NAME: &str = "connect-four-everything.toml";
const VERSION: u32 = 1;
/// This text is longer than any name, so no export of games alone can have it.
const KIND: &str = "connect-four-everything";

/// The settings and the progress are the text of their own files, each with its own version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Everything {
    kind: String,
    version: u32,
    names: Names,
    settings: String,
    progress: String,
    /// The games come last, so that a file which is cut short anywhere fails to parse.
    games: Vec<String>,
}

pub fn export(world: &mut World) {
    refresh(world, Ok(String::new()));
    let everything = Everything {
        kind: KIND.into(),
        version: VERSION,
        names: world.resource::<Match>().names().clone(),
        settings: with_other_windows::<Settings>(world),
        progress: with_other_windows::<Progress>(world),
        games: world.resource::<List>().lines.clone(),
    };
    world
        .resource::<Platform>()
        .export(FILE_NAME, &to_toml(&everything));
}

fn with_other_windows<T: Format>(world: &mut World) -> String {
    _ = Stored::<T>::refresh(world);
    world.resource::<T>().write()
}

pub fn is_its_file(text: &str) -> bool {
    text.contains(KIND)
}

/// Merges the names, the settings and the progress, and returns the games to add, with the words
/// that report the rest. What has been chosen on this device stays.
pub fn import(world: &mut World, text: &str) -> Result<(Import, String), Fault> {
    let everything: Everything = parse_toml(text, VERSION)?;
    let progress = Progress::parse(&everything.progress)?;
    let mut settings = Settings::parse(&everything.settings)?;
    // A web page can use only its own site, and has no field with which to change the setting.
    if world.resource::<Platform>().site().is_some() {
        settings.set(rows::SITE, String::new());
    }
    let left_out = world.resource_mut::<Progress>().take_in(&progress);
    world.resource_mut::<Settings>().take_in(&settings);
    for (seat, name) in everything.names.typed().clone().into_iter().enumerate() {
        let names = world.resource::<Match>().names().typed();
        if names[seat].is_empty() && !is_same_name(&names[1 - seat], &name) {
            world.trigger(MatchRequest::Rename { seat, name });
        }
    }
    let (words, mut import) = (world.resource::<Words>(), Import::default());
    for line in everything.games {
        match Entry::read(&line, words) {
            Ok(entry) => import.lines.push(entry.to_string()),
            Err(cause) => {
                import.skipped += 1;
                import.first_fault.get_or_insert(Fault::Other(cause));
            }
        }
    }
    let mut report = words.get("progress-imported");
    if left_out > 0 {
        report += &format!(
            " {}",
            words.with("mistakes-left-out", [("count", left_out.into())])
        );
    }
    Ok((import, report))
}
