//! Loads the table's own match. A device has one table, so the games that closed windows have left
//! join it, as do those that older releases kept apart for links and invitations.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{Format, Stored, peek_text, saved_game::has_unlisted_games};
use crate::{
    game::{Match, MatchRequest, ResultChanged},
    host::{Launch, Platform},
};

pub fn load(world: &mut World) {
    let name = world.resource::<Platform>().game_file();
    Stored::<Match>::load(world, name);
}

/// Runs after every feature has loaded, since My games may be told of rounds that it lacks.
pub fn gather(world: &mut World) {
    let (platform, own) = (world.resource::<Platform>(), world.resource::<Match>());
    let (own_file, own_text) = (platform.game_file(), own.write());
    let mut left: Vec<_> = (platform.left_game_files().into_iter())
        .filter_map(|name| Some((Stored::<Match>::peek(platform, &name)?, name)))
        .filter(|(table, _)| !table.is_untouched())
        .collect();
    left.sort_by_key(|(table, _)| Reverse(table.parts().2));
    if peek_text(platform, &own_file).is_some_and(|text| has_unlisted_games(&text)) {
        replace_file(world, &own_file, &own_text);
    }
    for (table, name) in left {
        world.trigger(MatchRequest::Join(table.into()));
        if Stored::<Match>::save(world).is_ok() {
            replace_file(world, &name, &Match::default().write());
        }
    }
    borrow_names(world);
}

/// Writes over a saved game. If its finished rounds were never listed, they are reported now, which
/// can happen only once.
fn replace_file(world: &mut World, name: &str, new_text: &str) {
    let platform = world.resource::<Platform>();
    let unlisted = peek_text(platform, name).filter(|text| has_unlisted_games(text));
    if platform.write(name, new_text).is_ok()
        && let Some(Ok(table)) = unlisted.map(|text| Match::parse(&text))
    {
        for round in table
            .rounds()
            .iter()
            .filter(|round| round.result().is_some())
        {
            world.trigger(ResultChanged(round.clone()));
        }
    }
}

/// Gives the first window's names to a link or an invitation that opens in a second window.
fn borrow_names(world: &mut World) {
    let launch = world.resource::<Launch>();
    if (launch.moves.is_some() || launch.room.is_some())
        && world.resource::<Match>().is_untouched()
        && let Some(first) = Stored::<Match>::peek(world.resource(), "game.toml")
    {
        for (seat, name) in first.names().typed().clone().into_iter().enumerate() {
            world.trigger(MatchRequest::Rename { seat, name });
        }
    }
}
