//! These tests check the limits on connections. The limits on rooms are tested with the hub, which
//! has no clock.

use std::{
    io::{Read, Write},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::harness::{Client, Server};

const PING: &str = r#"{"type":"ping"}"#;
const NEVER: Duration = Duration::from_secs(3600);

fn is_admitted(client: &Client) -> bool {
    client.greeting["type"] == "hello"
}

#[test]
fn a_message_over_1024_bytes_ends_its_connection_and_no_other() {
    let server = Server::new();
    let mut game = server.game();
    for bytes in [1025, 50_000] {
        let mut client = server.connect();
        assert_eq!(client.ask(format!("{PING:1024}"))["type"], "pong");
        let padded = PING.to_owned() + &" ".repeat(bytes - PING.len());
        assert_eq!(client.refusal_of(padded), "too_large");
        assert_eq!(client.close_code(), 1009);
        game.play("4");
    }
}

#[test]
fn a_flood_is_refused_and_then_cut_off() {
    let server = Server::with(|config| config.limits.messages.interval = NEVER);
    let mut game = server.game();
    let mut flooder = server.connect();
    for _ in 0..60 {
        assert_eq!(flooder.ask(PING)["type"], "pong");
    }
    for _ in 0..=60 {
        assert_eq!(flooder.ask(PING)["code"], "too_fast");
    }
    assert_eq!(flooder.close_code(), 1008);
    game.play("44");
}

#[test]
fn one_address_has_256_connections() {
    let server = Server::new();
    let cafe: Vec<_> = (0..256).map(|_| server.connect()).collect();
    assert!(cafe.iter().all(is_admitted));
    let mut latecomer = server.connect();
    assert_eq!(latecomer.greeting["code"], "too_many_connections");
    assert_eq!(latecomer.close_code(), 1013);
}

#[test]
fn a_full_server_has_a_place_again_when_someone_goes() {
    let server = Server::with(|config| {
        config.limits.connections = 2;
        config.limits.connections_per_address = 2;
    });
    let [mut red, yellow] = server.game().players;
    assert!(!is_admitted(&server.connect()));
    drop(yellow);
    red.next();
    assert!(is_admitted(&server.connect()));
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for (proxy, expected) in [
        ("127.0.0.1", [true, false, true, false]),
        ("192.0.2.200", [true, false, false, false]),
    ] {
        let server = Server::with(|config| {
            config.trusted_proxies = vec![proxy.parse().unwrap()];
            config.limits.connections = 2;
            config.limits.connections_per_address = 1;
        });
        let clients = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"].map(|address| {
            server
                .connect_with(&[("x-forwarded-for", address)])
                .unwrap()
        });
        assert_eq!(clients.each_ref().map(is_admitted), expected);
    }
}

#[test]
fn a_watcher_who_never_reads_holds_up_nobody() {
    let server = Server::with(|config| config.limits.messages.burst = u32::MAX);
    let mut game = server.game();
    let mut deaf = server.connect();
    deaf.join(&game.code);
    game.players[0].next_where(|room| room["watchers"] == 1);
    // Each refusal quotes the message, so they soon fill every buffer on the way back.
    let long = json!({"type": "x".repeat(1000)}).to_string();
    let stream = deaf.socket.get_ref();
    stream
        .set_write_timeout(Some(Duration::from_millis(300)))
        .unwrap();
    while deaf.socket.send(long.as_str().into()).is_ok() {}
    game.play("4455");
    assert_eq!(server.connect().create("")["you"], 0);
}

#[test]
fn a_connection_that_answers_no_ping_is_closed() {
    let server = Server::with(|config| config.limits.silence = Duration::from_millis(50));
    let mut stream = server.stream();
    let handshake = "GET /rooms HTTP/1.1\r\nHost: c4\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\
        Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    stream.write_all(handshake.as_bytes()).unwrap();
    let mut heard = Vec::new();
    stream.read_to_end(&mut heard).unwrap();
    let empty_ping = [0x89, 0];
    assert!(heard.ends_with(&empty_ping), "{heard:?}");
}

#[test]
fn an_abandoned_room_expires() {
    let server = Server::with(|config| {
        config.limits.rooms = 1;
        config.limits.room_lifetime = Duration::from_millis(10);
    });
    let code = server.connect().create("")["code"].take();
    let mut next_host = server.connect();
    let has_place = (0..500).any(|_| {
        thread::sleep(Duration::from_millis(100));
        next_host.create("")["type"] == "room"
    });
    assert!(has_place);
    assert_eq!(server.connect().join(&code)["code"], "no_such_room");
}
