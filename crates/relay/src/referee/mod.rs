//! Applies the rules to one room's seats, game and score. The referee holds all that is stored of a
//! room, and knows nothing of connections.

#[cfg(test)]
mod tests;

use c4_engine::{Game, Player, Rules, Status};
use c4_protocol::{Code, Favour, Occupant, Reason, Request, Room, Seat, Wish};
use serde::{Deserialize, Serialize};

use crate::token_hash::TokenHash;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Holder {
    key: TokenHash,
    name: String,
}

/// This struct's JSON is the database's format, so read `FORMAT` in `store/mod.rs` before changing
/// a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Referee {
    code: Code,
    creator: TokenHash,
    seats: [Option<Holder>; 2],
    revision: u64,
    #[serde(rename = "moves", with = "c4_protocol::wire::moves")]
    game: Game,
    /// Every round starts with this many of the game's moves. Format 1 had none.
    #[serde(default)]
    given: usize,
    red: Seat,
    resigned: Option<Seat>,
    request: Option<Request>,
    round: u32,
    /// Only finished earlier rounds are counted here. The current round's point is computed from
    /// the game, so an undo takes it back.
    earlier_wins: [u32; 2],
    earlier_draws: u32,
}

impl Referee {
    /// Makes a room with both seats free, whose rounds all begin as `start`.
    pub fn new(code: Code, creator: TokenHash, start: Game) -> Self {
        Self {
            code,
            creator,
            seats: [None, None],
            revision: 0,
            given: start.history().len(),
            game: start,
            red: Seat::First,
            resigned: None,
            request: None,
            round: 1,
            earlier_wins: [0, 0],
            earlier_draws: 0,
        }
    }

    pub const fn code(&self) -> Code {
        self.code
    }

    pub const fn creator(&self) -> &TokenHash {
        &self.creator
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub const fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn is_deserted(&self) -> bool {
        self.seats.iter().all(Option::is_none)
    }

    pub fn seat_of(&self, key: &TokenHash) -> Option<Seat> {
        let holds = |seat: &Seat| self.holder(*seat).is_some_and(|holder| holder.key == *key);
        Seat::ALL.into_iter().find(holds)
    }

    pub fn key_of(&self, seat: Seat) -> Option<&TokenHash> {
        Some(&self.holder(seat)?.key)
    }

    /// Returns the seat that this token holds, or else a free seat.
    pub fn seat_for(&self, key: &TokenHash) -> Option<Seat> {
        let mut free = Seat::ALL.into_iter().filter(|&s| self.holder(s).is_none());
        self.seat_of(key).or(free.next())
    }

    /// Whether both seats have made a move, in this round or an earlier one.
    pub fn has_begun(&self) -> bool {
        self.round > 1 || self.game.moves().len() > self.given + 1
    }

    /// Seats a token. A newcomer takes over an unfinished game, but not a result or a score.
    pub fn sit(&mut self, key: &TokenHash, name: String) -> Option<Seat> {
        let (seat, room) = (self.seat_for(key)?, self.view());
        if self.holder(seat).is_none() {
            if room.status().is_over() {
                self.rematch(&room);
                self.revision += 1;
            }
            (self.earlier_wins, self.earlier_draws) = ([0, 0], 0);
        }
        let key = key.clone();
        self.seats[seat.index()] = Some(Holder { key, name });
        Some(seat)
    }

    /// Frees a seat. The game stays for the next player, but a pending request is cancelled.
    pub fn vacate(&mut self, seat: Seat) {
        self.seats[seat.index()] = None;
        if self.request.take().is_some() {
            self.revision += 1;
        }
    }

    /// Applies a wish that was made at `revision`. A refused wish changes nothing.
    pub fn grant(&mut self, key: &TokenHash, revision: u64, wish: Wish) -> Result<(), Reason> {
        let seat = self.seat_of(key).ok_or(Reason::NotSeated)?;
        if revision != self.revision {
            return Err(Reason::Stale);
        }
        let mut room = self.view();
        room.you = Some(seat);
        room.check(wish)?;
        match (wish, self.request) {
            (Wish::Play(next), _) => _ = self.game.play(next)?,
            (Wish::Unseat, _) => self.seats[seat.other().index()] = None,
            (Wish::Ask(_) | Wish::Agree, Some(Request { what, by })) => match what {
                Favour::Rematch => self.rematch(&room),
                Favour::Undo => self.undo(room.colour(by)),
            },
            (Wish::Resign, _) => self.resigned = Some(seat),
            (Wish::Ask(_) | Wish::Agree | Wish::Decline, _) => {}
        }
        self.request = match (wish, self.request) {
            (Wish::Ask(what), None) => Some(Request { what, by: seat }),
            _ => None,
        };
        self.revision += 1;
        Ok(())
    }

    /// Returns a snapshot of the room as a watcher would see it if nobody were connected.
    pub fn view(&self) -> Room {
        let occupant = |holder: &Holder| Occupant {
            name: holder.name.clone(),
            connected: false,
        };
        let mut room = Room {
            code: self.code,
            revision: self.revision,
            game: self.game.clone(),
            given: self.given,
            red: self.red,
            you: None,
            seats: Seat::ALL.map(|seat| self.holder(seat).map(occupant)),
            resigned: self.resigned,
            request: self.request,
            wins: self.earlier_wins,
            draws: self.earlier_draws,
            round: self.round,
            watchers: 0,
        };
        let tally = match room.status() {
            Status::Won(winner) => &mut room.wins[room.seat(winner).index()],
            Status::Draw => &mut room.draws,
            Status::Turn(_) => return room,
        };
        *tally = tally.saturating_add(1);
        room
    }

    fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.seats[seat.index()].as_ref()
    }

    fn rematch(&mut self, last: &Room) {
        (self.earlier_wins, self.earlier_draws) = (last.wins, last.draws);
        self.game = self.game.first_moves(self.given);
        self.red = self.red.other();
        self.resigned = None;
        self.round = self.round.saturating_add(1);
    }

    fn undo(&mut self, asker: Player) {
        if self.resigned.take().is_none() {
            while self.game.take_back().is_some_and(|it| it.player() != asker) {}
        }
    }
}
