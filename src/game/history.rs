//! The last few games as one line of steps, and the score that follows from them.

use c4_engine::{Column, Game, Player, Status};

use super::GameEvent;

/// Older games leave only their points, so that a table left on for months does not grow.
const MOST_ROUNDS: usize = 10;

pub fn first_moves(game: &Game, count: usize) -> Game {
    let mut game = game.clone();
    while game.discs().len() > count {
        game.take_back();
    }
    game
}

/// One game of the match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    /// With any moves that have been undone and can be redone.
    pub game: Game,
    /// The second person has Red.
    pub is_swapped: bool,
    /// It was played here, not just opened, since the score was last reset.
    pub counts: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// By person, not by colour.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Round {
    /// Which person, 0 or 1, plays a colour.
    pub fn person(&self, player: Player) -> usize {
        usize::from((player == Player::Yellow) != self.is_swapped)
    }
}

impl Score {
    fn with(mut self, round: &Round, status: Status) -> Self {
        let tally = match status {
            Status::Won(winner) if round.counts => &mut self.wins[round.person(winner)],
            Status::Draw if round.counts => &mut self.draws,
            _ => return self,
        };
        *tally = tally.saturating_add(1);
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    /// Oldest first, and never empty.
    rounds: Vec<Round>,
    current: usize,
    /// The current round, as far as it has not been undone.
    game: Game,
    /// The points of rounds that are no longer kept.
    earlier: Score,
}

impl Default for History {
    fn default() -> Self {
        Self {
            rounds: vec![Round::default()],
            current: 0,
            game: Game::new(),
            earlier: Score::default(),
        }
    }
}

impl History {
    /// Standing `played` moves into round `current`, if there is such a place.
    pub fn from_parts(
        rounds: Vec<Round>,
        current: usize,
        played: usize,
        earlier: Score,
    ) -> Option<Self> {
        let game = first_moves(&rounds.get(current)?.game, played);
        (game.discs().len() == played).then_some(Self {
            rounds,
            current,
            game,
            earlier,
        })
    }

    /// The rounds, the index of the current one, and the points from before them.
    pub fn parts(&self) -> (&[Round], usize, Score) {
        (&self.rounds, self.current, self.earlier)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    /// Worked out, never stored, so no undo or reload can count a win twice.
    pub fn score(&self) -> Score {
        let before = self.rounds[..self.current].iter();
        let score = before.fold(self.earlier, |score, round| {
            score.with(round, round.game.status())
        });
        score.with(self.round(), self.game.status())
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.rounds.len() || self.game != self.round().game
    }

    pub(super) fn play(&mut self, column: Column) -> GameEvent {
        let answer = self.game.play(column);
        if answer.is_ok() {
            self.forget_undone();
            self.rounds[self.current].counts = true;
        }
        answer.map_or_else(GameEvent::Refused, GameEvent::Dropped)
    }

    pub(super) fn begin(&mut self, game: Game, swap_seats: bool) -> GameEvent {
        let is_empty = game.discs().is_empty();
        if game != self.game || swap_seats {
            self.forget_undone();
            let is_swapped = self.round().is_swapped != swap_seats;
            // An empty board is not worth a step back, unless the step is to the old seats.
            if self.game.discs().is_empty() && !swap_seats {
                self.rounds.pop();
            }
            self.game = game.clone();
            self.rounds.push(Round {
                game,
                is_swapped,
                counts: false,
            });
            while self.rounds.len() > MOST_ROUNDS {
                let oldest = self.rounds.remove(0);
                self.earlier = self.earlier.with(&oldest, oldest.game.status());
            }
            self.current = self.rounds.len() - 1;
        }
        if is_empty {
            GameEvent::Started
        } else {
            GameEvent::Opened
        }
    }

    pub(super) fn undo(&mut self) -> Option<GameEvent> {
        if let Some(disc) = self.game.take_back() {
            return Some(GameEvent::TakenBack(disc));
        }
        self.current = self.current.checked_sub(1)?;
        self.game = self.round().game.clone();
        Some(GameEvent::Restored)
    }

    pub(super) fn redo(&mut self) -> Option<GameEvent> {
        if let Some(&disc) = self.round().game.discs().get(self.game.discs().len()) {
            return self
                .game
                .play(disc.cell.column)
                .ok()
                .map(GameEvent::Dropped);
        }
        self.rounds.get(self.current + 1)?;
        self.current += 1;
        self.game = Game::new();
        Some(GameEvent::Started)
    }

    pub(super) fn reset_score(&mut self) {
        self.earlier = Score::default();
        // A result that lies ahead, undone, is still to be scored.
        let scored = self.current + usize::from(self.game.status().is_over());
        for round in &mut self.rounds[..scored] {
            round.counts = false;
        }
    }

    fn forget_undone(&mut self) {
        self.rounds.truncate(self.current + 1);
        self.rounds[self.current].game = self.game.clone();
    }
}
