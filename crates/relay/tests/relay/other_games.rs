use serde_json::{Value, json};

use crate::harness::{Client, Server, drop_in};

fn create(client: &mut Client, start: &str) -> Value {
    let token = &client.greeting["token"];
    client.ask(json!({"type": "create", "version": 1, "token": token, "start": start}))
}

/// Seats two players in a room whose rounds begin as `start`.
fn seat_two(server: &Server, start: &str, any_rules: bool) -> [Client; 2] {
    let (mut first, mut second) = (server.connect(), server.connect());
    let code = create(&mut first, start)["code"].take();
    let token = &second.greeting["token"];
    second.ask(
        json!({"type": "join", "version": 1, "code": code, "token": token, "any_rules": any_rules}),
    );
    first.next();
    [first, second]
}

/// Sends a message from one seat, and returns the room that both players then see.
fn send(players: &mut [Client; 2], seat: usize, message: Value) -> Value {
    let room = players[seat].ask(message);
    assert_eq!(room["moves"], players[1 - seat].next()["moves"]);
    room
}

#[test]
fn popout_is_played_to_a_draw_and_its_rematch_has_the_same_rules() {
    let server = Server::new();
    let mut players = seat_two(&server, "4x4-popout:", true);
    let pop = |column: u8, revision: usize| json!({"type": "pop", "revision": revision, "column": column});
    assert_eq!(players[0].refusal_of(pop(1, 0)), "nothing_to_pop");
    assert_eq!(players[0].refusal_of(drop_in(5, 0)), "no_such_column");
    let draw = |revision: u8| json!({"type": "draw", "revision": revision});
    assert_eq!(players[0].refusal_of(draw(0)), "board_not_full");
    for (ply, column) in "4324321214233411".chars().enumerate() {
        send(&mut players, ply % 2, drop_in(column.to_digit(10), ply));
    }
    assert_eq!(
        send(&mut players, 0, pop(2, 16))["moves"],
        "4x4-popout:4324321214233411p2"
    );
    send(
        &mut players,
        0,
        json!({"type": "ask", "revision": 17, "what": "undo"}),
    );
    send(
        &mut players,
        1,
        json!({"type": "answer", "revision": 18, "agree": true}),
    );
    assert_eq!(send(&mut players, 0, draw(19))["draws"], 1);
    send(
        &mut players,
        0,
        json!({"type": "ask", "revision": 20, "what": "rematch"}),
    );
    let room = send(
        &mut players,
        1,
        json!({"type": "answer", "revision": 21, "agree": true}),
    );
    assert_eq!(room["moves"], "4x4-popout:");
}

#[test]
fn a_fair_start_cannot_be_undone_and_its_rematch_has_the_same_discs() {
    let server = Server::new();
    let start = c4_engine::Game::fair_starts().next().unwrap().to_string();
    let mut players = seat_two(&server, &start, false);
    let undo = json!({"type": "ask", "revision": 0, "what": "undo"});
    assert_eq!(players[0].refusal_of(undo), "nothing_to_undo");
    let pop = json!({"type": "pop", "revision": 0, "column": 1});
    assert_eq!(players[1].refusal_of(pop), "not_pop_out");
    send(&mut players, 1, drop_in(4, 0));
    send(
        &mut players,
        0,
        json!({"type": "ask", "revision": 1, "what": "rematch"}),
    );
    let room = send(
        &mut players,
        1,
        json!({"type": "answer", "revision": 2, "agree": true}),
    );
    assert_eq!(
        json!([room["moves"], room["given"], room["red"]]),
        json!([start, 3, 1])
    );
}

#[test]
fn a_client_that_knows_only_the_classic_game_is_told_why_it_cannot_enter() {
    let server = Server::new();
    let mut creator = server.connect();
    let code = create(&mut creator, "8x7:")["code"].take();
    let refusal = server.connect().join(&code);
    assert_eq!(refusal["code"], "wrong_version");
    assert!(
        refusal["message"]
            .as_str()
            .unwrap()
            .contains("another board")
    );
    assert_eq!(creator.ask(drop_in(8, 0))["seats"][1], Value::Null);
}

#[test]
fn a_room_starts_only_from_an_empty_board_or_a_fair_start() {
    let server = Server::new();
    for (start, code) in [
        ("444", "no_such_start"),
        ("8x7:4", "no_such_start"),
        ("3x3:", "malformed"),
    ] {
        assert_eq!(create(&mut server.connect(), start)["code"], code);
    }
}
