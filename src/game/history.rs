//! The match's rounds as one line that Undo and Redo travel along, and how rounds join and leave it.

use super::{GameEvent, Match, Names, Origin, Round, RoundId, Scoring};

/// Older rounds leave only their points, so that a table left on for months does not grow.
const MOST_ROUNDS: usize = 10;
/// Waiting rounds are kept beside the others, up to this many.
const MOST_WAITING: usize = 100;

impl Match {
    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.rounds.len() || self.round().can_redo()
    }

    /// Returns the round that New game or an opened game has just replaced, until someone moves.
    pub fn replaced_round(&self) -> Option<&Round> {
        let (round, before) = (self.round(), self.rounds[..self.current].last()?);
        let is_only_opened =
            round.has_begun() && round.scoring == Scoring::Never && !round.has_ended;
        let was_cut_short = !round.has_persons_move() && before.ending().is_none();
        Some(before).filter(|before| before.has_begun() && (is_only_opened || was_cut_short))
    }

    /// Returns the waiting round to offer. A game that began at this table comes before an opened
    /// one, and none is offered in the middle of another that began here.
    pub fn waiting_round(&self) -> Option<&Round> {
        let is_busy = self.round().origin == Origin::Played && self.round().is_under_way();
        let waiting = self.rounds[..self.current].iter();
        let waiting = waiting.filter(|round| round.is_waiting && !is_busy);
        waiting.max_by_key(|round| round.origin == Origin::Played)
    }

    /// Puts a new round on the table, in place of any that were undone.
    pub(super) fn begin(&mut self, round: Round) -> GameEvent {
        let may_wait = round.origin != Origin::Played;
        self.begin_beside(round, may_wait)
    }

    /// Begins a round. If the round that it replaces `may_wait` and is under way, it is kept.
    pub(super) fn begin_beside(&mut self, round: Round, may_wait: bool) -> GameEvent {
        self.rounds.truncate(self.current + 1);
        self.leave(may_wait);
        // An empty board is not worth a step back, unless that step is to the old seats.
        self.rounds.pop_if(|left| {
            !left.has_begun() && (left.is_swapped, left.lineup) == (round.is_swapped, round.lineup)
        });
        self.names = round.names.clone();
        self.rounds.push(round);
        self.current = self.rounds.len() - 1;
        self.arrival()
    }

    /// Makes a kept round the latest, and puts it on the table.
    pub(super) fn return_to(&mut self, id: RoundId) -> Option<GameEvent> {
        let index = self.rounds[..self.current]
            .iter()
            .position(|round| round.id == id)?;
        self.rounds.truncate(self.current + 1);
        self.leave(true);
        let (lineup, mut round) = (self.round().lineup, self.rounds.remove(index));
        self.rounds
            .pop_if(|left| !left.is_waiting && left.result().is_none());
        round.is_waiting = false;
        self.rounds.push(round);
        self.enter(self.rounds.len() - 1, lineup);
        Some(GameEvent::Restored)
    }

    /// Undoes one step. At the start of a round, that step is back to the round before. Returns
    /// `None` if there is no such step.
    pub(super) fn undo(&mut self) -> Option<Vec<GameEvent>> {
        if self.round().has_begun() {
            let played = self.round_mut().undo();
            return Some(played.map(GameEvent::TakenBack).into_iter().collect());
        }
        self.step_to(self.current.checked_sub(1)?);
        Some(vec![GameEvent::Restored])
    }

    pub(super) fn redo(&mut self) -> Option<Vec<GameEvent>> {
        let round = self.round();
        if self.current + 1 < self.rounds.len() && round.steps >= round.left_at {
            self.step_to(self.current + 1);
            return Some(vec![self.arrival()]);
        }
        let accepted = round.can_redo().then(|| self.round_mut().redo())?;
        Some(accepted.map(GameEvent::Moved).into_iter().collect())
    }

    /// Drops the oldest rounds that are past the limits, and returns them.
    pub(super) fn retire_old_rounds(&mut self) -> Vec<Round> {
        let mut retired = Vec::new();
        for (is_waiting, most) in [(false, MOST_ROUNDS), (true, MOST_WAITING)] {
            let is_of_kind = |round: &&Round| round.is_waiting == is_waiting;
            while self.rounds.iter().filter(is_of_kind).count() > most
                && let Some(oldest) = self.rounds.iter().position(|round| is_of_kind(&round))
                && oldest < self.current
            {
                let round = self.rounds.remove(oldest);
                self.current -= 1;
                self.keep_points(&round);
                retired.push(round);
            }
        }
        retired
    }

    /// Takes in the rounds, the names and the score of a table that a closed window has left. The
    /// round that was touched last ends up on the board, and unfinished ones wait.
    pub(super) fn join(&mut self, mut other: Self) {
        let is_unnamed = |table: &Self| table.names == Names::default();
        let has_same_people = self.names == other.names || is_unnamed(self) || is_unnamed(&other);
        let (ours, theirs, unused) = (self.round().lineup, other.round().lineup, self.new_lineup());
        let rounds = other.rounds.iter_mut().map(|round| &mut round.lineup);
        for lineup in rounds.chain(other.earlier.iter_mut().map(|point| &mut point.pair.lineup)) {
            *lineup = match *lineup == theirs && has_same_people {
                true => ours,
                false => lineup.saturating_add(unused),
            };
        }
        if other.touched_at > self.touched_at || self.is_untouched() {
            std::mem::swap(self, &mut other);
        }
        if is_unnamed(self) {
            self.names = other.names.clone();
        }
        other.leave(true);
        // Two tables have the same round if a link has continued it in another window.
        for own in &mut self.rounds {
            let is_further = |round: &&Round| round.id == own.id && round.steps > own.steps;
            if let Some(further) = other.rounds.iter().find(is_further) {
                *own = further.clone();
            }
        }
        let is_new = |round: &Round| self.rounds.iter().all(|own| own.id != round.id);
        other
            .rounds
            .retain(|round| round.has_begun() && is_new(round));
        self.current += other.rounds.len();
        self.rounds.splice(..0, other.rounds);
        self.earlier.append(&mut other.earlier);
    }

    /// Returns a table with only this one's names and its current round.
    pub fn without_history(mut self) -> Self {
        self.rounds = vec![self.round().clone()];
        (self.current, self.earlier) = (0, Vec::new());
        self
    }

    pub(super) fn new_lineup(&self) -> u32 {
        let lineups = self.rounds.iter().map(|round| round.lineup);
        lineups.max().unwrap_or(0).saturating_add(1)
    }

    /// Notes where the current round is left. If it `may_wait` and is under way, it then waits.
    fn leave(&mut self, may_wait: bool) {
        self.record_names();
        let round = self.round_mut();
        (round.left_at, round.is_waiting) = (round.steps, may_wait && round.is_under_way());
    }

    fn step_to(&mut self, index: usize) {
        self.record_names();
        self.enter(index, self.round().lineup);
    }

    /// Puts a kept round on the table. Its names come with it if other people played it.
    fn enter(&mut self, index: usize, lineup_before: u32) {
        self.current = index;
        if self.round().lineup != lineup_before {
            self.names = self.round().names.clone();
        }
    }

    fn arrival(&self) -> GameEvent {
        match self.round().has_begun() {
            true => GameEvent::Opened,
            false => GameEvent::Started,
        }
    }
}
