//! A round is the one record of a game: who played it, how it began, its moves and their times,
//! and how it ended. The score, the runs, the ticks and My games are worked out from rounds.

use std::fmt;

use bevy::prelude::*;
use c4_engine::{Accepted, Game, Move, Played, Player, Refusal, Rules, Status};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Ending, Forfeit, GameEvent, Names, ResultChanged, RoundEnded, Scoring, Seats, Sitter};

/// A round's identity, which no round of any other window has. It is 0 until the round has a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundId(i64);

impl RoundId {
    /// Makes an identity by hashing text that tells the round from every other.
    pub fn of(distinction: &str) -> Self {
        let hash = Sha256::digest(distinction);
        Self(i64::from_le_bytes(std::array::from_fn(|index| hash[index])))
    }
}

impl fmt::Display for RoundId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// How a round began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The round's own players made every move, from the empty board or a fair start.
    #[default]
    Played,
    /// The players went on from a studied position, or a seat changed hands in mid-game.
    SetUp,
    /// The round came from a link or from pasted moves.
    Opened,
}

/// The fields are stored under their own names, so a change to them is a new format version.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub id: RoundId,
    pub origin: Origin,
    /// The round's rules and all its moves, including any that are undone and can be redone.
    #[serde(with = "c4_protocol::wire::moves")]
    pub moves: Game,
    /// This many of the first moves are a fair start. Neither player made them, and they stand.
    #[serde(default)]
    pub given: usize,
    /// This many of the first moves were invented to reach a position, so no review blames them.
    #[serde(default)]
    pub invented: usize,
    /// A forfeit is one more step after the last move, and can be undone by itself.
    pub forfeit: Option<Forfeit>,
    /// How many steps stand. The rest have been undone.
    pub steps: usize,
    /// How many steps stood when the next round began. Redo leads on to that round from there.
    pub left_at: usize,
    /// Rounds with the same number had the same people. It rises when a newcomer takes a seat.
    pub lineup: u32,
    pub names: Names,
    pub seats: Seats,
    /// Whether the second seat has Red.
    pub is_swapped: bool,
    /// The level at which the computer last moved. The house blend's level changes between rounds.
    pub tea_level: Option<u8>,
    /// The milliseconds that each move took, and then those spent since the last. The list is empty
    /// if the round is not timed.
    pub times: Vec<u32>,
    /// The milliseconds spent since the last undo or redo, while there is something to redo.
    pub retry_time: u32,
    /// Whether a person had a hint or a study, or took a move back and played on.
    pub had_help: bool,
    /// Whether the round has ever been played to its end here, even if that is now undone.
    pub has_ended: bool,
    /// The local time of the latest ending, in milliseconds. Older formats did not store it.
    pub ended_at: Option<i64>,
    pub scoring: Scoring,
    /// Whether another game pushed this unfinished one off the table. It is kept until it is resumed.
    pub is_waiting: bool,
}

impl Round {
    /// Returns the game without the moves that are undone.
    pub fn game(&self) -> Game {
        self.moves.first_moves(self.steps)
    }

    /// Returns the game as it stood before the players' first move.
    pub fn start(&self) -> Game {
        self.moves.first_moves(self.given)
    }

    /// Returns whether a step stands beyond the start.
    pub fn has_begun(&self) -> bool {
        self.steps > self.given
    }

    /// Returns whether the round has the classic rules, and no fair start.
    pub fn is_classic(&self) -> bool {
        self.moves.rules() == Rules::CLASSIC && self.given == 0
    }

    pub fn last_step(&self) -> usize {
        self.moves.moves().len() + usize::from(self.forfeit.is_some())
    }

    pub fn can_redo(&self) -> bool {
        self.steps < self.last_step()
    }

    /// Returns the forfeit, unless it is undone.
    pub fn standing_forfeit(&self) -> Option<Forfeit> {
        self.forfeit.filter(|_| !self.can_redo())
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.moves, self.forfeit).filter(|_| !self.can_redo())
    }

    /// Returns the ending of a round that was finished here. A game that was only opened has none.
    pub fn result(&self) -> Option<Ending> {
        self.ending().filter(|_| self.has_ended)
    }

    pub fn status(&self) -> Status {
        match self.ending() {
            Some(ending) => ending.winner().map_or(Status::Draw, Status::Won),
            None => Status::Turn(Player::ALL[self.steps % 2]),
        }
    }

    /// Returns the seat, 0 or 1, that plays a colour.
    pub fn seat(&self, player: Player) -> usize {
        usize::from((player == Player::Yellow) != self.is_swapped)
    }

    pub fn winning_seat(&self) -> Option<usize> {
        Some(self.seat(self.result()?.winner()?))
    }

    /// Returns who plays Red, and who plays Yellow.
    pub fn players(&self) -> [Sitter; 2] {
        Player::ALL.map(|player| match self.seat(player) {
            seat if self.seats.is_computer[seat] => Sitter::Tea(self.seats.strength),
            seat => Sitter::Person(self.names.typed()[seat].clone()),
        })
    }

    /// Returns whether a person has beaten the computer in a whole classic game with no help,
    /// which earns a tick and a place on a shop's house board.
    pub fn is_clean_win(&self) -> bool {
        let person = self.seats.challenger();
        person.is_some()
            && person == self.winning_seat()
            && self.origin == Origin::Played
            && self.is_classic()
            && !self.had_help
    }

    /// Returns whether a move that stands is a person's, or the computer plays itself.
    pub fn has_persons_move(&self) -> bool {
        let mut movers = (self.given..self.steps).map(|ply| Player::ALL[ply % 2]);
        let challenger = self.seats.challenger();
        movers.any(|mover| challenger.is_none_or(|seat| seat == self.seat(mover)))
    }

    /// Returns whether someone at this table has moved in the round, and it is unfinished.
    pub fn is_under_way(&self) -> bool {
        self.scoring != Scoring::Never && self.has_persons_move() && self.ending().is_none()
    }

    /// Gives this seat the colour that moves first, which is Yellow after a fair start's discs.
    pub(super) fn give_first_move(&mut self, seat: usize) {
        self.is_swapped = (seat + self.given) % 2 == 1;
    }

    /// Returns whether a game for two has just its first disc. A tea that answers that disc plays a
    /// whole game, as if it had been chosen at the start.
    pub fn is_after_first_disc(&self) -> bool {
        let is_for_two = self.origin == Origin::Played && self.seats.pairing().is_none();
        is_for_two && self.steps == 1 && self.ending().is_none()
    }

    /// Returns whether the round is being played against the clock.
    pub fn is_timed(&self) -> bool {
        !self.times.is_empty() && self.has_begun() && self.ending().is_none()
    }

    /// Returns whether two people play against the clock. The clock waits during a study or a plan,
    /// so either would give one of them the solver for free.
    pub fn is_race(&self) -> bool {
        self.is_timed() && self.seats.pairing().is_none()
    }

    /// Returns the milliseconds spent on each move that stands, and then on the move to come.
    pub fn times_so_far(&self) -> Vec<u32> {
        let mut times = self.times.clone();
        if self.can_redo() && !times.is_empty() {
            times.truncate(self.steps);
            times.push(self.retry_time);
        }
        times
    }

    /// Triggers the events that tell how the round's result differs from what it was `before`.
    pub fn report(&self, before: Option<&Self>, commands: &mut Commands) {
        let outcome = |round: &Self| round.result().zip(Some(round.moves.clone()));
        if outcome(self) != before.and_then(outcome) {
            commands.trigger(ResultChanged(self.clone()));
        }
        if let Some(ending) = self.result()
            && !before.is_some_and(|before| before.has_ended)
        {
            commands.trigger(GameEvent::Ended(ending));
            commands.trigger(RoundEnded(self.clone()));
        }
    }

    pub(super) fn play(&mut self, next: Move, now: i64) -> Result<Accepted, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        let mut game = self.game();
        let accepted = game.play(next)?;
        self.forget_undone();
        self.moves = game;
        self.times.extend(self.times.first().map(|_| 0));
        self.add_step(now);
        Ok(accepted)
    }

    pub(super) fn give_up(&mut self, forfeit: Forfeit, now: i64) {
        self.forget_undone();
        self.forfeit = Some(forfeit);
        self.add_step(now);
    }

    /// Undoes one step, and returns its move unless it was a forfeit.
    pub(super) fn undo(&mut self) -> Option<Played> {
        (self.steps, self.retry_time) = (self.steps - 1, 0);
        self.moves.history().get(self.steps).copied()
    }

    /// Redoes one step, and returns its move unless it was a forfeit.
    pub(super) fn redo(&mut self) -> Option<Accepted> {
        let (mut game, next) = (self.game(), self.moves.moves().nth(self.steps));
        (self.steps, self.retry_time) = (self.steps + 1, 0);
        game.play(next?).ok()
    }

    /// Starts the round's clock as if its latest moves had taken these times.
    pub(super) fn set_times(&mut self, latest: &[u32]) {
        self.times = vec![0; self.moves.moves().len() + 1];
        let standing = self.times.iter_mut().take(self.steps + 1);
        for (time, &spent) in standing.rev().zip(latest.iter().rev()) {
            *time = spent;
        }
    }

    pub(super) fn spend_time(&mut self, milliseconds: u32) {
        let is_retrying = self.can_redo();
        let running = self.times.last_mut().filter(|_| !is_retrying);
        let running = running.unwrap_or(&mut self.retry_time);
        *running = running.saturating_add(milliseconds);
    }

    pub(super) fn forget_undone(&mut self) {
        self.had_help |= self.can_redo();
        (self.moves, self.times) = (self.game(), self.times_so_far());
        (self.forfeit, self.retry_time) = (None, 0);
        self.invented = self.invented.min(self.steps);
    }

    fn add_step(&mut self, now: i64) {
        (self.steps, self.scoring, self.is_waiting) = (self.steps + 1, Scoring::Counts, false);
        if self.ending().is_some() {
            (self.has_ended, self.ended_at) = (true, Some(now));
        }
    }
}
