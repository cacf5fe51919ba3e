//! The games as the pages of My games have loaded them, and where the reader is among them.

use bevy::prelude::*;

use super::{Problem, listing, store};

pub const PAGE: &str = "my-games";
pub const ON_A_PAGE: usize = 8;

/// The state of the games page while it is open.
#[derive(Resource, Default)]
pub struct List {
    /// The stored lines, oldest first. Only the lines in view are parsed as games.
    pub lines: Vec<String>,
    pub page: usize,
    pub deleted: Option<String>,
    /// The message that reports the last action's result, such as an import's.
    pub note: String,
}

/// Reloads the list from storage, and shows `outcome` as the page's note.
pub fn refresh(world: &mut World, outcome: Result<String, Problem>) {
    listing::list_waiting(world);
    let (mut lines, problem) = store::all(world.resource());
    // Games that are still waiting to be stored are listed too, so that they can be exported.
    let listing::Waiting {
        games, withdrawn, ..
    } = world.resource();
    lines.retain(|line| !withdrawn.iter().any(|key| store::has_key(line, key)));
    let waiting = games.iter().cloned();
    lines.extend(waiting.take(store::MOST_GAMES.saturating_sub(lines.len())));
    let outcome = problem.map_or(outcome, Err);
    let note = outcome.unwrap_or_else(|problem| problem.describe(world.resource()));
    let page = world
        .resource::<List>()
        .page
        .min(lines.len().saturating_sub(1) / ON_A_PAGE);
    world.insert_resource(List {
        lines,
        page,
        deleted: None,
        note,
    });
}
