//! What each [`Intent`] of a player, and each request of a feature, does to the match.

use bevy::prelude::*;
use c4_coach::Level;
use c4_engine::{Game, Move, Player, Refusal, Rules, Status};

use super::{
    Cause, Forfeit, GameEvent, Intent, Match, Origin, Round, RoundId, Scoring, Seats, Sitter,
};

/// A link continues a game that was played here only if it adds at most a move and its reply. A
/// longer one is another game that happens to begin alike.
const LONGEST_REPLY: usize = 2;

/// What features ask of the match, beside the player's [`Intent`]s.
#[derive(Event, Clone)]
pub enum MatchRequest {
    /// The move is ignored unless the match is still at the revision that it was chosen for.
    ComputersMove {
        chosen: Move,
        level: Level,
        revision: u64,
    },
    Rename {
        seat: usize,
        name: String,
    },
    /// Changes the seats of the round on the table.
    ChangeSeats(Seats),
    /// Starts a round with these seats, in which the seat `first` has Red.
    Start {
        seats: Seats,
        first: usize,
    },
    /// Starts a classic round as `Start` does. A link has asked for it, so a round under way waits.
    StartBeside {
        seats: Seats,
        first: usize,
    },
    /// Starts a round by these rules, for whoever is seated.
    StartBy(Rules),
    /// Starts a round from a fair start, with other discs than the last.
    StartFairly,
    /// Gives a seat and the first move of a new round to someone else.
    SeatNewcomer {
        seat: usize,
        name: String,
    },
    /// Starts a round from a studied position, with that game's Red and Yellow if they are known.
    PlayOn(Game, Option<[Sitter; 2]>),
    /// Puts a kept round back on the table.
    ReturnTo(RoundId),
    /// Takes in the match that a closed window has left.
    Join(Box<Match>),
    /// Says that these first moves of the round were invented to reach a position.
    NoteInvented(Game),
    NoteHelp,
    /// Starts the round's clock, as if its latest moves had taken these milliseconds.
    StartClock(Vec<u32>),
    /// Makes every round untimed.
    StopClocks,
    SpendTime(u32),
    /// Ends the round as a loss on time for the player to move.
    OutOfTime,
    /// Undoes [`Intent::ResetScore`].
    BringBackScore,
}

impl Match {
    pub(super) fn follow(&mut self, intent: &Intent, now: i64) -> Vec<GameEvent> {
        match intent {
            Intent::Drop(column) => return vec![self.play_for_person(Move::Drop(*column), now)],
            Intent::Pop(column) => return vec![self.play_for_person(Move::Pop(*column), now)],
            Intent::TakeDraw => return vec![self.play_for_person(Move::Draw, now)],
            Intent::NewGame if self.round().given > 0 => {
                return self.grant(&MatchRequest::StartFairly, now);
            }
            Intent::NewGame => return vec![self.begin(self.next_round())],
            // The second of two people who both press Rematch must not swap the colours back.
            Intent::Rematch if self.is_unplayed_rematch() => {}
            Intent::Rematch => {
                let mut round = self.next_round();
                round.is_swapped ^= true;
                return vec![self.begin(round)];
            }
            Intent::Open(game) => return self.open(game, now),
            Intent::Undo => {
                let mut undone = self.clone();
                let events = undone.travel(Self::undo);
                // An undo that ended at the computer's turn would only have it play again.
                if !undone.steps_over_turn() {
                    *self = undone;
                    return events;
                }
            }
            Intent::Redo => return self.travel(Self::redo),
            Intent::ResetScore => self.reset_score(),
        }
        Vec::new()
    }

    pub(super) fn grant(&mut self, request: &MatchRequest, now: i64) -> Vec<GameEvent> {
        let mut next = self.next_round();
        match *request {
            MatchRequest::ComputersMove {
                chosen,
                level,
                revision,
            } if revision == self.revision() && self.waits_for_computer() => {
                self.round_mut().tea_level = Some(level.number());
                return vec![self.play(chosen, now)];
            }
            MatchRequest::ComputersMove { .. } => {}
            MatchRequest::Rename { seat, ref name } => {
                self.names.set(seat, name);
                self.record_names();
            }
            MatchRequest::ChangeSeats(seats) => self.change_seats(seats),
            MatchRequest::Start { seats, first } | MatchRequest::StartBeside { seats, first } => {
                next.seats = seats;
                let may_wait = matches!(request, MatchRequest::StartBeside { .. });
                if may_wait {
                    next = next.set_to(Game::new());
                }
                next.give_first_move(first);
                return vec![self.begin_beside(next, may_wait)];
            }
            MatchRequest::StartBy(rules) => {
                return vec![self.begin(next.changed_to(Game::with_rules(rules)))];
            }
            MatchRequest::StartFairly => {
                let mut others = Vec::from_iter(Game::fair_starts().filter(|it| *it != next.moves));
                let index = fastrand::Rng::with_seed(now as u64).usize(..others.len());
                return vec![self.begin(next.changed_to(others.swap_remove(index)))];
            }
            MatchRequest::SeatNewcomer { seat, ref name } => {
                next.lineup = self.new_lineup();
                next.give_first_move(seat);
                next.names.set(seat, name);
                next.seats.has_help[seat] = false;
                return vec![self.begin(next)];
            }
            MatchRequest::PlayOn(ref game, ref players) => {
                if let Some(players) = players {
                    self.seat_as(&mut next, players);
                }
                let is_on_table = (game, next.seats, next.is_swapped)
                    == (self.game(), self.seats(), self.round().is_swapped);
                if !is_on_table || self.status().is_over() {
                    return vec![self.begin(next.starting_from(game, Origin::SetUp))];
                }
            }
            MatchRequest::ReturnTo(id) => return self.return_to(id).into_iter().collect(),
            MatchRequest::Join(ref other) => self.join((**other).clone()),
            MatchRequest::NoteInvented(ref start) => {
                if self.round().origin != Origin::Played && self.game().continues(start) {
                    self.round_mut().invented = start.history().len();
                }
            }
            MatchRequest::NoteHelp => self.round_mut().had_help = true,
            MatchRequest::StartClock(ref times) => self.round_mut().set_times(times),
            MatchRequest::StopClocks => {
                for round in &mut self.rounds {
                    (round.times, round.retry_time) = default();
                }
            }
            MatchRequest::SpendTime(milliseconds) => self.round_mut().spend_time(milliseconds),
            MatchRequest::OutOfTime => {
                if let Status::Turn(loser) = self.status() {
                    self.prepare_step();
                    self.round_mut()
                        .give_up(Forfeit::new(Cause::Time, loser), now);
                }
            }
            MatchRequest::BringBackScore => self.rescore(Scoring::Reset, Scoring::Counts),
        }
        Vec::new()
    }

    /// Returns a new round of the same game for the people at the table, in their present colours.
    fn next_round(&self) -> Round {
        let round = self.round();
        Round {
            lineup: round.lineup,
            names: self.names.clone(),
            seats: round.seats,
            is_swapped: round.is_swapped,
            ..Round::default().set_to(round.start())
        }
    }

    fn play_for_person(&mut self, next: Move, now: i64) -> GameEvent {
        if self.waits_for_computer() {
            return GameEvent::Refused(Refusal::NotYourTurn);
        }
        let has_help = self.seats().has_help[self.seat(self.game().position().to_move())];
        let event = self.play(next, now);
        self.round_mut().had_help |= has_help && matches!(event, GameEvent::Moved(_));
        event
    }

    fn play(&mut self, next: Move, now: i64) -> GameEvent {
        let mut round = self.round().clone();
        round.names = self.names.clone();
        match round.play(next, now) {
            Ok(accepted) => {
                self.prepare_step();
                *self.round_mut() = round;
                GameEvent::Moved(accepted)
            }
            Err(refusal) => GameEvent::Refused(refusal),
        }
    }

    /// Drops the rounds that were undone, since a new step leaves no way to redo them.
    fn prepare_step(&mut self) {
        self.rounds.truncate(self.current + 1);
        self.record_names();
    }

    /// Opens a game for two people, or adds its new moves to the round that it continues.
    fn open(&mut self, game: &Game, now: i64) -> Vec<GameEvent> {
        let round = self.round();
        if round.has_begun() && round.is_open_to_links() && game == self.game() {
            return Vec::new();
        }
        let rounds = self.rounds[..=self.current].iter();
        let rounds = rounds.filter(|other| other.is_waiting || other.id == round.id);
        let continued = rounds.filter(|round| round.is_continued_by(game));
        if let Some(id) = continued
            .max_by_key(|other| (other.id == round.id, other.steps))
            .map(|round| round.id)
        {
            let mut events = Vec::from_iter(self.return_to(id));
            let new_moves = game.moves().skip(self.round().steps);
            events.extend(new_moves.map(|next| self.play(next, now)));
            return events;
        }
        let mut next = self.next_round();
        // The computer would play into the game before anyone had looked at it.
        next.seats.is_computer = [false; 2];
        vec![self.begin(next.starting_from(game, Origin::Opened))]
    }

    fn change_seats(&mut self, seats: Seats) {
        let round = self.round_mut();
        let changes_hands = seats.pairing() != round.seats.pairing();
        // A result stays with the two who played for it.
        if changes_hands && round.ending().is_some() {
            return;
        }
        // Moves that other players have undone must not be redone as the newcomer's.
        if changes_hands {
            round.forget_undone();
        }
        let is_answer =
            round.is_after_first_disc() && seats.challenger() == Some(round.seat(Player::Red));
        if changes_hands && !is_answer && round.has_begun() && round.origin == Origin::Played {
            round.origin = Origin::SetUp;
        }
        round.had_help |= seats != round.seats && !is_answer && round.is_under_way();
        round.seats = seats;
    }

    /// Gives `round` the tea and the colours of an earlier game's Red and Yellow.
    fn seat_as(&self, round: &mut Round, players: &[Sitter; 2]) {
        let is_named = |seat: usize, sitter: &Sitter| {
            let name = &self.names.typed()[seat];
            !name.is_empty() && *sitter == Sitter::Person(name.clone())
        };
        round.is_swapped = match players {
            [Sitter::Person(_), Sitter::Tea(_)] => self.staying_seat() == 1,
            [Sitter::Tea(_), Sitter::Person(_)] => self.staying_seat() == 0,
            [red, yellow] if is_named(1, red) || is_named(0, yellow) => true,
            [red, yellow] => round.is_swapped && !is_named(0, red) && !is_named(1, yellow),
        };
        for (player, sitter) in Player::ALL.into_iter().zip(players) {
            round.seats.is_computer[round.seat(player)] = matches!(sitter, Sitter::Tea(_));
            if let Sitter::Tea(strength) = *sitter {
                round.seats.strength = strength;
            }
        }
    }

    /// Takes one step of Undo or Redo, and more while it is the computer's turn.
    fn travel(&mut self, step: fn(&mut Self) -> Option<Vec<GameEvent>>) -> Vec<GameEvent> {
        let mut events = step(self).unwrap_or_default();
        while self.steps_over_turn()
            && let Some(more) = step(self)
        {
            events.extend(more);
        }
        events
    }

    /// Undo and Redo pass over the computer's turns, unless it has them all.
    fn steps_over_turn(&self) -> bool {
        self.waits_for_computer() && self.seats().is_computer != [true; 2]
    }

    fn is_unplayed_rematch(&self) -> bool {
        let (round, before) = (self.round(), self.rounds[..self.current].last());
        !round.has_begun() && before.is_some_and(|before| before.is_swapped != round.is_swapped)
    }
}

impl Round {
    /// Returns whether `game` is this unfinished round with at most a move and its reply added.
    pub fn is_continued_by(&self, game: &Game) -> bool {
        self.is_open_to_links()
            && self.is_under_way()
            && game.continues(&self.game())
            && game.moves().len() <= self.steps + LONGEST_REPLY
    }

    fn is_open_to_links(&self) -> bool {
        self.seats.pairing().is_none() && self.standing_forfeit().is_none()
    }

    /// Puts a game's moves in an empty round. With no moves, the round is played out like any other.
    fn starting_from(self, game: &Game, origin: Origin) -> Self {
        Self {
            origin: if game.moves().len() > 0 {
                origin
            } else {
                Origin::Played
            },
            given: 0,
            ..self.set_to(game.clone())
        }
    }

    /// Works as `set_to` does, and keeps who starts against the computer. After a fair start's
    /// discs, the seat that starts has Yellow.
    fn changed_to(self, start: Game) -> Self {
        let first = self.seat(Player::ALL[self.given % 2]);
        let mut round = self.set_to(start);
        if round.seats.challenger().is_some() {
            round.give_first_move(first);
        }
        round
    }

    /// Gives a new round the rules of `start`, and its moves as a fair start.
    fn set_to(self, start: Game) -> Self {
        Self {
            given: start.history().len(),
            steps: start.history().len(),
            moves: start,
            ..self
        }
    }
}
