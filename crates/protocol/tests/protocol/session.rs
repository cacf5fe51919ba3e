use std::time::Duration;

use c4_engine::Column;
use c4_protocol::{
    Action, Ending, Reason, Session, Ticket, Wish,
    wire::{FromClient, FromServer},
};
use serde_json::{Value, json};

const TOKEN: &str = "0123456789abcdef0123456789abcdef";
const OTHER_TOKEN: &str = "ffffffffffffffffffffffffffffffff";
const CENTRE: Wish = Wish::Play(c4_engine::Move::Drop(Column::ALL[3]));

/// This wraps a session, for which the test plays the server and the clock.
struct Client {
    session: Session,
    now: Duration,
}

impl Client {
    fn opened(session: Session) -> Self {
        let now = Duration::ZERO;
        let mut client = Self { session, now };
        assert_eq!(client.does(), ["open"]);
        client
    }

    fn greeted(session: Session) -> Self {
        let mut client = Self::opened(session);
        client.hears(hello(TOKEN));
        client
    }

    /// Returns a client in the first seat, with Red, at revision 5.
    fn seated() -> Self {
        let mut client = Self::greeted(Session::create("Mei", Default::default()));
        assert_eq!(client.does(), ["create"]);
        client.hears(room(5, "44"));
        client
    }

    fn hears(&mut self, message: Value) {
        self.session.receive(&message.to_string(), self.now);
    }

    fn sends(&mut self) -> Value {
        match self.session.poll(self.now) {
            Some(Action::Send(text)) => serde_json::from_str(&text).unwrap(),
            other => panic!("{other:?}"),
        }
    }

    /// Polls the session, and names each action that is due: `open`, `hang up`, or a message's
    /// type.
    fn does(&mut self) -> Vec<String> {
        let actions = std::iter::from_fn(|| self.session.poll(self.now));
        let name = |action| match action {
            Action::Open => "open".to_owned(),
            Action::Close => "hang up".to_owned(),
            Action::Send(text) => text.split('"').nth(3).unwrap().to_owned(),
        };
        actions.take(9).map(name).collect()
    }

    fn does_at_deadline(&mut self) -> Vec<String> {
        self.now = self.now.max(self.session.deadline().unwrap());
        self.does()
    }

    fn reconnects(&mut self) {
        self.session.disconnected(self.now);
        assert!(!self.session.is_connected());
        assert_eq!(self.does_at_deadline(), ["open"]);
        self.hears(hello(OTHER_TOKEN));
    }

    fn moves(&self) -> String {
        self.session.room().unwrap().game.to_string()
    }
}

fn hello(token: &str) -> Value {
    json!({"type": "hello", "version": 1, "token": token, "site": "http://tea.example/"})
}

fn room(revision: u64, moves: &str) -> Value {
    let occupant = json!({"name": "", "connected": true});
    json!({
        "type": "room", "code": "BCDFGHJK", "revision": revision, "moves": moves,
        "red": 0, "you": 0, "seats": [occupant, occupant], "resigned": null, "request": null,
        "wins": [0, 0], "draws": 0, "round": 1, "watchers": 0,
    })
}

fn refused(code: &str, revision: Option<u64>) -> Value {
    json!({"type": "refused", "code": code, "message": "", "revision": revision})
}

fn guest() -> Session {
    Session::join("BCDFGHJK".parse().unwrap(), "Tom")
}

#[test]
fn a_guest_has_a_ticket_before_asking_for_a_seat() {
    let client = Client::greeted(guest());
    assert_eq!(client.session.ticket().unwrap().token.reveal(), TOKEN);
    assert_eq!(client.session.site(), Some("http://tea.example/"));
}

#[test]
fn it_returns_to_its_room_with_its_first_token() {
    let join = json!({
        "type": "join", "version": 1, "code": "BCDFGHJK", "token": TOKEN, "name": "Mei",
        "any_rules": true,
    });
    let mut client = Client::seated();
    client.reconnects();
    assert_eq!(client.sends(), join);

    let saved = serde_json::to_string(&client.session.ticket()).unwrap();
    let ticket: Ticket = serde_json::from_str(&saved).unwrap();
    let mut reloaded = Client::opened(Session::resume(ticket, "Mei"));
    reloaded.hears(hello(OTHER_TOKEN));
    assert_eq!(reloaded.sends(), join);
}

#[test]
fn a_wish_is_repeated_until_the_room_moves_on() {
    let mut client = Client::seated();
    client.session.wish(CENTRE).unwrap();
    let drop = json!({"type": "drop", "revision": 5, "column": 4});
    assert_eq!(client.sends(), drop);
    assert_eq!(client.session.wish(CENTRE), Err(Reason::TooFast));
    assert_eq!(client.does_at_deadline(), ["drop"]);

    client.reconnects();
    assert_eq!(client.does(), ["join"]);
    client.hears(room(5, "44"));
    assert_eq!(client.sends(), drop);

    client.hears(room(6, "444"));
    client.hears(refused("stale", Some(5)));
    assert_eq!(client.session.pending(), None);
    assert_eq!(client.does_at_deadline(), ["ping"]);
}

#[test]
fn a_wish_that_lost_a_race_is_not_sent_again() {
    let mut client = Client::seated();
    client.session.wish(Wish::Resign).unwrap();
    assert_eq!(client.does(), ["resign"]);
    client.hears(refused("stale", Some(5)));
    client.hears(room(6, "44"));
    assert!(client.session.is_connected());
    assert_eq!(client.session.pending(), None);
    assert_eq!(client.does_at_deadline(), ["ping"]);
}

#[test]
fn a_closing_notice_and_its_answer_pass_once_each() {
    let mut client = Client::seated();
    client.hears(json!({"type": "closing", "seconds": 20}));
    assert_eq!(
        client.session.take_notice(),
        Some(FromServer::Closing { seconds: 20 })
    );
    assert_eq!(client.session.take_notice(), None);
    client.session.send_notice(FromClient::Stay);
    assert_eq!(client.sends(), json!({"type": "stay"}));
    assert_eq!(client.does_at_deadline(), ["ping"]);
}

#[test]
fn a_refused_wish_is_given_up_but_one_sent_too_fast_is_not() {
    let mut client = Client::seated();
    client.session.wish(Wish::Resign).unwrap();
    assert_eq!(client.does(), ["resign"]);
    client.hears(refused("too_fast", None));
    assert_eq!(client.does_at_deadline(), ["resign"]);
    client.hears(refused("no_opponent", Some(5)));
    assert_eq!(client.session.pending(), None);
    assert_eq!(client.does_at_deadline(), ["ping"]);
}

#[test]
fn a_wish_against_the_rules_is_never_sent() {
    let mut client = Client::seated();
    client.hears(room(6, "444"));
    assert_eq!(client.session.wish(CENTRE), Err(Reason::NotYourTurn));
    assert_eq!(client.session.poll(client.now), None);
    assert_eq!(guest().wish(CENTRE), Err(Reason::NotJoined));
}

#[test]
fn an_older_snapshot_is_ignored_unless_it_opens_a_connection() {
    let mut client = Client::seated();
    client.hears(room(4, "4"));
    assert_eq!(client.moves(), "44");
    client.reconnects();
    client.hears(room(4, "4"));
    assert_eq!(client.moves(), "4");
}

#[test]
fn a_pong_from_further_on_fetches_the_room() {
    let mut client = Client::seated();
    client.hears(json!({"type": "pong", "revision": 5}));
    assert_eq!(client.session.poll(client.now), None);
    client.hears(json!({"type": "pong", "revision": 6}));
    assert_eq!(client.does(), ["join"]);
}

#[test]
fn a_link_that_answers_no_ping_is_replaced() {
    let mut client = Client::seated();
    assert_eq!(client.does_at_deadline(), ["ping"]);
    assert_eq!(client.does_at_deadline(), ["hang up"]);
    assert!(!client.session.is_connected());
    assert_eq!(client.does_at_deadline(), ["open"]);
    assert_eq!(client.does_at_deadline(), ["hang up"]);
}

#[test]
fn a_long_sleep_is_not_blamed_on_the_link() {
    let mut client = Client::seated();
    client.now += Duration::from_secs(3600);
    assert_eq!(client.does(), ["ping"]);
    assert!(client.session.is_connected());
}

#[test]
fn retries_slow_down_to_a_limit_and_waking_skips_the_wait() {
    let mut client = Client::opened(guest());
    let waits = [(); 7].map(|()| {
        let before = client.now;
        client.session.disconnected(before);
        assert_eq!(client.does_at_deadline(), ["open"]);
        (client.now - before).as_millis()
    });
    assert_eq!(waits, [250, 500, 1000, 2000, 4000, 8000, 8000]);
    client.session.disconnected(client.now);
    client.session.wake();
    assert_eq!(client.does(), ["open"]);
}

#[test]
fn being_turned_away_ends_it() {
    for (code, reason) in [
        ("no_such_room", Reason::NoSuchRoom),
        ("room_full", Reason::RoomFull),
        ("too_many_guesses", Reason::TooManyGuesses),
        ("too_many_rooms", Reason::TooManyRooms),
    ] {
        let mut client = Client::greeted(guest());
        client.hears(refused(code, None));
        assert_eq!(client.session.ending(), Some(Ending::Refused(reason)));
        assert_eq!(client.does_at_deadline(), ["hang up"]);
        assert_eq!(client.session.deadline(), None);
        assert_eq!(client.session.ticket(), None);
    }
}

#[test]
fn another_version_ends_it_whatever_its_hello_looks_like() {
    let mut client = Client::opened(guest());
    client.hears(json!({"type": "welcome", "version": 2}));
    let ending = Ending::Refused(Reason::WrongVersion);
    assert_eq!(client.session.ending(), Some(ending));
}

#[test]
fn a_room_that_ended_while_away_was_closed() {
    let mut client = Client::seated();
    client.reconnects();
    client.hears(refused("too_many_guesses", None));
    assert_eq!(client.session.ending(), None);
    client.hears(refused("no_such_room", None));
    assert_eq!(client.session.ending(), Some(Ending::Closed));
}

#[test]
fn a_resignation_goes_before_the_farewell() {
    let mut client = Client::seated();
    client.session.wish(Wish::Resign).unwrap();
    client.session.close();
    assert_eq!(client.does(), ["resign"]);
    client.hears(room(6, "44"));
    assert_eq!(client.does(), ["close"]);
    client.hears(refused("not_creator", None));
    assert_eq!(client.does(), ["leave"]);
    client.hears(json!({"type": "closed"}));
    assert_eq!(client.session.ending(), Some(Ending::Left));
}

#[test]
fn leaving_before_any_answer_needs_no_server() {
    let mut client = Client::opened(guest());
    client.session.leave();
    assert_eq!(client.session.ending(), Some(Ending::Left));
    assert_eq!(client.does(), ["hang up"]);
}

#[test]
fn an_impossible_room_is_ignored() {
    let mut client = Client::seated();
    for (field, value) in [
        ("moves", json!("4444444")),
        ("moves", json!("12121212")),
        ("you", json!(2)),
        ("seats", json!([])),
        ("revision", json!(-1)),
        ("code", json!("ZZZZZZZZ")),
    ] {
        let mut message = room(9, "1");
        message[field] = value;
        client.hears(message);
        assert_eq!(client.moves(), "44", "{field}");
    }
}

#[test]
fn damaged_messages_leave_it_able_to_rest() {
    let messages = [hello(TOKEN), room(u64::MAX, "4"), refused("stale", Some(5))];
    for message in messages.map(|message| message.to_string()) {
        for place in 0..message.len() {
            for damage in ["", "9", "\"", "-", "茶", "[[[", "null"] {
                let mut client = Client::seated();
                let text = [&message[..place], damage, &message[place + 1..]].concat();
                client.session.receive(&text, client.now);
                client.does();
                assert!(client.session.deadline() > Some(client.now), "{text}");
            }
        }
    }
}
