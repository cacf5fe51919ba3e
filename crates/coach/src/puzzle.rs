//! The shipped puzzles, which `c4 puzzles` finds.
//!
//! The file starts with its version. A line `grade N` opens each grade, and every other line is
//! a puzzle: the moves that lead to it, a space, and its solution.

use std::{ops::Range, sync::LazyLock};

use c4_engine::{Column, Game};

use crate::{Theme, reason::ending};

/// The grades that the daily puzzle comes from: neither trivial nor forbidding.
const DAILY_GRADES: [u8; 2] = [2, 4];
/// A prime above any count of puzzles, so that stepping by it visits each before any twice.
const DAILY_STRIDE: u64 = 1_000_429;

/// Each puzzle's grade and line.
static LINES: LazyLock<Vec<(u8, &str)>> = LazyLock::new(|| {
    let mut grade = 0;
    let lines = include_str!("../puzzles.txt").lines().skip(1);
    let puzzles = lines.filter_map(|line| match line.strip_prefix("grade ") {
        Some(number) => {
            grade = number.parse().ok()?;
            None
        }
        None => Some((grade, line)),
    });
    puzzles.collect()
});

/// A position where the player to move can force a win.
///
/// At each step but the last, exactly one move wins soonest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The game up to the puzzle.
    pub start: Game,
    /// Both sides' moves; the first and the last are the solver's. Another last move may win too.
    pub solution: Vec<Column>,
    /// From 1, first steps, to 5, very hard.
    pub grade: u8,
}

impl Puzzle {
    /// How many discs the solver plays.
    pub fn win_in(&self) -> u8 {
        self.solution.len().div_ceil(2) as u8
    }

    /// How the solution wins: at once, by a double threat, stacked threats, odd and even rows or
    /// zugzwang.
    pub fn theme(&self) -> Theme {
        let mut line = self.start.clone();
        for &column in &self.solution {
            _ = line.play(column);
        }
        ending(&line, self.start.discs().len()).map_or(Theme::BestPlay, |(theme, _)| theme)
    }

    /// How many puzzles there are.
    pub fn count() -> usize {
        LINES.len()
    }

    /// The puzzle at `index`. They are in order of grade, and then of difficulty.
    pub fn get(index: usize) -> Option<Self> {
        let &(grade, line) = LINES.get(index)?;
        let (start, solution) = line.split_once(' ')?;
        let column = |digit: char| Column::from_number(digit.to_digit(10)?.into()).ok();
        Some(Self {
            start: start.parse().ok()?,
            solution: solution.chars().map(column).collect::<Option<_>>()?,
            grade,
        })
    }

    /// The indices of the puzzles of `grade`; empty if there is no such grade.
    pub fn of_grade(grade: u8) -> Range<usize> {
        LINES.partition_point(|line| line.0 < grade)..LINES.partition_point(|line| line.0 <= grade)
    }

    /// The index of the puzzle for a date. It is of grade 2 to 4, and all of those come up before
    /// any does again.
    pub fn daily(days_since_1970: i64) -> usize {
        let [easiest, hardest] = DAILY_GRADES.map(Self::of_grade);
        let count = (hardest.end - easiest.start).max(1) as u64;
        let day = days_since_1970.rem_euclid(count as i64) as u64;
        easiest.start + (day * DAILY_STRIDE % count) as usize
    }
}
