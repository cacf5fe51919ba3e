//! Opens the game, the puzzle or the tea that the game was started with.

use bevy::prelude::*;

use crate::{
    game::{Activity, Intent, Match, MatchRequest, Origin},
    host::{
        Launch,
        links::{self, Destination},
    },
    shared::Registry,
    storage::Stored,
    ui::{
        Words,
        sheets::{Page, Row, Sheets},
    },
};

pub fn open_launch_moves(
    (launch, registry): (Res<Launch>, Res<Registry>),
    (own, stored): (Res<Match>, Res<Stored<Match>>),
    mut sheets: ResMut<Sheets>,
    mut commands: Commands,
) {
    let goes_on = launch.is_reload && !launch.is_return && stored.was_found;
    match launch
        .moves
        .as_deref()
        .filter(|_| !goes_on)
        .map(links::read_moves)
    {
        None => {}
        Some(Ok(game)) if !registry.admits(game.rules()) => {
            sheets.tell("bad-game", |words| words.get("only-classic"))
        }
        Some(Ok(game)) => {
            let mut rounds = own.rounds().iter().filter(|_| launch.is_return);
            let is_opened = |origin| origin == Origin::Opened;
            match rounds.rfind(|round| is_opened(round.origin) && round.moves.continues(&game)) {
                Some(round) => {
                    commands.queue(Activity::go_home);
                    commands.trigger(MatchRequest::ReturnTo(round.id));
                }
                None => commands.trigger(Intent::Open(game)),
            }
        }
        Some(Err(error)) => sheets.open("bad-game", move |world| {
            let words = world.resource::<Words>();
            let new_game =
                Sheets::closer("new-game", words, |world| world.trigger(Intent::NewGame));
            let rows = vec![
                Row::Text(words.read_error(error)),
                Row::buttons([new_game.primary()]),
            ];
            Page::new(words.get("bad-game"), rows)
        }),
    }
}

/// A tab that comes back, by a reload or its history, goes on from what it has stored.
pub fn follow_launch_link(launch: Res<Launch>, mut commands: Commands) {
    if let Some(destination) = Destination::in_text(&launch.address).filter(|_| !launch.is_reload) {
        commands.trigger(destination);
    }
}
