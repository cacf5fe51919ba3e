//! Gets each finished game into the list, also when the list is full, storage fails, or another
//! window writes the same file at the same moment.

use std::{mem, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Entry, Heading, Problem, entry, keeps_games, store};
use crate::{
    game::Frame,
    host::{Platform, alarm::Alarm},
    storage::{Load, Merge, PlainToml, Stored, Version},
    ui::Notices,
};

/// Browser tabs cannot lock a file, so a game is looked for again this long after it was written.
/// By then, any tab that was writing at the same moment has overwritten it.
const CHECK_AFTER: Duration = Duration::from_secs(1);
/// A newly listed game that has gone missing is added again only within this time. Later, as in a
/// hidden tab, it may be missing because another window has deleted it.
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
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waiting {
    version: Version<1>,
    pub games: Vec<String>,
    /// The keys of listed games that could not be taken out yet.
    #[serde(default)]
    pub withdrawn: Vec<String>,
}

impl PlainToml for Waiting {
    fn merge(merge: &mut Merge<Self>) {
        merge.list(|waiting| &mut waiting.games);
        merge.list(|waiting| &mut waiting.withdrawn);
    }
}

/// The games that were written a moment ago, each with the `Time<Real>` at which it was written.
#[derive(Resource, Default)]
struct JustListed(Vec<(String, Duration)>);

pub fn add(world: &mut World, line: String) {
    let waiting = &mut world.resource_mut::<Waiting>().into_inner().games;
    if waiting.len() >= MOST_WAITING {
        let mut notices = world.resource_mut::<Notices>();
        return notices.show(|words| words.get("game-not-kept"));
    }
    waiting.push(line);
    list_waiting(world);
    world.resource::<Platform>().protect_files();
}

/// Lists a game in place of the entry with the same key. An entry with the same moves and result
/// stays as it is, since another window may have listed the round first.
pub fn replace(world: &mut World, entry: &Entry, key: String) {
    let waiting = world.resource::<Waiting>();
    let listed = store::find(world.resource(), &key).filter(|_| !waiting.withdrawn.contains(&key));
    let mut known = waiting
        .games
        .iter()
        .filter(|line| store::has_key(line, &key))
        .chain(&listed);
    let outcome = (entry.heading.result, &*entry.game.to_string());
    let is_same = |line: &String| {
        Heading::read(line).is_some_and(|(old, moves)| (old.result, moves) == outcome)
    };
    if !known.any(is_same) {
        let line = entry.line_with(&key);
        withdraw(world, key);
        add(world, line);
    }
}

/// Takes the game with this key out of the list, now or as soon as storage allows.
pub fn withdraw(world: &mut World, key: String) {
    if remove(world, &key).is_err() && !world.resource::<Waiting>().withdrawn.contains(&key) {
        world.resource_mut::<Waiting>().withdrawn.push(key);
    }
}

pub fn remove(world: &mut World, key: &str) -> Result<(), Problem> {
    let mut waiting = world.resource_mut::<Waiting>();
    waiting.games.retain(|line| !store::has_key(line, key));
    let mut just_listed = world.resource_mut::<JustListed>();
    just_listed.0.retain(|(line, _)| !store::has_key(line, key));
    store::remove(world.resource(), key)
}

/// Moves waiting games into the list, and stops at the first that cannot be added.
pub fn list_waiting(world: &mut World) {
    // Trouble with the file of waiting games is reported when that file is saved.
    let _ = Stored::<Waiting>::refresh(world);
    let now = world.resource::<Time<Real>>().elapsed();
    while let Some(key) = world.resource::<Waiting>().withdrawn.first() {
        if store::remove(world.resource(), key).is_err() {
            return;
        }
        world.resource_mut::<Waiting>().withdrawn.remove(0);
    }
    while let Some(line) = world.resource::<Waiting>().games.first().cloned() {
        // Another window may have listed a waiting game, and failed to say so.
        let is_listed =
            entry::without_id(&line) != line && store::find(world.resource(), &line).is_some();
        let new = (!is_listed).then(|| line.clone());
        match store::add(world.resource(), new.as_slice()) {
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
        } else if now < listed_at + LATEST_CHECK && store::find(world.resource(), &line).is_none() {
            add(world, line);
        }
    }
    if let Some(&(_, listed_at)) = world.resource::<JustListed>().0.first() {
        world
            .resource_mut::<Alarm>()
            .ring_at(listed_at + CHECK_AFTER);
    }
}
