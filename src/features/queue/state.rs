//! Who waits, and the runs of wins. Both are keyed by the match's rounds, so an undo needs no code.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{Match, Round, RoundId, is_same_name},
    storage::{Merge, PlainToml, Version},
    ui::Words,
};

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Queue {
    version: Version<2>,
    pub is_on: bool,
    /// The names that wait behind each lineup of the match, the next to play first.
    #[serde(default)]
    places: Vec<(u32, String)>,
    /// The runs as they stood before `rounds`.
    runs: Runs,
    /// The kept rounds that have ended while the queue was on.
    #[serde(default)]
    pub rounds: Vec<RoundId>,
    /// Version 1 stored one list of names in place of `places`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<String>,
    /// Version 1 stored these runs while `runs` included the result on the table.
    runs_before: Option<Runs>,
}

/// The current and the longest winning streak, each as a name and a number of wins.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Runs {
    present: (String, u32),
    longest: (String, u32),
}

impl PlainToml for Queue {
    fn merge(merge: &mut Merge<Self>) {
        merge.value(|queue| &mut queue.version);
        merge.value(|queue| &mut queue.is_on);
        merge.list(|queue| &mut queue.places);
        merge.value(|queue| &mut queue.runs);
        merge.list(|queue| &mut queue.rounds);
        merge.list(|queue| &mut queue.waiting);
        merge.value(|queue| &mut queue.runs_before);
    }
}

/// Brings a version 1 file up to date, and lines the queue up behind a table that has joined.
pub fn resume(mut queue: ResMut<Queue>, own: Res<Match>) {
    let present = own.round().lineup;
    if let Some(&(latest, _)) = queue.places.iter().max_by_key(|(lineup, _)| lineup)
        && queue.waiting(&own).is_empty()
        && own.rounds().iter().any(|round| round.lineup != present)
    {
        let is_seated = |name| {
            own.names()
                .typed()
                .iter()
                .any(|own| is_same_name(own, name))
        };
        let places = queue.places.iter();
        let places = places.filter(|(lineup, name)| *lineup == latest && !is_seated(name));
        let names = places.map(|(_, name)| name.clone()).collect();
        queue.line_up(names, &own);
    }
    for name in std::mem::take(&mut queue.waiting) {
        queue.add(&name, &own);
    }
    if let Some(runs) = queue.runs_before.take() {
        (queue.runs, queue.rounds) = (runs, vec![own.round().id]);
    }
    queue.version = default();
}

impl Queue {
    /// Whether the queue applies to a round: it is switched on, and the computer has no seat.
    pub fn is_in_use(&self, round: &Round) -> bool {
        self.is_on && round.seats.pairing().is_none()
    }

    pub fn waiting(&self, own: &Match) -> Vec<&str> {
        let places = self.places.iter();
        let places = places.filter(|(lineup, _)| *lineup == own.round().lineup);
        places.map(|(_, name)| name.as_str()).collect()
    }

    /// Adds a name behind every kept lineup that lacks it, so that no undo loses a newcomer.
    pub fn add(&mut self, name: &str, own: &Match) {
        for round in own.rounds() {
            let is_present = round.lineup == own.round().lineup;
            let is_seated = round
                .names
                .typed()
                .iter()
                .any(|other| is_same_name(other, name));
            let place = (round.lineup, name.to_owned());
            if (is_present || !is_seated) && !self.places.contains(&place) {
                self.places.push(place);
            }
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.places.retain(|(_, other)| other != name);
    }

    /// Sets who waits behind the lineup that has just sat down, and forgets lineups that are gone.
    pub fn line_up(&mut self, names: Vec<String>, own: &Match) {
        let present = own.round().lineup;
        self.places.retain(|&(lineup, _)| {
            lineup != present && own.rounds().iter().any(|round| round.lineup == lineup)
        });
        self.places
            .extend(names.into_iter().map(|name| (present, name)));
    }

    /// Takes the result of a round that the match no longer keeps into the stored runs.
    pub fn retire(&mut self, round: &Round, words: &Words) {
        if let Some(place) = self.rounds.iter().position(|&id| id == round.id) {
            self.rounds.remove(place);
            self.runs = self.runs.clone().after(round, words);
        }
    }

    pub fn longest_run(&self, own: &Match, words: &Words) -> Option<String> {
        let rounds = own
            .rounds()
            .iter()
            .filter(|round| self.rounds.contains(&round.id));
        let runs = rounds.fold(self.runs.clone(), |runs, round| runs.after(round, words));
        let (name, count) = runs.longest;
        let args = [("name", name.into()), ("count", count.into())];
        (count > 0).then(|| words.with("longest-run", args))
    }
}

impl Runs {
    fn after(mut self, round: &Round, words: &Words) -> Self {
        if let Some(seat) = round
            .winning_seat()
            .filter(|_| round.seats.pairing().is_none())
        {
            let winner = words.name(&round.names, seat);
            let before = self.present.1 * u32::from(is_same_name(&self.present.0, &winner));
            self.present = (winner, before.saturating_add(1));
            if self.present.1 > self.longest.1 {
                self.longest = self.present.clone();
            }
        }
        self
    }
}
