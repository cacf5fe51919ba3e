//! Gets each finished game into the list, also when the list is full, storage fails, or another
//! window writes the same file at the same moment.

use std::{mem, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Problem, keeps_games, store};
use crate::{
    game::Frame,
    host::{Platform, alarm::Alarm},
    storage::{Load, Merge, PlainToml, Stored},
    ui::Notices,
};

/// Browser tabs cannot lock a file, so a game is looked for again this long after it was written.
/// By then, any tab that was writing at the same moment has overwritten it.
const CHECK_AFTER: Duration = Duration::from_secs(1);
/// A check that runs later than this, as in a hidden tab, is skipped, because it could bring back a
/// game that another window has deleted.
const LATEST_CHECK: Duration = Duration::from_secs(4);
/// The file of waiting games must stay within the size limit of stored files.
const MOST_WAITING: usize = 1000;

pub fn plugin(app: &mut App) {
    let load = |world: &mut World| Stored::<Waiting>::load(world, "games.waiting.toml".into());
    let retry = list_waiting.run_if(keeps_games).run_if(run_once);
    app.init_resource::<Waiting>()
        .init_resource::<JustListed>()
        .add_systems(Startup, load.run_if(keeps_games).in_set(Load))
        .add_systems(Update, (retry, check_just_listed).in_set(Frame::Play));
}

/// The games that could not be added to the list yet, in its line format, oldest first.
#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waiting {
    version: u32,
    pub games: Vec<String>,
}

impl Default for Waiting {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            games: Vec::new(),
        }
    }
}

impl PlainToml for Waiting {
    const VERSION: u32 = 1;

    fn merge(merge: &mut Merge<Self>) {
        merge.list(|waiting| &mut waiting.games);
    }
}

/// The games that were written a moment ago, each with the `Time<Real>` at which it was written.
#[derive(Resource, Default)]
struct JustListed(Vec<(String, Duration)>);

pub fn add(world: &mut World, line: String) {
    let waiting = &mut world.resource_mut::<Waiting>().into_inner().games;
    if waiting.len() < MOST_WAITING {
        waiting.push(line);
    }
    list_waiting(world);
    world.resource::<Platform>().protect_files();
}

pub fn remove(world: &mut World, line: &str) -> Result<(), Problem> {
    let mut waiting = world.resource_mut::<Waiting>();
    waiting.games.retain(|other| other != line);
    let mut just_listed = world.resource_mut::<JustListed>();
    just_listed.0.retain(|(other, _)| other != line);
    store::remove(world.resource(), line)
}

/// Moves waiting games into the list, and stops at the first that cannot be added.
pub fn list_waiting(world: &mut World) {
    // Trouble with the file of waiting games is reported when that file is saved.
    let _ = Stored::<Waiting>::refresh(world);
    let now = world.resource::<Time<Real>>().elapsed();
    while let Some(line) = world.resource::<Waiting>().games.first().cloned() {
        match store::add(world.resource(), std::slice::from_ref(&line)) {
            Ok(()) => {}
            Err(Problem::NotSaved(_)) => return,
            Err(problem) => {
                let mut notices = world.resource_mut::<Notices>();
                return notices.show(move |words| problem.describe(words));
            }
        }
        world.resource_mut::<Waiting>().games.remove(0);
        world.resource_mut::<JustListed>().0.push((line, now));
    }
}

fn check_just_listed(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    for (line, listed_at) in mem::take(&mut world.resource_mut::<JustListed>().0) {
        if now < listed_at + CHECK_AFTER {
            world.resource_mut::<JustListed>().0.push((line, listed_at));
        } else if now < listed_at + LATEST_CHECK && !store::has(world.resource(), &line) {
            add(world, line);
        }
    }
    if let Some(&(_, listed_at)) = world.resource::<JustListed>().0.first() {
        world
            .resource_mut::<Alarm>()
            .ring_at(listed_at + CHECK_AFTER);
    }
}
