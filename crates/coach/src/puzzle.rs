//! Reads the shipped puzzles from `puzzles.txt`, which `c4 puzzles` writes.
//!
//! The file starts with its version. A line `grade N` opens each grade, and every other line is
//! a puzzle: the moves that lead to it, a space, and its solution.

use std::{ops::Range, sync::LazyLock};

use c4_engine::{Column, Game};

use crate::{Theme, reason::ending};

/// The daily puzzle comes from the grades between these two, inclusive.
const DAILY_GRADES: [u8; 2] = [2, 4];
/// The stride is a prime above any count of puzzles, so stepping by it visits every puzzle before
/// repeating one.
const DAILY_STRIDE: u64 = 1_000_429;

/// This list holds each puzzle's grade and its line of the file.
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

/// A puzzle is a position where the player to move can force a win.
///
/// At each step but the last, exactly one move wins soonest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// This game leads to the puzzle's position.
    pub start: Game,
    /// The solution has both sides' moves, and the winner plays the first and the last. Another
    /// last move may win too.
    pub solution: Vec<Column>,
    /// The grade runs from 1, for first steps, to 5, which is very hard.
    pub grade: u8,
}

impl Puzzle {
    /// Returns how many discs the winner plays in the solution.
    pub fn win_in(&self) -> u8 {
        self.solution.len().div_ceil(2) as u8
    }

    /// Returns how the solution wins: at once, by a double threat, by stacked threats, by odd and
    /// even rows, or by zugzwang.
    pub fn theme(&self) -> Theme {
        let mut line = self.start.clone();
        for &column in &self.solution {
            _ = line.play(column);
        }
        ending(&line, self.start.discs().len()).map_or(Theme::BestPlay, |(theme, _)| theme)
    }

    /// Returns how many puzzles there are.
    pub fn count() -> usize {
        LINES.len()
    }

    /// Returns the puzzle at `index`. The puzzles are in order of grade, and then of difficulty.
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

    /// Returns the indices of the puzzles of `grade`. The range is empty if there is no such grade.
    pub fn of_grade(grade: u8) -> Range<usize> {
        LINES.partition_point(|line| line.0 < grade)..LINES.partition_point(|line| line.0 <= grade)
    }

    /// Returns the index of a date's puzzle. Each day of the week has a seventh of grades 2 to 4,
    /// from the easiest on Monday to the hardest on Sunday, and goes through it before repeating.
    pub fn daily(days_since_1970: i64) -> usize {
        let [easiest, hardest] = DAILY_GRADES.map(Self::of_grade);
        let share = ((hardest.end - easiest.start) / 7).max(1);
        // The first of January 1970 was a Thursday.
        let weekday = (days_since_1970.rem_euclid(7) as usize + 3) % 7;
        let week = days_since_1970.div_euclid(7).rem_euclid(share as i64) as u64;
        easiest.start + weekday * share + (week * DAILY_STRIDE % share as u64) as usize
    }
}
