//! My games: every game that was finished here, to study, count, export and import.

mod entry;
mod export;
mod import;
mod list;
mod listing;
mod moving;
mod record;
mod shown;
mod store;
mod transfer;

use bevy::prelude::*;
use c4_engine::Player;

#[cfg(fuzzing)]
pub use self::import::fuzz_import;
use self::{
    entry::{Entry, Heading, NO_DATE, Notes},
    store::{MOST_GAMES, Problem},
};
use crate::{
    game::{Origin, ResultChanged, Round, Sitter},
    host::calendar,
    settings::Policy,
    storage::Trouble,
    ui::{Words, animals::Animal},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, listing::plugin, transfer::plugin))
        .add_observer(list_round.run_if(keeps_games));
}

/// A run condition that is false on a public table, which stores no list of its guests' games.
fn keeps_games(policy: Res<Policy>) -> bool {
    !policy.is_public
}

/// Keeps one entry for each round that has a result, and none for a round whose result is undone.
fn list_round(changed: On<ResultChanged>, mut commands: Commands) {
    let round = changed.0.clone();
    // A round from an older saved game was listed with no identity, so its moves stand for one.
    let key = match round.ended_at {
        Some(_) => format!("{}{}", entry::ID_MARK, round.id),
        None => round.moves.to_string(),
    };
    commands.queue(
        move |world: &mut World| match (round.result(), round.ended_at) {
            (None, _) => listing::withdraw(world, key),
            (Some(_), None) => listing::add(world, entry_of(&round).to_string()),
            (Some(_), Some(_)) => listing::replace(world, &entry_of(&round), key),
        },
    );
}

fn entry_of(round: &Round) -> Entry {
    let heading = Heading {
        time: round
            .ended_at
            .map_or(NO_DATE.into(), calendar::to_the_second),
        players: round.players(),
        result: round.status(),
        notes: Notes {
            began_from_position: round.origin != Origin::Played,
            invented: round.invented,
            is_fair_start: round.given > 0,
            forfeit: round.forfeit.map(|forfeit| forfeit.cause),
        },
    };
    Entry {
        heading,
        game: round.moves.clone(),
    }
}

impl Problem {
    fn describe(&self, words: &Words) -> String {
        match self.clone() {
            Self::Full => words.with("games-full", [("limit", MOST_GAMES.into())]),
            Self::NoSpaceFor(count, space) => words.with(
                "import-too-long",
                [
                    ("count", count.into()),
                    ("room", space.into()),
                    ("limit", MOST_GAMES.into()),
                ],
            ),
            Self::NotSaved(trouble) => words.trouble(&trouble),
            Self::Unreadable(name, fault) => words.trouble(&Trouble::left_alone(&name, fault)),
        }
    }
}

/// Returns the names to show. A person with no name is "You" against the computer, and otherwise
/// goes by their colour.
fn names(players: &[Sitter; 2], words: &Words) -> [String; 2] {
    let has_tea = players
        .iter()
        .any(|sitter| matches!(sitter, Sitter::Tea(_)));
    [0, 1].map(|side| match &players[side] {
        Sitter::Tea(tea) => tea.name(words),
        Sitter::Person(name) if let Some(animal) = Animal::named(name) => words.get(animal.message),
        Sitter::Person(name) if !name.is_empty() => name.clone(),
        Sitter::Person(_) if has_tea => words.get("you"),
        Sitter::Person(_) => words.colour(Player::ALL[side]),
    })
}
