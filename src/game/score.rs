//! The score of the pair at the table. It is worked out from their rounds and never counted up, so
//! no undo or reload can score a game twice.

use serde::{Deserialize, Serialize};

use super::{Match, Round, Strength};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The wins are indexed by seat, not by colour.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// Whether a round's result is part of its pair's score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// Nobody has moved in the round here, or the score has been reset twice since it ended.
    #[default]
    Never,
    Counts,
    /// The latest reset took the result away, and can be undone.
    Reset,
}

/// The two who share a score: the same people, or the same person and the same tea.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub lineup: u32,
    computer: Option<([bool; 2], Strength)>,
}

/// The points that a pair has from rounds that are no longer kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub pair: Pair,
    pub scoring: Scoring,
    pub score: Score,
}

impl Score {
    pub fn plus(self, other: Self) -> Self {
        Self {
            wins: [0, 1].map(|seat| self.wins[seat].saturating_add(other.wins[seat])),
            draws: self.draws.saturating_add(other.draws),
        }
    }
}

impl Round {
    pub fn pair(&self) -> Pair {
        Pair {
            lineup: self.lineup,
            computer: self.seats.pairing(),
        }
    }

    pub fn points(&self) -> Score {
        let winner = self.winning_seat();
        Score {
            wins: [0, 1].map(|seat| (winner == Some(seat)).into()),
            draws: (self.result().is_some() && winner.is_none()).into(),
        }
    }
}

impl Match {
    pub fn score(&self) -> Score {
        self.points(Scoring::Counts)
    }

    pub fn can_bring_back_score(&self) -> bool {
        self.points(Scoring::Reset) != Score::default()
    }

    fn points(&self, scoring: Scoring) -> Score {
        let wanted = (self.round().pair(), scoring);
        let rounds = self.rounds.iter();
        let rounds = rounds.filter(|round| (round.pair(), round.scoring) == wanted);
        let earlier = self.earlier.iter();
        let earlier = earlier.filter(|point| (point.pair, point.scoring) == wanted);
        let points = rounds
            .map(Round::points)
            .chain(earlier.map(|point| point.score));
        points.fold(Score::default(), Score::plus)
    }

    pub(super) fn reset_score(&mut self) {
        if self.score() != Score::default() {
            self.rescore(Scoring::Reset, Scoring::Never);
            self.rescore(Scoring::Counts, Scoring::Reset);
        }
    }

    /// Changes how the present pair's results count. A result that is undone stays as it is.
    pub(super) fn rescore(&mut self, from: Scoring, to: Scoring) {
        let chosen = (self.round().pair(), from);
        for round in &mut self.rounds {
            if (round.pair(), round.scoring) == chosen && round.result().is_some() {
                round.scoring = to;
            }
        }
        for point in &mut self.earlier {
            if (point.pair, point.scoring) == chosen {
                point.scoring = to;
            }
        }
    }

    /// Keeps the points of a round that has been dropped, while its people have any round left.
    pub(super) fn keep_points(&mut self, round: &Round) {
        let (pair, scoring, mut score) = (round.pair(), round.scoring, round.points());
        let is_alike = |point: &mut Checkpoint| (point.pair, point.scoring) == (pair, scoring);
        for point in self.earlier.extract_if(.., is_alike) {
            score = score.plus(point.score);
        }
        self.earlier.push(Checkpoint {
            pair,
            scoring,
            score,
        });
        self.earlier.retain(|point| {
            let mut lineups = self.rounds.iter().map(|round| round.lineup);
            point.scoring != Scoring::Never
                && point.score != Score::default()
                && lineups.any(|lineup| lineup == point.pair.lineup)
        });
    }
}
