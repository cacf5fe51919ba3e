//! The page that shows wins, draws and losses for each pair of players.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use c4_engine::{Player, Status};

use super::{Heading, names, shown::List};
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

/// Tallies the games that were played from the empty board. Names that differ only in case are one
/// person's.
fn count(lines: &[String]) -> Vec<Tally> {
    let identity = |sitter: &Sitter| match sitter {
        // A person with no name sorts after one with a name, and before the teas.
        Sitter::Person(name) => (false, name.is_empty(), Sitter::Person(name.to_lowercase())),
        Sitter::Tea(_) => (true, true, sitter.clone()),
    };
    let headings = lines.iter().filter_map(|line| Some(Heading::read(line)?.0));
    let mut tallies = BTreeMap::new();
    for Heading {
        mut players,
        result,
        ..
    } in headings.filter(|heading| !heading.notes.began_from_position)
    {
        let is_swapped = identity(&players[0]) > identity(&players[1]);
        players.rotate_left(is_swapped.into());
        let tally = tallies
            .entry(players.each_ref().map(identity))
            .or_insert(Tally {
                pair: players,
                counts: [0; 3],
            });
        tally.counts[match result {
            Status::Won(winner) if (winner == Player::Red) != is_swapped => 0,
            Status::Won(_) => 2,
            _ => 1,
        }] += 1;
    }
    let mut tallies: Vec<_> = tallies.into_values().collect();
    tallies.sort_by_key(|tally| Reverse(tally.counts.iter().sum::<u32>()));
    tallies.truncate(MOST_SHOWN);
    tallies
}

fn page(tallies: &[Tally], words: &Words) -> Page {
    let rows = tallies.iter().map(|Tally { pair, counts }| {
        let [first, mut second] = names(pair, words);
        let picture: Picture = match &pair[1] {
            Sitter::Tea(tea) => tea.cup(Mood::Calm),
            Sitter::Person(_) => icons::USERS.into(),
        };
        // An unnamed person has had both colours against a named one, so no colour names them.
        if matches!(pair, [Sitter::Person(one), Sitter::Person(other)] if other.is_empty() && !one.is_empty()) {
            second = words.get("no-name");
        }
        let title = format!("{first} – {second}");
        let args = [
            ("first", first.into()),
            ("first-wins", counts[0].into()),
            ("second", second.into()),
            ("second-wins", counts[2].into()),
            ("draws", counts[1].into()),
        ];
        Row::Fact(picture, title, words.with("wins-of-each", args))
    });
    let note = Row::Text(words.get("record-note"));
    Page::new(words.get("record"), rows.chain([note]).collect())
}
