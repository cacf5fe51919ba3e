//! How each day's puzzle went. The streaks are worked out from the days, so a wrong date on the
//! clock spoils nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// An older file's streak becomes at most this many days, which keeps the file within its limit.
const LONGEST_OLD_STREAK: u32 = 10_000;

/// The key is the day, counted from 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(i64, Daily)>", into = "Vec<(i64, Daily)>")]
pub struct Diary(BTreeMap<i64, Daily>);

/// The record of one day. A merge keeps the greater of two records of the same day.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub outcome: Outcome,
    /// Each of the player's moves has the worst that happened at it.
    pub moves: Vec<Grade>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    #[default]
    Unsolved,
    /// The puzzle was opened after its day, so it is no part of a streak.
    Late,
    OnTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Right,
    Hinted,
    Wrong,
}

impl From<Vec<(i64, Daily)>> for Diary {
    fn from(days: Vec<(i64, Daily)>) -> Self {
        Self(days.into_iter().collect())
    }
}

impl From<Diary> for Vec<(i64, Daily)> {
    fn from(diary: Diary) -> Self {
        diary.0.into_iter().collect()
    }
}

impl Daily {
    pub fn is_solved(&self) -> bool {
        self.outcome != Outcome::Unsolved
    }
}

impl Diary {
    /// Returns the days of a streak that ended on `last`, which is all that older files stored.
    pub fn of_streak(last: i64, length: u32) -> Self {
        let daily = Daily {
            outcome: Outcome::OnTime,
            moves: Vec::new(),
        };
        let days = (0..length.min(LONGEST_OLD_STREAK)).map(|ago| last.saturating_sub(ago.into()));
        Self(days.map(|day| (day, daily.clone())).collect())
    }

    pub fn on(&self, day: i64) -> Daily {
        self.0.get(&day).cloned().unwrap_or_default()
    }

    pub fn has_solved_any(&self) -> bool {
        self.0.values().any(Daily::is_solved)
    }

    pub fn set(&mut self, day: i64, daily: Daily) {
        self.0.insert(day, daily);
    }

    pub fn absorb(&mut self, other: &Self) {
        for (&day, theirs) in &other.0 {
            self.set(day, self.on(day).max(theirs.clone()));
        }
    }

    /// Counts the days in a row that were solved on time, up to today or yesterday.
    pub fn streak(&self, today: i64) -> usize {
        let is_kept = |day: &i64| {
            self.0
                .get(day)
                .is_some_and(|one| one.outcome == Outcome::OnTime)
        };
        let earlier = (i64::MIN..today).rev().take_while(is_kept);
        earlier.count() + usize::from(is_kept(&today))
    }

    pub fn best_streak(&self) -> usize {
        let kept = self
            .0
            .iter()
            .filter(|(_, one)| one.outcome == Outcome::OnTime);
        let kept: Vec<_> = kept.map(|(&day, _)| day).collect();
        let streaks = kept.chunk_by(|day, next| day + 1 == *next);
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }
}
