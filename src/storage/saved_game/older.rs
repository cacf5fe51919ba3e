//! Migrates versions 1 to 3 of the saved game, in which the names, the seats and the score belonged
//! to the table and not to its rounds.

use c4_engine::Game;
use serde::Deserialize;

use super::{SavedGame, VERSION};
use crate::{
    game::{
        Cause, Checkpoint, Forfeit, Names, Origin, Round, RoundId, Score, Scoring, Seats, Strength,
    },
    storage::{Fault, parse_toml},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OlderGame {
    #[serde(rename = "version")]
    _version: u32,
    names: Names,
    computer: [bool; 2],
    /// The computer adapts if it has no level.
    level: Option<Strength>,
    help: [bool; 2],
    earlier_wins: [u32; 2],
    earlier_draws: u32,
    round: usize,
    played: usize,
    /// Whether the finished rounds are in My games, which came with version 3.
    #[serde(default)]
    listed: bool,
    rounds: Vec<OlderRound>,
}

/// Version 2 added `ended`, and version 3 the fields after it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OlderRound {
    #[serde(with = "c4_protocol::wire::moves")]
    moves: Game,
    swapped: bool,
    counts: bool,
    ended: Option<bool>,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    out_of_time: bool,
    /// Only a round that is not on the table has its own `computer` and `level`.
    computer: Option<[bool; 2]>,
    level: Option<Strength>,
}

/// Returns whether `text` is a saved game from before My games listed the finished rounds.
pub fn has_unlisted_games(text: &str) -> bool {
    parse_toml::<OlderGame>(text, 3).is_ok_and(|older| !older.listed)
}

pub(super) fn parse(text: &str) -> Result<SavedGame, Fault> {
    let older: OlderGame = parse_toml(text, 3)?;
    let on_table = older.rounds.get(older.round);
    if on_table.is_none_or(|round| older.played > round.moves.moves().len()) {
        return Err(Fault::Other(
            "`round` or `played` lies past the saved moves".into(),
        ));
    }
    let rounds = (0..older.rounds.len()).map(|index| migrate(&older, index, text));
    let mut rounds: Vec<_> = rounds.collect();
    // The table had one score, whoever had played for it. It stays with the pair at the table.
    let pair = rounds[older.round].pair();
    let (wins, draws) = (older.earlier_wins, older.earlier_draws);
    let mut score = Score { wins, draws };
    for round in &mut rounds {
        if round.pair() != pair && round.scoring == Scoring::Counts && round.result().is_some() {
            (score, round.scoring) = (score.plus(round.points()), Scoring::Never);
        }
    }
    Ok(SavedGame {
        version: VERSION,
        names: older.names,
        round: older.round,
        touched_at: 0,
        earlier: vec![Checkpoint {
            pair,
            scoring: Scoring::Counts,
            score,
        }],
        rounds,
    })
}

fn migrate(older: &OlderGame, index: usize, text: &str) -> Round {
    let round = &older.rounds[index];
    let (count, is_over) = (round.moves.moves().len(), round.moves.status().is_over());
    let forfeit = Forfeit::new(Cause::Time, round.moves.position().to_move());
    let forfeit = (round.out_of_time && !is_over).then_some(forfeit);
    let last_step = count + usize::from(forfeit.is_some());
    let steps = match index {
        _ if index > older.round => 0,
        _ if index == older.round && older.played < count => older.played,
        _ => last_step,
    };
    let (is_computer, level) = match round.computer {
        Some(computer) if index != older.round => (computer, round.level),
        _ => (older.computer, older.level),
    };
    let has_ended = round.ended.unwrap_or(round.counts && is_over);
    let was_opened = count > 0 && !round.counts && !has_ended;
    Round {
        id: RoundId::of(&format!("{index} {text}")),
        origin: if was_opened {
            Origin::Opened
        } else {
            Origin::Played
        },
        moves: round.moves.clone(),
        forfeit,
        steps,
        left_at: last_step,
        names: older.names.clone(),
        seats: Seats {
            is_computer,
            strength: level.unwrap_or(Strength::Adaptive),
            has_help: older.help,
        },
        is_swapped: round.swapped,
        had_help: round.helped,
        has_ended,
        scoring: if round.counts {
            Scoring::Counts
        } else {
            Scoring::Never
        },
        ..Round::default()
    }
}
