//! The page that shows wins, draws and losses for each pair of players.

use bevy::prelude::*;
use c4_engine::{Player, Status};

use super::{Heading, list::List, names};
use crate::{
    game::Sitter,
    ui::{
        Button, Mood, Picture, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

/// The page shows this many pairs, choosing those who have played most.
const MOST_SHOWN: usize = 30;

struct Tally {
    pair: [Sitter; 2],
    /// The first player's wins, the draws, and the second player's wins.
    counts: [u32; 3],
}

pub fn button(words: &Words) -> Button {
    let open = |world: &mut World| {
        let tallies = count(&world.resource::<List>().lines);
        world
            .resource_mut::<Sheets>()
            .open("record", move |world| page(&tallies, world.resource()));
    };
    Button::new("record", words, open)
        .picture(icons::CHART_COLUMN)
        .leading_on()
}

fn count(lines: &[String]) -> Vec<Tally> {
    let mut games: Vec<_> = lines
        .iter()
        .filter_map(|line| {
            let Heading {
                mut players,
                result,
                ..
            } = Heading::read(line)?.0;
            let is_swapped = players[0] > players[1];
            players.sort();
            Some((
                players,
                match result {
                    Status::Won(winner) if (winner == Player::Red) != is_swapped => 0,
                    Status::Won(_) => 2,
                    _ => 1,
                },
            ))
        })
        .collect();
    games.sort();
    let mut pairs: Vec<_> = games.chunk_by(|a, b| a.0 == b.0).collect();
    pairs.sort_by_key(|games| std::cmp::Reverse(games.len()));
    let tallies = pairs.into_iter().take(MOST_SHOWN).map(|games| Tally {
        pair: games[0].0.clone(),
        counts: [0, 1, 2].map(|kind| games.iter().filter(|game| game.1 == kind).count() as u32),
    });
    tallies.collect()
}

fn page(tallies: &[Tally], words: &Words) -> Page {
    let rows = tallies.iter().map(
        |Tally {
             pair,
             counts: [won, drawn, lost],
         }| {
            let picture: Picture = match pair[1] {
                Sitter::Tea(tea) => tea.cup(Mood::Calm),
                Sitter::Person(_) => icons::USERS.into(),
            };
            let counts = [
                ("won", won.into()),
                ("drawn", drawn.into()),
                ("lost", lost.into()),
            ];
            Row::Fact(
                picture,
                names(pair, words).join(" – "),
                words.with("won-drawn-lost", counts),
            )
        },
    );
    Page::new(words.get("record"), rows.collect())
}
