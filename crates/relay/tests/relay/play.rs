use serde_json::json;
use tungstenite::Message;

use crate::harness::{Server, drop_in};

#[test]
fn two_play_a_game_and_a_rematch_while_a_third_watches() {
    let server = Server::new();
    let mut game = server.game();
    let mut watcher = server.connect();
    watcher.join(&game.code);
    game.play("1212121");
    let [mei, tom] = &mut game.players;
    let asked = tom.ask(json!({"type": "ask", "revision": 7, "what": "rematch"}));
    assert_eq!(asked["request"], json!({"what": "rematch", "by": 1}));
    mei.send(json!({"type": "answer", "revision": 8, "agree": true}));
    tom.next();
    tom.send(drop_in(4, 9));
    assert_eq!(
        watcher.next_where(|room| room["revision"] == 10),
        json!({
            "type": "room", "code": game.code, "revision": 10, "moves": "4", "red": 1, "you": null,
            "seats": [{"name": "Mei", "connected": true}, {"name": "", "connected": true}],
            "resigned": null, "request": null, "wins": [1, 0], "draws": 0, "round": 2,
            "watchers": 1,
        })
    );
}

#[test]
fn a_move_that_is_not_ones_to_make_is_refused_and_disturbs_nobody() {
    let server = Server::new();
    let (mut game, mut other) = (server.game(), server.game());
    game.play("44");

    let [red, yellow] = &mut game.players;
    assert_eq!(yellow.refusal_of(drop_in(1, 2)), "not_your_turn");
    assert_eq!(red.refusal_of(drop_in(4, 0)), "stale");
    assert_eq!(red.refusal_of(drop_in(8, 2)), "no_such_column");
    let mut stranger = server.connect();
    assert_eq!(stranger.refusal_of(drop_in(1, 2)), "not_joined");
    stranger.join(&game.code);
    assert_eq!(stranger.refusal_of(drop_in(1, 2)), "not_seated");
    stranger.join_with(&game.code, &other.players[0].greeting["token"]);
    assert_eq!(stranger.refusal_of(drop_in(1, 2)), "not_seated");

    game.play("55");
    other.play("12");
}

#[test]
fn a_malformed_message_is_refused_and_the_connection_goes_on() {
    let server = Server::new();
    let (mut game, mut other) = (server.game(), server.game());
    let red = &mut game.players[0];
    for text in [
        "",
        "drop 4",
        "null",
        r#"["drop",0,4]"#,
        &format!(r#"{{"type":"ping","x":{}"#, "[".repeat(900)),
        r#"{"type":"drop""#,
        r#"{"type":"win"}"#,
        r#"{"type":2,"revision":0,"column":4}"#,
        r#"{"type":"drop","column":4}"#,
        r#"{"type":"drop","revision":-1,"column":4}"#,
        r#"{"type":"drop","revision":0,"column":"4"}"#,
        r#"{"type":"drop","revision":0,"column":1e99}"#,
        r#"{"type":"create","version":1,"token":"guessable"}"#,
    ] {
        assert_eq!(red.ask(text)["code"], "malformed", "{text}");
    }
    red.socket.send(Message::binary(vec![0xff])).unwrap();
    assert_eq!(red.refusal(), "malformed");
    let cause = red.ask(r#"{"type":"resign"}"#)["message"].to_string();
    assert!(cause.contains("missing field `revision`"), "{cause}");
    game.play("44");
    other.play("12");
}

#[test]
fn another_version_is_told_so_whatever_it_sends() {
    let server = Server::new();
    let mut client = server.connect();
    let alike = json!({"type": "create", "version": 2, "token": client.greeting["token"]});
    for message in [alike, json!({"type": "enter", "version": 2})] {
        assert_eq!(client.refusal_of(message), "wrong_version");
    }
}

#[test]
fn a_seats_token_is_fresh_and_reaches_nobody_else() {
    let server = Server::new();
    let game = server.game();
    let mut watcher = server.connect();
    let seen = format!("{}{}", watcher.join(&game.code), watcher.greeting);
    for player in &game.players {
        assert!(!seen.contains(player.greeting["token"].as_str().unwrap()));
    }
}

#[test]
fn a_name_arrives_as_a_short_line_of_text() {
    let room = Server::new()
        .connect()
        .create("<b>\"\n\u{1b}0123456789abcdef");
    assert_eq!(room["seats"][0]["name"], "<b>\"0123456789ab");
}

#[test]
fn a_player_sees_the_other_go_and_come_back() {
    let server = Server::new();
    let game = server.game();
    let [mut red, yellow] = game.players;
    let token = yellow.greeting["token"].clone();
    drop(yellow);
    assert_eq!(red.next()["seats"][1]["connected"], false);
    let mut yellow = server.connect();
    assert_eq!(yellow.join_with(&game.code, &token)["you"], 1);
    assert_eq!(red.next()["seats"][1]["connected"], true);
}

#[test]
fn a_name_keeps_whole_characters_and_an_invisible_one_is_none() {
    let server = Server::new();
    let flagged = format!("{}🇯🇵", "a".repeat(15));
    for (given, kept) in [(&*flagged, &*flagged), ("\u{200b}", ""), (" Mei ", "Mei")] {
        assert_eq!(server.connect().create(given)["seats"][0]["name"], kept);
    }
}

#[test]
fn a_join_that_is_refused_leaves_a_player_in_their_room() {
    let server = Server::with(|config| config.limits.watchers = 0);
    let (mut ours, full) = (server.game(), server.game());
    assert_eq!(ours.players[0].join(&full.code)["code"], "room_full");
    ours.play("44");
}

#[test]
fn the_creators_warning_and_the_answer_pass_between_the_seats_alone() {
    let server = Server::new();
    let mut game = server.game();
    let mut watcher = server.connect();
    watcher.join(&game.code);
    let [table, phone] = &mut game.players;
    let (closing, stay) = (
        json!({"type": "closing", "seconds": 20}),
        json!({"type": "stay"}),
    );
    let is_notice = |message: &serde_json::Value| message["type"] != "room";
    watcher.send(&stay);
    assert_eq!(watcher.ask(json!({"type": "ping"}))["type"], "pong");
    table.send(&closing);
    assert_eq!(phone.next_where(is_notice), closing);
    phone.send(&closing);
    phone.send(&stay);
    assert_eq!(table.next_where(is_notice), stay);
    for client in [table, phone, &mut watcher] {
        assert_eq!(client.ask(json!({"type": "ping"}))["type"], "pong");
    }
}
