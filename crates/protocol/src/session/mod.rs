//! Keeps a client's side of one room, across any number of connections.

mod link;

use std::time::Duration;

use c4_engine::Game;
use serde::{Deserialize, Serialize};

use crate::{
    Code, Reason, Room, Token, VERSION, Wish, clean_name,
    wire::{self, FromClient, FromServer, Manner},
};
use link::{Due, Link};

const TIME_TO_ANSWER: Duration = Duration::from_secs(3);

/// A [`Session`] asks its caller to perform these actions on the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Open a WebSocket at [`SOCKET_PATH`](crate::SOCKET_PATH).
    Open,
    /// Send this text on the socket.
    Send(String),
    /// Close the socket, and give the session no more messages from it.
    Close,
}

/// An ending says why a [`Session`] is over for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This client left the room, or closed it.
    Left,
    /// The room ended while this client was in it.
    Closed,
    /// The server would not let this client in. The reason is [`Reason::NoSuchRoom`],
    /// [`Reason::RoomFull`], [`Reason::WrongVersion`], [`Reason::TooManyRooms`] or
    /// [`Reason::TooManyGuesses`].
    Refused(Reason),
}

/// A client saves a ticket so that it can return to its seat with [`Session::resume`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// This code names the room.
    pub code: Code,
    /// This secret proves that the seat is the client's.
    pub token: Token,
}

/// A session is a client's side of one room. It reconnects, resends unanswered messages, and pings.
///
/// Tell the session what the socket did with [`receive`](Self::receive) and
/// [`disconnected`](Self::disconnected), and what the player wants with [`wish`](Self::wish). After
/// each of these calls, and at the [`deadline`](Self::deadline), call [`poll`](Self::poll) until it
/// returns `None`. Every `now` is the time since one fixed moment of the caller's choice.
#[derive(Clone, Debug)]
pub struct Session {
    name: String,
    /// A room that the session creates starts each round as this game.
    start: Game,
    manner: Manner,
    /// The name or the manner has changed since the last `join` was sent.
    has_news: bool,
    code: Option<Code>,
    token: Option<Token>,
    site: Option<String>,
    link: Link,
    room: Option<Room>,
    /// The server has sent a snapshot of the room on the current connection.
    is_in_room: bool,
    /// A snapshot has gone missing, so the session must join again to get another.
    is_behind: bool,
    /// This unanswered wish was made at the revision that `room` has.
    wish: Option<Wish>,
    /// This `leave` or `close` message is sent until the server confirms it.
    leave_message: Option<FromClient>,
    /// Any unanswered message is sent again at this time.
    send_at: Duration,
    notice_to_send: Option<FromClient>,
    notice_received: Option<FromServer>,
    ending: Option<Ending>,
}

impl Session {
    /// Starts a session that creates a new room.
    pub fn create(name: &str, start: Game) -> Self {
        Self {
            start,
            name: clean_name(name),
            manner: Manner::default(),
            has_news: false,
            code: None,
            token: None,
            site: None,
            link: Link::new(),
            room: None,
            is_in_room: false,
            is_behind: false,
            wish: None,
            leave_message: None,
            send_at: Duration::ZERO,
            notice_to_send: None,
            notice_received: None,
            ending: None,
        }
    }

    /// Starts a session that joins a room, in a free seat or else as a watcher.
    pub fn join(code: Code, name: &str) -> Self {
        Self {
            code: Some(code),
            ..Self::create(name, Game::new())
        }
    }

    /// Starts a session that returns to the seat of a saved ticket.
    pub fn resume(ticket: Ticket, name: &str) -> Self {
        Self {
            token: Some(ticket.token),
            ..Self::join(ticket.code, name)
        }
    }

    /// Returns how the session enters its room.
    pub const fn manner(&self) -> Manner {
        self.manner
    }

    /// Changes how the session enters its room, and tells the server.
    pub fn set_manner(&mut self, manner: Manner) {
        self.has_news |= manner != self.manner;
        self.manner = manner;
    }

    /// Returns the player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Changes the player's name, and tells the server.
    pub fn rename(&mut self, name: &str) {
        (self.name, self.has_news) = (clean_name(name), true);
    }

    /// Returns the latest snapshot of the room. The snapshot stays while the connection is down,
    /// and after the session has ended.
    pub const fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// Returns whether the session is in the room over a connection that seems to work.
    pub const fn is_connected(&self) -> bool {
        self.is_in_room
    }

    /// Returns the wish that the server has yet to answer.
    pub const fn pending(&self) -> Option<Wish> {
        self.wish
    }

    /// Returns the site's address for other devices, if the server has given one.
    pub fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    /// Returns the ticket to save. A joining client has one before it asks for a seat, and an ended
    /// session has none.
    pub fn ticket(&self) -> Option<Ticket> {
        let (code, token) = (self.code?, self.token.clone()?);
        self.ending.is_none().then_some(Ticket { code, token })
    }

    /// Returns why the session has ended, or `None` while it goes on.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Checks whether [`wish`](Self::wish) would accept this wish. It applies [`Room::check`], and
    /// gives [`Reason::TooFast`] while another wish is [`pending`](Self::pending).
    pub fn check(&self, wish: Wish) -> Result<(), Reason> {
        let is_staying = self.ending.is_none() && self.leave_message.is_none();
        let room = self.room().filter(|_| is_staying);
        room.ok_or(Reason::NotJoined)?.check(wish)?;
        self.wish.map_or(Ok(()), |_| Err(Reason::TooFast))
    }

    /// Sends a wish, now or after reconnecting. The wish is dropped if the room changes first.
    pub fn wish(&mut self, wish: Wish) -> Result<(), Reason> {
        self.check(wish)?;
        self.wish = Some(wish);
        self.send_at = Duration::ZERO;
        Ok(())
    }

    /// Stops resending the [`pending`](Self::pending) wish. A wish that has already reached the
    /// server still counts.
    pub const fn withdraw(&mut self) {
        self.wish = None;
    }

    /// Sends [`FromClient::Closing`] or [`FromClient::Stay`] once, if the session is connected.
    pub fn send_notice(&mut self, notice: FromClient) {
        self.notice_to_send = self.is_in_room.then_some(notice);
    }

    /// Takes the latest [`FromServer::Closing`] or [`FromServer::Stay`] that has arrived.
    pub const fn take_notice(&mut self) -> Option<FromServer> {
        self.notice_received.take()
    }

    /// Frees the seat. Keep polling until the [`ending`](Self::ending).
    pub fn leave(&mut self) {
        self.begin_leaving(FromClient::Leave);
    }

    /// Ends the room for everyone if this client created it, and otherwise leaves. Keep polling
    /// until the [`ending`](Self::ending).
    pub fn close(&mut self) {
        self.begin_leaving(FromClient::Close);
    }

    /// Reconnects or pings at once. Call this when the player comes back to the device.
    pub fn wake(&mut self) {
        self.link.check_now();
    }

    /// Handles a text message from the socket. A message that cannot be parsed is ignored.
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
            self.link.note_message(now);
        }
        match message {
            FromServer::Hello { token, site, .. } => {
                self.token.get_or_insert(token);
                self.site = site;
                self.send_at = Duration::ZERO;
            }
            FromServer::Refused { code, revision, .. } => self.handle_refusal(code, revision),
            FromServer::Room(room) if self.link.is_up() => self.accept_snapshot(room),
            FromServer::Room(_) => {}
            FromServer::Pong { revision } => {
                self.is_behind |= revision.is_none() || revision > self.revision();
            }
            FromServer::Closed => self.end(Ending::Closed),
            FromServer::Closing { .. } | FromServer::Stay => self.notice_received = Some(message),
        }
    }

    /// Tells the session that the socket has closed, or could not be opened.
    pub fn disconnected(&mut self, now: Duration) {
        if self.link.has_socket() {
            let digits = self.token.iter().flat_map(|token| token.reveal().bytes());
            self.link
                .schedule_retry(now, digits.fold(0, u8::wrapping_add));
            self.is_in_room = false;
        }
    }

    /// Returns the next action for the socket, if one is due.
    pub fn poll(&mut self, now: Duration) -> Option<Action> {
        if self.ending.is_some() {
            return self.hang_up(now);
        }
        if let Some(notice) = self.notice_to_send.take().filter(|_| self.is_in_room) {
            return Some(Action::Send(notice.to_string()));
        }
        match self.link.due(now) {
            Some(Due::Open) => Some(Action::Open),
            Some(Due::Ping) => Some(Action::Send(FromClient::Ping.to_string())),
            Some(Due::GiveUp) => self.hang_up(now),
            None if self.has_news && self.is_in_room => {
                self.has_news = false;
                Some(Action::Send(self.join_message()?.to_string()))
            }
            None => self.send_unanswered(now),
        }
    }

    /// Returns when to [`poll`](Self::poll) next if nothing happens before. The time may have
    /// passed already, and is `None` once the session has ended and closed its socket.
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
        } else if !self.is_in_room || self.is_behind {
            self.join_message()
        } else if let Some(wish) = self.wish {
            // A wish is sent before `leave` or `close`, so that "resign and leave" does both.
            Some(FromClient::wish(wish, self.revision()?))
        } else {
            self.leave_message.clone()
        }
    }

    fn join_message(&self) -> Option<FromClient> {
        let (version, token, name) = (VERSION, self.token.clone()?, self.name.clone());
        Some(match self.code {
            Some(code) => FromClient::Join {
                version,
                code,
                token,
                name,
                manner: Manner {
                    any_rules: true,
                    ..self.manner
                },
            },
            None => FromClient::Create {
                version,
                token,
                name,
                start: self.start.clone(),
            },
        })
    }

    fn send_unanswered(&mut self, now: Duration) -> Option<Action> {
        let message = self.unanswered().filter(|_| now >= self.send_at)?;
        self.send_at = now.saturating_add(TIME_TO_ANSWER);
        Some(Action::Send(message.to_string()))
    }

    fn accept_snapshot(&mut self, room: Room) {
        // A connection's first snapshot is accepted even if it is older, because the server may
        // have been restored from a backup.
        let is_older = self.is_in_room && Some(room.revision) < self.revision();
        if is_older || self.code.is_some_and(|code| code != room.code) {
            return;
        }
        let has_moved_on = Some(room.revision) != self.revision();
        if has_moved_on {
            self.wish = None;
        }
        if has_moved_on || !self.is_in_room || self.is_behind {
            self.send_at = Duration::ZERO;
        }
        // A name that another of the player's windows has set must outlast this one's reconnecting.
        let name_in = |room: &Room| Some(room.seats[room.you?.index()].as_ref()?.name.clone());
        let is_in_step = self.room().and_then(name_in).as_ref() == Some(&self.name);
        if self.manner.away || is_in_step && !self.has_news {
            self.name = name_in(&room).unwrap_or(self.name.clone());
        }
        // A watcher who reconnects must not be given a seat that has come free.
        self.manner.watch |= room.you.is_none() && !self.has_news;
        self.link.reset_backoff();
        (self.is_in_room, self.is_behind) = (true, false);
        self.code = Some(room.code);
        self.room = Some(room);
    }

    fn handle_refusal(&mut self, reason: Reason, revision: Option<u64>) {
        let has_been_in = self.room.is_some();
        match reason {
            Reason::NoSuchRoom if has_been_in => self.end(Ending::Closed),
            // Someone else at this IP address used up its wrong codes, so the session keeps
            // retrying.
            Reason::TooManyGuesses if has_been_in => {}
            Reason::NoSuchRoom
            | Reason::RoomFull
            | Reason::WrongVersion
            | Reason::TooManyRooms
            | Reason::TooManyGuesses => self.end(Ending::Refused(reason)),
            Reason::NotJoined => self.is_behind = true,
            Reason::NotCreator if self.leave_message.is_some() => self.leave(),
            Reason::Stale => self.is_behind |= revision == self.revision(),
            _ if revision.is_some() && revision == self.revision() => self.wish = None,
            _ => {}
        }
    }

    fn begin_leaving(&mut self, leave_message: FromClient) {
        self.leave_message = Some(leave_message);
        if self.wish.is_none() {
            self.send_at = Duration::ZERO;
        }
        // A session without a token has never asked for a seat, so it has nothing to tell the
        // server.
        if self.token.is_none() {
            self.end(Ending::Left);
        }
    }

    fn end(&mut self, ending: Ending) {
        let ending = self.leave_message.as_ref().map_or(ending, |_| Ending::Left);
        self.ending.get_or_insert(ending);
        self.is_in_room = false;
        self.wish = None;
    }

    fn hang_up(&mut self, now: Duration) -> Option<Action> {
        let had_socket = self.link.has_socket();
        self.disconnected(now);
        had_socket.then_some(Action::Close)
    }
}
