//! A hint in two steps, in words and on the board: the discs that matter, and then the cell.

use c4_coach::{Reason, Theme};
use c4_engine::{Cell, Direction, Game, Move, Played, Player};

use crate::{
    table::{Mark, Panel},
    ui::Words,
};

pub struct Clue {
    played: Played,
    /// The discs of the fullest line through the cell that one player can still complete.
    discs: Vec<Cell>,
    owner: Player,
    is_own: bool,
    /// The tactic that `owner` is playing for, if the coach has named one.
    theme: Option<Theme>,
}

impl Clue {
    pub fn new(game: &Game, next: Move) -> Option<Self> {
        let (position, mover) = (game.position(), game.position().to_move());
        let played = game.check(mover, next).ok()?;
        let landing = played.cell().filter(|_| matches!(next, Move::Drop(_)));
        let through = |cell| Direction::ALL.map(|way| way.lines_through(cell, game.rules()));
        let lines = landing
            .into_iter()
            .flat_map(through)
            .flatten()
            .map(Vec::from);
        let clues = lines.filter_map(|mut discs| {
            discs.retain(|&cell| position.disc_at(cell).is_some());
            let owner = discs
                .first()
                .and_then(|&cell| position.disc_at(cell))
                .unwrap_or(mover);
            let is_open = discs
                .iter()
                .all(|&cell| position.disc_at(cell) == Some(owner));
            is_open.then_some(Self {
                played,
                discs,
                owner,
                is_own: owner == mover,
                theme: None,
            })
        });
        let alone = Self {
            played,
            discs: Vec::new(),
            owner: mover,
            is_own: true,
            theme: None,
        };
        clues.chain([alone]).max_by_key(Self::rank)
    }

    /// Returns a clue to an immediate win, or else to a three that must be blocked.
    pub fn urgent(game: &Game) -> Option<Self> {
        let wins = |next: Move| {
            let mut after = game.clone();
            after.play(next).is_ok() && after.position().winner() == Some(game.position().to_move())
        };
        // A win by a pop has no three to point at, and leaves nothing to block.
        if game
            .legal_moves()
            .any(|next| matches!(next, Move::Pop(_)) && wins(next))
        {
            return None;
        }
        let clues = game.legal_moves().filter_map(|next| Self::new(game, next));
        clues
            .filter(|clue| clue.discs.len() == 3)
            .max_by_key(Self::rank)
    }

    /// Makes the clue point at the discs of the coach's `reason`. The clue is unchanged if none of
    /// those discs is on the board yet.
    pub fn because(self, reason: &Reason, game: &Game) -> Self {
        let (position, owner) = (game.position(), reason.player);
        let discs: Vec<_> = reason
            .discs
            .iter()
            .copied()
            .filter(|&cell| position.disc_at(cell) == Some(owner))
            .collect();
        if discs.is_empty() {
            return self;
        }
        Self {
            discs,
            owner,
            is_own: owner == position.to_move(),
            theme: Some(reason.theme),
            ..self
        }
    }

    fn rank(&self) -> (usize, bool) {
        (self.discs.len(), self.is_own)
    }

    /// Marks the board, and returns the hint's words. The cell is revealed if `tells_cell` is set,
    /// or if there are no discs to point at first.
    pub fn show(&self, tells_cell: bool, words: &Words, panel: &mut Panel) -> String {
        let (subject, action) = match (self.discs.len(), self.is_own) {
            (_, true)
                if self
                    .theme
                    .is_some_and(|theme| theme != Theme::UnderOwnThreat) =>
            {
                ("hint-aim", "try")
            }
            _ if self.theme.is_some() => ("hint-beware", "try"),
            (3, true) => ("hint-own-three", "hint-finish"),
            (3, false) => ("hint-their-three", "hint-block"),
            (_, true) => ("hint-build", "try"),
            (_, false) => ("hint-hinder", "try"),
        };
        let has_discs = !self.discs.is_empty();
        let motif = self.theme.map_or(String::new(), |theme| words.motif(theme));
        let about = [
            ("disc", words.colour(self.owner).into()),
            ("motif", motif.into()),
        ];
        let subject = has_discs.then(|| words.with(subject, about));
        // The first step names no column, because a disc that matters may lie in a losing one.
        let pointer = if has_discs && !tells_cell {
            words.get("look-at-rings")
        } else {
            let cell = self.played.cell();
            panel.marks.extend(cell.map(|cell| (cell, Mark::Target)));
            words.about_move(action, self.played.into())
        };
        panel
            .marks
            .extend(self.discs.iter().map(|&cell| (cell, Mark::Matters)));
        let sentences: Vec<_> = subject.into_iter().chain([pointer]).collect();
        sentences.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use c4_coach::Puzzle;
    use c4_engine::Column;

    use super::*;
    use crate::settings::Language;

    #[test]
    fn no_hint_of_a_puzzle_or_a_lesson_names_a_wrong_column() {
        let words = Words::new(Language::ENGLISH);
        let puzzles = (0..Puzzle::count()).filter_map(Puzzle::get);
        let puzzles = puzzles.map(|puzzle| (puzzle.start, puzzle.solution));
        let lines = include_str!("../../assets/lessons.txt").lines();
        let lessons = lines
            .filter(|line| !line.starts_with('#'))
            .flat_map(|line| {
                let mut fields = line.split(' ').skip(1);
                let start: Game = fields.next().unwrap().parse().unwrap();
                let column = |digit: u8| Column::ALL[usize::from(digit - b'1')];
                fields
                    .map(move |answer| (start.clone(), Vec::from_iter(answer.bytes().map(column))))
            });
        for (mut game, solution) in puzzles.chain(lessons) {
            for column in solution {
                let clue = Clue::new(&game, column.into()).unwrap();
                let [first, second] = [false, true].map(|tells_cell| {
                    let text = clue.show(tells_cell, &words, &mut Panel::default());
                    String::from_iter(text.chars().filter(char::is_ascii_digit))
                });
                assert_eq!(second, column.to_string(), "{game}");
                assert!(first.is_empty() || first == second, "{game}");
                game.play(column).unwrap();
            }
        }
    }
}
