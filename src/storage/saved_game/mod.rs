//! The saved game. Loading replays each round by the rules, so no impossible board can get in.

mod older;

use serde::{Deserialize, Serialize};

pub use self::older::has_unlisted_games;
use super::{Fault, Format, Merge, file::version_of, parse_toml, to_toml};
use crate::game::{Checkpoint, Match, Names, Round};

const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    version: u32,
    names: Names,
    /// The index of the round on the table.
    round: usize,
    touched_at: i64,
    earlier: Vec<Checkpoint>,
    rounds: Vec<Round>,
}

impl SavedGame {
    fn of(own: &Match) -> Self {
        let (round, earlier, touched_at) = own.parts();
        let mut rounds = own.rounds().to_vec();
        // A running clock is stored in whole seconds, or every frame would write the file.
        for round in &mut rounds {
            for time in round
                .times
                .last_mut()
                .into_iter()
                .chain([&mut round.retry_time])
            {
                *time -= *time % 1000;
            }
        }
        Self {
            version: VERSION,
            names: own.names().clone(),
            round,
            touched_at,
            earlier: earlier.into(),
            rounds,
        }
    }

    fn resume(self) -> Result<Match, Fault> {
        let rounds = (self.rounds, self.round);
        Match::resume(self.names, rounds, self.earlier, self.touched_at)
            .ok_or_else(|| Fault::Other("`round` or `steps` lies past the saved moves".into()))
    }
}

impl Format for Match {
    fn parse(text: &str) -> Result<Self, Fault> {
        match version_of(text)? {
            Some(VERSION..) => parse_toml::<SavedGame>(text, VERSION)?.resume(),
            _ => older::parse(text)?.resume(),
        }
    }

    fn write(&self) -> String {
        to_toml(&SavedGame::of(self))
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, merge)
    }
}

/// Merges the names one by one. The rounds and their scores belong together, so they are one part.
fn merge(merge: &mut Merge<Match>) -> Result<(), Fault> {
    let [ours, before, theirs] = [&merge.ours, &merge.before, &merge.merged].map(SavedGame::of);
    let without_names = |saved: &SavedGame| {
        let mut rounds = saved.rounds.clone();
        rounds
            .iter_mut()
            .for_each(|round| round.names = Names::default());
        (rounds, saved.round, saved.earlier.clone())
    };
    let mut names = theirs.names.clone();
    for (seat, name) in ours.names.typed().iter().enumerate() {
        if *name != before.names.typed()[seat] {
            names.set(seat, name);
        }
    }
    let [we_played, they_played] =
        [&ours, &theirs].map(|saved| without_names(saved) != without_names(&before));
    // This window never saw the file's games, so the file is set aside and not overwritten.
    if we_played && they_played && merge.before.is_untouched() {
        return Err(Fault::Other("It holds another game".into()));
    }
    let latest = if we_played { ours } else { theirs };
    merge.merged = SavedGame { names, ..latest }.resume()?;
    Ok(())
}
