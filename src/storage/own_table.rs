//! Loads the table's own match. A device has one table, so the games that closed windows have left
//! join it, as do those that older releases kept apart for links and invitations.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{Format, Stored, of_other_windows, peek_text, saved_game::has_unlisted_games};
use crate::{
    game::{Match, MatchRequest, ResultChanged},
    host::{Launch, Platform, links},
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
        let before = world.resource::<Match>().clone();
        world.trigger(MatchRequest::Join(table.into()));
        // A table that stayed in its file would join again at the next start, and score twice.
        let has_moved = Stored::<Match>::save(world).is_ok()
            && replace_file(world, &name, &Match::default().write());
        if !has_moved {
            world.insert_resource(before);
        }
    }
    borrow_names(world);
    borrow_continued_round(world);
}

/// Writes over a saved game, and returns whether that worked. If its finished rounds were never
/// listed, they are reported now, which can happen only once.
fn replace_file(world: &mut World, name: &str, new_text: &str) -> bool {
    let platform = world.resource::<Platform>();
    let unlisted = peek_text(platform, name).filter(|text| has_unlisted_games(text));
    let is_replaced = platform.write(name, new_text).is_ok();
    if is_replaced && let Some(Ok(table)) = unlisted.map(|text| Match::parse(&text)) {
        let rounds = table.rounds().iter();
        for round in rounds.filter(|round| round.result().is_some()) {
            world.trigger(ResultChanged(round.clone()));
        }
    }
    is_replaced
}

/// Takes over the round that the opening link continues, since a chat opens each link in a new tab.
fn borrow_continued_round(world: &mut World) {
    let moves = world.resource::<Launch>().moves.as_deref();
    let Some(Ok(game)) = moves.map(links::read_moves) else {
        return;
    };
    let continued = of_other_windows::<Match>(world.resource(), "")
        .map(|(_, table)| table)
        .filter(|table| table.round().is_continued_by(&game))
        .max_by_key(|table| table.round().steps);
    if let Some(table) = continued {
        world.trigger(MatchRequest::Join(table.without_history().into()));
    }
}

/// Gives the first window's names to a link or an invitation that opens in a second window.
fn borrow_names(world: &mut World) {
    let launch = world.resource::<Launch>();
    if (launch.has_link() || launch.room.is_some())
        && world.resource::<Match>().is_untouched()
        && let Some(first) = Stored::<Match>::peek(world.resource(), "game.toml")
    {
        for (seat, name) in first.names().typed().clone().into_iter().enumerate() {
            world.trigger(MatchRequest::Rename { seat, name });
        }
    }
}
