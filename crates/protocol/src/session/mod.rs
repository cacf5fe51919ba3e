//! A client's side of one room, across any number of connections.

mod link;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    Code, Reason, Room, Token, VERSION, Wish, clean_name,
    wire::{self, FromClient, FromServer},
};
use link::{Due, Link};

const TIME_TO_ANSWER: Duration = Duration::from_secs(3);

/// What a [`Session`] asks of its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open a WebSocket at [`SOCKET_PATH`](crate::SOCKET_PATH).
    Open,
    /// Send this text.
    Send(String),
    /// Close the socket, and pass on nothing more from it.
    Close,
}

/// Why a [`Session`] is over for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This visitor left the room, or closed it.
    Left,
    /// The room ended while this visitor was in it.
    Closed,
    /// The server would not let this visitor in: [`Reason::NoSuchRoom`], [`Reason::RoomFull`],
    /// [`Reason::WrongVersion`], [`Reason::TooManyRooms`] or [`Reason::TooManyGuesses`].
    Refused(Reason),
}

/// What to save, to come back to the same seat with [`Session::resume`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// The room.
    pub code: Code,
    /// The seat's secret.
    pub token: Token,
}

/// A client's side of one room. It reconnects, repeats what went unanswered, and pings.
///
/// Tell it what the socket did with [`receive`](Self::receive) and
/// [`disconnected`](Self::disconnected), and what the player wants with [`wish`](Self::wish).
/// After any of these, and at the [`deadline`](Self::deadline), call [`poll`](Self::poll) until
/// it has nothing more. Every `now` is the time since any one fixed moment.
#[derive(Clone, Debug)]
pub struct Session {
    name: String,
    code: Option<Code>,
    token: Option<Token>,
    site: Option<String>,
    link: Link,
    room: Option<Room>,
    /// This connection has been sent the room.
    is_inside: bool,
    /// A snapshot has gone missing, and entering again will bring another.
    is_behind: bool,
    /// For the revision of `room`.
    wish: Option<Wish>,
    /// `leave` or `close`.
    farewell: Option<FromClient>,
    /// When to send whatever is unanswered.
    send_at: Duration,
    notice_to_send: Option<FromClient>,
    notice_received: Option<FromServer>,
    ending: Option<Ending>,
}

impl Session {
    /// Opens a new room.
    pub fn create(name: &str) -> Self {
        Self {
            name: clean_name(name),
            code: None,
            token: None,
            site: None,
            link: Link::new(),
            room: None,
            is_inside: false,
            is_behind: false,
            wish: None,
            farewell: None,
            send_at: Duration::ZERO,
            notice_to_send: None,
            notice_received: None,
            ending: None,
        }
    }

    /// Enters a room: in a free seat, or else as a watcher.
    pub fn join(code: Code, name: &str) -> Self {
        Self {
            code: Some(code),
            ..Self::create(name)
        }
    }

    /// Returns to a room.
    pub fn resume(ticket: Ticket, name: &str) -> Self {
        Self {
            token: Some(ticket.token),
            ..Self::join(ticket.code, name)
        }
    }

    /// The room as last heard of. It stays while the link is down, and after the end.
    pub const fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// Whether it is in the room over a link that seems to work.
    pub const fn is_connected(&self) -> bool {
        self.is_inside
    }

    /// The wish that the server has yet to answer.
    pub const fn pending(&self) -> Option<Wish> {
        self.wish
    }

    /// The site's address for other devices, if the server has given one.
    pub fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    /// What to save. A guest has it before asking for a seat; it is gone after the end.
    pub fn ticket(&self) -> Option<Ticket> {
        let (code, token) = (self.code?, self.token.clone()?);
        self.ending.is_none().then_some(Ticket { code, token })
    }

    /// Why it is over, once it is.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether [`wish`](Self::wish) would take this: [`Room::check`], and [`Reason::TooFast`]
    /// while another is [`pending`](Self::pending).
    pub fn check(&self, wish: Wish) -> Result<(), Reason> {
        let is_staying = self.ending.is_none() && self.farewell.is_none();
        let room = self.room().filter(|_| is_staying);
        room.ok_or(Reason::NotJoined)?.check(wish)?;
        self.wish.map_or(Ok(()), |_| Err(Reason::TooFast))
    }

    /// Sends a wish, now or when the link is back. It lapses if the room changes first.
    pub fn wish(&mut self, wish: Wish) -> Result<(), Reason> {
        self.check(wish)?;
        self.wish = Some(wish);
        self.send_at = Duration::ZERO;
        Ok(())
    }

    /// Sends the [`pending`](Self::pending) wish no more. One that has already reached the server
    /// still counts.
    pub const fn withdraw(&mut self) {
        self.wish = None;
    }

    /// Sends [`FromClient::Closing`] or [`FromClient::Stay`] once, if the session is connected.
    pub fn send_notice(&mut self, notice: FromClient) {
        self.notice_to_send = self.is_inside.then_some(notice);
    }

    /// Takes the latest [`FromServer::Closing`] or [`FromServer::Stay`] that has arrived.
    pub const fn take_notice(&mut self) -> Option<FromServer> {
        self.notice_received.take()
    }

    /// Frees the seat. Keep polling until the [`ending`](Self::ending).
    pub fn leave(&mut self) {
        self.depart(FromClient::Leave);
    }

    /// Ends the room for everyone if this visitor created it, and otherwise leaves. Keep polling
    /// until the [`ending`](Self::ending).
    pub fn close(&mut self) {
        self.depart(FromClient::Close);
    }

    /// Tries the link at once: for when the player comes back to the device.
    pub fn wake(&mut self) {
        self.link.hurry();
    }

    /// The socket brought this text. Whatever cannot be understood is ignored.
    pub fn receive(&mut self, text: &str, now: Duration) {
        if self.ending.is_some() || !self.link.has_socket() {
            return;
        }
        if !self.link.is_up() && wire::version_of(text).is_some_and(|theirs| theirs != VERSION) {
            return self.end(Ending::Refused(Reason::WrongVersion));
        }
        let Ok(message) = text.parse() else {
            return;
        };
        if self.link.is_up() || matches!(message, FromServer::Hello { .. }) {
            self.link.heard(now);
        }
        match message {
            FromServer::Hello { token, site, .. } => {
                self.token.get_or_insert(token);
                self.site = site;
                self.send_at = Duration::ZERO;
            }
            FromServer::Refused { code, revision, .. } => self.refused(code, revision),
            FromServer::Room(room) if self.link.is_up() => self.show(room),
            FromServer::Room(_) => {}
            FromServer::Pong { revision } => {
                self.is_behind |= revision.is_none() || revision > self.revision();
            }
            FromServer::Closed => self.end(Ending::Closed),
            FromServer::Closing { .. } | FromServer::Stay => self.notice_received = Some(message),
        }
    }

    /// The socket closed, or could not be opened.
    pub fn disconnected(&mut self, now: Duration) {
        if self.link.has_socket() {
            let digits = self.token.iter().flat_map(|token| token.reveal().bytes());
            self.link.lost(now, digits.fold(0, u8::wrapping_add));
            self.is_inside = false;
        }
    }

    /// The next thing to do, if it is time for one.
    pub fn poll(&mut self, now: Duration) -> Option<Action> {
        if self.ending.is_some() {
            return self.hang_up(now);
        }
        if let Some(notice) = self.notice_to_send.take().filter(|_| self.is_inside) {
            return Some(Action::Send(notice.to_string()));
        }
        match self.link.due(now) {
            Some(Due::Open) => Some(Action::Open),
            Some(Due::Ping) => Some(Action::Send(FromClient::Ping.to_string())),
            Some(Due::GiveUp) => self.hang_up(now),
            None => self.send_unanswered(now),
        }
    }

    /// When to [`poll`](Self::poll) if nothing happens before; perhaps already. None after the
    /// end.
    pub fn deadline(&self) -> Option<Duration> {
        if self.ending.is_some() {
            return self.link.has_socket().then_some(Duration::ZERO);
        }
        let send_at = self.unanswered().map_or(Duration::MAX, |_| self.send_at);
        Some(send_at.min(self.link.deadline()))
    }

    fn revision(&self) -> Option<u64> {
        self.room().map(|room| room.revision)
    }

    fn unanswered(&self) -> Option<FromClient> {
        if !self.link.is_up() {
            None
        } else if !self.is_inside || self.is_behind {
            self.entrance()
        } else if let Some(wish) = self.wish {
            // Before any farewell, so that "resign and leave" does both.
            Some(FromClient::wish(wish, self.revision()?))
        } else {
            self.farewell.clone()
        }
    }

    fn entrance(&self) -> Option<FromClient> {
        let (version, token, name) = (VERSION, self.token.clone()?, self.name.clone());
        Some(match self.code {
            Some(code) => FromClient::Join {
                version,
                code,
                token,
                name,
            },
            None => FromClient::Create {
                version,
                token,
                name,
            },
        })
    }

    fn send_unanswered(&mut self, now: Duration) -> Option<Action> {
        let message = self.unanswered().filter(|_| now >= self.send_at)?;
        self.send_at = now.saturating_add(TIME_TO_ANSWER);
        Some(Action::Send(message.to_string()))
    }

    fn show(&mut self, room: Room) {
        // A connection's first snapshot is the truth, even from a server restored from a backup.
        let is_older = self.is_inside && Some(room.revision) < self.revision();
        if is_older || self.code.is_some_and(|code| code != room.code) {
            return;
        }
        let has_moved_on = Some(room.revision) != self.revision();
        if has_moved_on {
            self.wish = None;
        }
        if has_moved_on || !self.is_inside || self.is_behind {
            self.send_at = Duration::ZERO;
        }
        self.link.proved();
        (self.is_inside, self.is_behind) = (true, false);
        self.code = Some(room.code);
        self.room = Some(room);
    }

    fn refused(&mut self, reason: Reason, revision: Option<u64>) {
        let has_been_in = self.room.is_some();
        match reason {
            Reason::NoSuchRoom if has_been_in => self.end(Ending::Closed),
            // Someone else at this address was guessing, and that passes.
            Reason::TooManyGuesses if has_been_in => {}
            Reason::NoSuchRoom
            | Reason::RoomFull
            | Reason::WrongVersion
            | Reason::TooManyRooms
            | Reason::TooManyGuesses => self.end(Ending::Refused(reason)),
            Reason::NotJoined => self.is_behind = true,
            Reason::NotCreator if self.farewell.is_some() => self.leave(),
            Reason::Stale => self.is_behind |= revision == self.revision(),
            _ if revision.is_some() && revision == self.revision() => self.wish = None,
            _ => {}
        }
    }

    fn depart(&mut self, farewell: FromClient) {
        self.farewell = Some(farewell);
        if self.wish.is_none() {
            self.send_at = Duration::ZERO;
        }
        // With no token it has asked for no seat.
        if self.token.is_none() {
            self.end(Ending::Left);
        }
    }

    fn end(&mut self, ending: Ending) {
        let ending = self.farewell.as_ref().map_or(ending, |_| Ending::Left);
        self.ending.get_or_insert(ending);
        self.is_inside = false;
        self.wish = None;
    }

    fn hang_up(&mut self, now: Duration) -> Option<Action> {
        let had_socket = self.link.has_socket();
        self.disconnected(now);
        had_socket.then_some(Action::Close)
    }
}
