//! The saved game. Loading replays it through the rules, so no impossible board can get in.

use c4_engine::Game;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Fault, Format, Merge, level_numbered, parse_toml, to_toml};
use crate::game::{History, Match, Names, Round, Score, Seats, Strength};

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    version: u32,
    names: [String; 2],
    computer: [bool; 2],
    /// The computer's fixed level. `None` means the adaptive opponent.
    level: Option<u8>,
    help: [bool; 2],
    earlier_wins: [u32; 2],
    earlier_draws: u32,
    round: usize,
    played: usize,
    /// Whether the finished rounds are in the list of games, which versions 1 and 2 did not have.
    #[serde(default)]
    listed: bool,
    rounds: Vec<SavedRound>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRound {
    moves: Spanned<String>,
    swapped: bool,
    counts: bool,
    /// Whether the ending has been reported. Version 1 did not store this field.
    ended: Option<bool>,
    /// Versions 1 and 2 stored neither `helped` nor `out_of_time`.
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    out_of_time: bool,
    /// `computer` and `level` are as in `SavedGame`, and are stored only for a round that is not on
    /// the table.
    computer: Option<[bool; 2]>,
    level: Option<u8>,
}

impl Format for Match {
    fn parse(text: &str) -> Result<Self, Fault> {
        parse(text)
    }

    fn write(&self) -> String {
        write(self)
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        Merge::run(self, before, text, merge)
    }
}

/// Merges the names one by one. The rounds and the seats belong together, so they are one part.
fn merge(merge: &mut Merge<Match>) -> Result<(), Fault> {
    let Merge {
        ours,
        before,
        merged,
    } = merge;
    let games = |own: &Match| {
        write(&Match::resume(
            own.history().clone(),
            own.seats(),
            Names::default(),
        ))
    };
    let mut names = merged.names.clone();
    for (person, name) in ours.names.typed().iter().enumerate() {
        if *name != before.names.typed()[person] {
            names.set(person, name);
        }
    }
    if games(ours) != games(before) {
        // This window never saw the file's games, so the file is set aside and not overwritten.
        if before.is_untouched() && games(merged) != games(before) {
            return Err(Fault::Other("It holds another game".into()));
        }
        *merged = ours.clone();
    }
    merged.names = names;
    Ok(())
}

fn level_of(strength: Strength) -> Option<u8> {
    match strength {
        Strength::Fixed(level) => Some(level.number()),
        Strength::Adaptive => None,
    }
}

fn strength_at(level: Option<u8>) -> Result<Strength, Fault> {
    level.map_or(Ok(Strength::Adaptive), |number| {
        level_numbered(number).map(Strength::Fixed)
    })
}

fn write(own: &Match) -> String {
    let (history, seats) = (own.history(), own.seats());
    let (rounds, round, earlier) = history.parts();
    let rounds = rounds.iter().map(|round| SavedRound {
        moves: Spanned::new(0..0, round.game.to_string()),
        swapped: round.is_swapped,
        counts: round.counts,
        ended: Some(round.has_ended),
        helped: round.had_help,
        out_of_time: round.is_out_of_time,
        computer: round.computer.map(|(seats, _)| seats),
        level: round.computer.and_then(|(_, strength)| level_of(strength)),
    });
    let saved = SavedGame {
        version: VERSION,
        names: own.names.typed().clone(),
        computer: seats.is_computer,
        level: level_of(seats.strength),
        help: seats.has_help,
        earlier_wins: earlier.wins,
        earlier_draws: earlier.draws,
        round,
        played: history.game().discs().len(),
        listed: !own.has_unlisted_games,
        rounds: rounds.collect(),
    };
    to_toml(&saved)
}

fn parse(text: &str) -> Result<Match, Fault> {
    let saved: SavedGame = parse_toml(text, VERSION)?;
    let rounds = saved.rounds.iter().map(|round| {
        let game = round.moves.get_ref().parse::<Game>();
        let game = game.map_err(|error| Fault::at(text, round.moves.span(), error.to_string()))?;
        Ok(Round {
            has_ended: round
                .ended
                .unwrap_or(round.counts && game.status().is_over()),
            game,
            is_swapped: round.swapped,
            counts: round.counts,
            had_help: round.helped,
            is_out_of_time: round.out_of_time,
            computer: round.computer.zip(Some(strength_at(round.level)?)),
        })
    });
    let earlier = Score {
        wins: saved.earlier_wins,
        draws: saved.earlier_draws,
    };
    let history = History::from_parts(
        rounds.collect::<Result<_, _>>()?,
        saved.round,
        saved.played,
        earlier,
    )
    .ok_or_else(|| Fault::Other("`round` or `played` lies past the saved moves".into()))?;
    let mut names = Names::default();
    for (person, name) in saved.names.iter().enumerate() {
        names.set(person, name);
    }
    let seats = Seats {
        is_computer: saved.computer,
        strength: strength_at(saved.level)?,
        has_help: saved.help,
    };
    let (rounds, ..) = history.parts();
    let has_finished = rounds.iter().any(|round| round.game.status().is_over());
    let mut own = Match::resume(history, seats, names);
    own.has_unlisted_games = has_finished && !saved.listed;
    Ok(own)
}
