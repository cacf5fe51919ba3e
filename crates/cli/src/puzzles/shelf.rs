//! Collects the puzzles found so far, by grade.

use std::{cmp::Reverse, collections::HashSet, fmt};

use c4_engine::Position;

use super::proof::Proved;

/// Each number is the lowest difficulty of a grade.
const GRADES: [u32; 5] = [0, 4, 8, 13, 18];

/// The collected puzzles print as the file that `c4_coach::Puzzle` reads.
pub struct Shelf {
    grades: [Vec<Proved>; GRADES.len()],
    each: usize,
    /// This set holds every position of every solution, and its mirror image, to prevent repeats.
    used: HashSet<Position>,
}

impl Shelf {
    pub fn new(each: usize) -> Self {
        Self {
            grades: Default::default(),
            each,
            used: HashSet::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.grades.iter().all(|grade| grade.len() == self.each)
    }

    pub fn has_room_up_to(&self, difficulty: u32) -> bool {
        let mut grades = self.grades.iter().zip(GRADES);
        grades.any(|(grade, least)| least <= difficulty && grade.len() < self.each)
    }

    pub fn add_hardest(&mut self, mut found: Vec<Proved>) {
        found.sort_by_key(|puzzle| Reverse(puzzle.difficulty));
        let Some(puzzle) = found.into_iter().find(|puzzle| self.wants(puzzle)) else {
            return;
        };
        let both_ways = positions(&puzzle).flat_map(|position| [position, position.mirrored()]);
        self.used.extend(both_ways);
        let grade = &mut self.grades[grade_index(&puzzle)];
        grade.push(puzzle);
        grade.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.start.discs().len()));
    }

    /// Returns whether `puzzle` is new and its grade has space for it. No single difficulty may
    /// fill more than two thirds of a grade, so that the puzzles get harder within each grade.
    fn wants(&self, puzzle: &Proved) -> bool {
        let grade = &self.grades[grade_index(puzzle)];
        let alike = grade.iter().filter(|it| it.difficulty == puzzle.difficulty);
        grade.len() < self.each
            && 3 * alike.count() < 2 * self.each
            && positions(puzzle).all(|position| !self.used.contains(&position))
    }
}

fn grade_index(puzzle: &Proved) -> usize {
    GRADES.partition_point(|&least| least <= puzzle.difficulty) - 1
}

fn positions(puzzle: &Proved) -> impl Iterator<Item = Position> {
    let mut game = puzzle.finished.clone();
    let moves = game.discs().len() - puzzle.start.discs().len();
    (0..moves).map(move |_| {
        game.take_back();
        game.position()
    })
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "c4-puzzles 1")?;
        for (puzzles, grade) in self.grades.iter().zip(1..) {
            writeln!(f, "grade {grade}")?;
            for puzzle in puzzles {
                let moves = puzzle.finished.to_string();
                let (start, solution) = moves.split_at(puzzle.start.discs().len());
                writeln!(f, "{start} {solution}")?;
            }
        }
        Ok(())
    }
}
