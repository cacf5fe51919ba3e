//! The undo history of the last few games, and the score that is computed from it.

use c4_engine::{Column, Game, Player, Refusal, Status};

use super::{Ending, GameEvent, Scene, Strength};

/// The history keeps this many games. Older games leave only their points, so that memory use does
/// not grow on a table that is left on for months.
const MOST_ROUNDS: usize = 10;

/// One game of the match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    /// The game's moves, including any that have been undone and can be redone.
    pub game: Game,
    /// Whether the second person plays Red.
    pub is_swapped: bool,
    /// Whether the round counts for the score: it was played here, not just opened, since the score
    /// was last reset.
    pub counts: bool,
    /// Whether the round's ending has been reported. It is reported only once, even after an undo.
    pub has_ended: bool,
    /// Whether the round had a hint, an undo or a change of seats, or began from an opened
    /// position.
    pub had_help: bool,
    /// Whether the player to move after the round's last disc ran out of time.
    pub is_out_of_time: bool,
    /// Which seats the computer had in this round, and its strength. This is set only while another
    /// round is on the table.
    pub computer: Option<([bool; 2], Strength)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// The wins are indexed by person, not by colour.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Round {
    /// Returns the loss on time, if any. `game` is this round without its undone moves, so undoing
    /// a move also undoes the loss.
    fn forfeit(&self, game: &Game) -> Option<Ending> {
        let is_lost = self.is_out_of_time && *game == self.game && !game.status().is_over();
        is_lost.then(|| Ending::OutOfTime(game.position().to_move()))
    }

    fn status(&self, game: &Game) -> Status {
        let winner = self.forfeit(game).and_then(Ending::winner);
        winner.map_or(game.status(), Status::Won)
    }

    /// Returns which person, 0 or 1, plays a colour.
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
    /// The rounds, oldest first. There is always at least one.
    rounds: Vec<Round>,
    current: usize,
    /// The current round's game, without its undone moves.
    game: Game,
    /// The points of rounds that are no longer kept.
    earlier: Score,
    /// The points that the last reset took away.
    wiped: Score,
    /// Whether the last move is new, rather than redone or repeated from a round that has ended.
    pub is_new_move: bool,
}

impl Default for History {
    fn default() -> Self {
        Self {
            rounds: vec![Round::default()],
            current: 0,
            game: Game::new(),
            earlier: Score::default(),
            wiped: Score::default(),
            is_new_move: false,
        }
    }
}

impl History {
    /// Builds a history that stands `played` moves into round `current`, if there is such a place.
    pub fn from_parts(
        rounds: Vec<Round>,
        current: usize,
        played: usize,
        earlier: Score,
    ) -> Option<Self> {
        let game = rounds.get(current)?.game.first_moves(played);
        (game.discs().len() == played).then_some(Self {
            rounds,
            current,
            game,
            earlier,
            wiped: Score::default(),
            is_new_move: false,
        })
    }

    /// Returns the rounds, the index of the current one, and the points from before them.
    pub fn parts(&self) -> (&[Round], usize, Score) {
        (&self.rounds, self.current, self.earlier)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.current]
    }

    pub fn forfeit(&self) -> Option<Ending> {
        self.round().forfeit(&self.game)
    }

    /// Returns the current round's status. Unlike `Game::status`, it accounts for a loss on time.
    pub fn status(&self) -> Status {
        self.round().status(&self.game)
    }

    /// Computes the score from the rounds, so that no undo or reload can count a win twice.
    pub fn score(&self) -> Score {
        let before = self.rounds[..self.current].iter();
        let score = before.fold(self.earlier, |score, round| {
            score.with(round, round.status(&round.game))
        });
        score.with(self.round(), self.status())
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.rounds.len() || self.game != self.round().game
    }

    pub fn has_wiped_score(&self) -> bool {
        self.wiped != Score::default()
    }

    /// Returns the status of the game that the current one replaced, if that game had any discs.
    pub fn earlier_status(&self) -> Option<Status> {
        let before = self.rounds[..self.current].last()?;
        (!before.game.discs().is_empty()).then(|| before.status(&before.game))
    }

    pub(super) fn round_mut(&mut self, index: usize) -> &mut Round {
        &mut self.rounds[index]
    }

    pub(super) fn note_help(&mut self) {
        self.rounds[self.current].had_help = true;
    }

    pub(super) fn is_unplayed_rematch(&self) -> bool {
        let before = self.rounds[..self.current].last();
        self.game.discs().is_empty()
            && before.is_some_and(|round| round.is_swapped != self.round().is_swapped)
    }

    pub(super) fn play(&mut self, column: Column) -> Vec<GameEvent> {
        if self.forfeit().is_some() {
            return vec![GameEvent::Refused(Refusal::GameOver)];
        }
        let accepted = match self.game.play(column) {
            Ok(accepted) => accepted,
            Err(refusal) => return vec![GameEvent::Refused(refusal)],
        };
        self.is_new_move =
            !self.round().game.discs().starts_with(self.game.discs()) || !self.round().has_ended;
        self.forget_undone();
        let round = &mut self.rounds[self.current];
        let ending = Scene::to_watch(self.game.clone()).ending();
        let news = ending.filter(|_| !round.has_ended).map(GameEvent::Ended);
        (round.counts, round.is_out_of_time) = (true, false);
        round.has_ended |= ending.is_some();
        [GameEvent::Dropped(accepted)]
            .into_iter()
            .chain(news)
            .collect()
    }

    pub(super) fn run_out_of_time(&mut self) -> Option<GameEvent> {
        self.forget_undone();
        let round = &mut self.rounds[self.current];
        (round.counts, round.is_out_of_time) = (true, true);
        let is_news = !std::mem::replace(&mut round.has_ended, true);
        self.forfeit().filter(|_| is_news).map(GameEvent::Ended)
    }

    pub(super) fn begin(&mut self, game: Game, swap_seats: bool) -> GameEvent {
        let is_empty = game.discs().is_empty();
        if game != self.game || swap_seats || self.round().had_help {
            self.forget_undone();
            let is_swapped = self.round().is_swapped != swap_seats;
            // An empty round is dropped from the history, unless undo needs it to swap seats back.
            if self.game.discs().is_empty() && !swap_seats {
                self.rounds.pop();
            }
            self.game = game.clone();
            self.rounds.push(Round {
                game,
                is_swapped,
                had_help: !is_empty,
                ..Round::default()
            });
            while self.rounds.len() > MOST_ROUNDS {
                let oldest = self.rounds.remove(0);
                self.earlier = self.earlier.with(&oldest, oldest.status(&oldest.game));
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
            self.note_help();
            return Some(GameEvent::TakenBack(disc));
        }
        self.step_back()
    }

    /// Goes back to the end of the previous game.
    pub(super) fn step_back(&mut self) -> Option<GameEvent> {
        self.current = self.current.checked_sub(1)?;
        self.game = self.round().game.clone();
        Some(GameEvent::Restored)
    }

    pub(super) fn redo(&mut self) -> Option<GameEvent> {
        self.is_new_move = false;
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
        if self.score() != Score::default() {
            self.wiped = self.score();
        }
        self.earlier = Score::default();
        // A result that has been undone keeps counting, so that it scores if it is redone.
        let scored = self.current + usize::from(self.status().is_over());
        for round in &mut self.rounds[..scored] {
            round.counts = false;
        }
    }

    pub(super) fn bring_back_score(&mut self) {
        let Score { wins, draws } = std::mem::take(&mut self.wiped);
        self.earlier = Score {
            wins: [0, 1].map(|person| self.earlier.wins[person].saturating_add(wins[person])),
            draws: self.earlier.draws.saturating_add(draws),
        };
    }

    fn forget_undone(&mut self) {
        self.rounds.truncate(self.current + 1);
        let round = &mut self.rounds[self.current];
        round.is_out_of_time &= round.game == self.game;
        round.game = self.game.clone();
    }
}
