//! My games: every game that was finished here, to study, count, export and import.

mod entry;
mod export;
mod import;
mod list;
mod listing;
mod record;
mod store;
mod transfer;

use bevy::prelude::*;
use c4_engine::Player;

use self::{
    entry::{Entry, Heading, NO_DATE},
    store::{MOST_GAMES, Problem},
};
use crate::{
    game::{Activity, Board, Ending, GameEvent, Match, Scene, Sitter},
    host::{Platform, calendar},
    settings::Policy,
    storage::{Load, Trouble},
    ui::Words,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, listing::plugin, transfer::plugin))
        .add_observer(
            keep_match_game
                .run_if(keeps_games)
                .run_if(in_state(Activity::MATCH)),
        )
        .add_observer(
            keep_other_game
                .run_if(keeps_games)
                .run_if(not(in_state(Activity::MATCH))),
        )
        .add_systems(Startup, keep_earlier_games.run_if(keeps_games).after(Load));
}

/// A run condition that is false on a public table, which stores no list of its guests' games.
fn keeps_games(policy: Res<Policy>) -> bool {
    !policy.is_public
}

/// Lists the match's game when it ends. Unlike the score, the list also records a second ending
/// that was reached by undoing the first.
fn keep_match_game(
    event: On<GameEvent>,
    own: Res<Match>,
    board: Res<Board>,
    platform: Res<Platform>,
    mut commands: Commands,
) {
    let is_new_ending = match *event {
        GameEvent::Dropped(last) => last.status.is_over() && own.history().is_new_move,
        other => matches!(other, GameEvent::Ended(Ending::OutOfTime(_))),
    };
    if is_new_ending {
        keep(board.shown(), &platform, &mut commands);
    }
}

fn keep_other_game(
    event: On<GameEvent>,
    board: Res<Board>,
    platform: Res<Platform>,
    mut commands: Commands,
) {
    if matches!(*event, GameEvent::Ended(_)) {
        keep(board.shown(), &platform, &mut commands);
    }
}

fn keep(scene: &Scene, platform: &Platform, commands: &mut Commands) {
    let Some(players) = scene.players.clone() else {
        return;
    };
    let heading = Heading {
        time: calendar::now_to_the_second(platform),
        players,
        result: scene.status(),
    };
    let entry = Entry {
        heading,
        game: scene.game.clone(),
    };
    commands.queue(move |world: &mut World| listing::add(world, entry.to_string()));
}

/// Lists the finished games of a match that was saved before the list of games existed.
fn keep_earlier_games(mut own: ResMut<Match>, platform: Res<Platform>) {
    let (rounds, ..) = own.history().parts();
    let finished = rounds
        .iter()
        .filter(|round| own.has_unlisted_games && round.game.status().is_over());
    let lines = finished.map(|round| {
        let heading = Heading {
            time: NO_DATE.into(),
            players: own.players(round),
            result: round.game.status(),
        };
        Entry {
            heading,
            game: round.game.clone(),
        }
        .to_string()
    });
    let lines: Vec<_> = lines.filter(|line| !store::has(&platform, line)).collect();
    if own.has_unlisted_games && store::add(&platform, &lines).is_ok() {
        own.has_unlisted_games = false;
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
            Self::NotSaved(cause) => words.trouble(&Trouble::NotSaved(cause)),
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
        Sitter::Person(name) if !name.is_empty() => name.clone(),
        Sitter::Person(_) if has_tea => words.get("you"),
        Sitter::Person(_) => words.colour(Player::ALL[side]),
    })
}
