use std::fs;

use c4_relay::{Config, Error, Relay};
use redb::{Database, Key, ReadableDatabase, ReadableTable, TableDefinition, Value};
use serde_json::json;
use tempfile::TempDir;

use crate::harness::Server;

const FORMAT_1: &[u8] = include_bytes!("../cases/format-1.redb");
const FORMAT_1_CODE: &str = "CZQFCKJH";

fn server_from(file: &[u8]) -> Server {
    Server::with(|config| fs::write(config.data.join("rooms.redb"), file).unwrap())
}

fn folder_with(file: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rooms.redb"), file).unwrap();
    folder
}

fn format_1_with<K: Key + 'static, V: Value + 'static>(
    table: TableDefinition<K, V>,
    key: K::SelfType<'_>,
    value: V::SelfType<'_>,
) -> Vec<u8> {
    let folder = folder_with(FORMAT_1);
    let path = folder.path().join("rooms.redb");
    let database = Database::open(&path).unwrap();
    let transaction = database.begin_write().unwrap();
    transaction
        .open_table(table)
        .unwrap()
        .insert(key, value)
        .unwrap();
    transaction.commit().unwrap();
    drop(database);
    fs::read(path).unwrap()
}

fn failure_from(file: &[u8]) -> Error {
    let folder = folder_with(file);
    Relay::start(Config::new(folder.path())).err().unwrap()
}

#[test]
fn a_stopping_server_says_so_and_its_rooms_come_back() {
    let server = Server::new();
    let mut game = server.game();
    game.play("4453");
    let server = server.restart();
    for (seat, player) in game.players.iter_mut().enumerate() {
        assert_eq!(player.close_code(), 1001);
        let room = server
            .connect()
            .join_with(&game.code, &player.greeting["token"]);
        assert_eq!(
            (&room["moves"], &room["you"]),
            (&json!("4453"), &json!(seat))
        );
    }
}

#[test]
fn the_database_holds_no_token() {
    let server = Server::new();
    let game = server.game();
    let Server { relay, folder } = server;
    drop(relay);
    let file = fs::read(folder.path().join("rooms.redb")).unwrap();
    let file = String::from_utf8_lossy(&file);
    assert!(file.contains(game.code.as_str().unwrap()));
    for player in &game.players {
        assert!(!file.contains(player.greeting["token"].as_str().unwrap()));
    }
}

#[test]
fn a_database_of_format_1_opens() {
    let server = server_from(FORMAT_1);
    let token = "a".repeat(32);
    let create = json!({"type": "create", "version": 1, "token": token, "name": "Mei"});
    assert_eq!(
        server.connect().ask(create),
        json!({
            "type": "room", "code": FORMAT_1_CODE, "revision": 15, "moves": "4453", "red": 1,
            "you": 0,
            "seats": [{"name": "Mei", "connected": true}, {"name": "小明", "connected": false}],
            "resigned": 0, "request": {"what": "undo", "by": 0}, "wins": [1, 1], "draws": 0,
            "round": 2, "watchers": 0,
        })
    );
}

#[test]
fn a_database_of_format_2_opens() {
    let server = server_from(include_bytes!("../cases/format-2.redb"));
    let enter = |digit: &str, start| {
        let token = digit.repeat(32);
        let create = json!({"type": "create", "version": 1, "token": token, "start": start});
        let room = server.connect().ask(create);
        json!([room["moves"], room["given"], room["revision"]])
    };
    assert_eq!(enter("a", "6x5-popout:"), json!(["6x5-popout:3", null, 1]));
    assert_eq!(enter("b", ""), json!(["1124", 3, 1]));
}

#[test]
fn a_room_that_cannot_be_read_costs_no_other() {
    let rooms = TableDefinition::<&str, &str>::new("rooms");
    let server = server_from(&format_1_with(rooms, "BBBBBBBB", "{"));
    let mut client = server.connect();
    assert_eq!(client.join(&json!("BBBBBBBB"))["code"], "no_such_room");
    assert_eq!(client.join(&json!(FORMAT_1_CODE))["moves"], "4453");
}

#[test]
fn a_later_format_is_refused() {
    let about = TableDefinition::<&str, u32>::new("about");
    let failure = failure_from(&format_1_with(about, "format", 3));
    assert!(matches!(failure, Error::UnknownFormat { version: 3, .. }));
}

#[test]
fn a_damaged_database_is_kept_aside_and_the_server_starts() {
    let cuts = [
        0,
        1,
        100,
        320,
        4096,
        5000,
        FORMAT_1.len() / 2,
        FORMAT_1.len() - 1,
    ];
    let files = cuts.map(|length| &FORMAT_1[..length]);
    for file in files
        .into_iter()
        .chain([&b"not a database"[..], &[0; 9999]])
    {
        let server = server_from(file);
        let kept = fs::read(server.folder.path().join("rooms.kept-1.redb"));
        assert_eq!(kept.unwrap().len(), file.len());
        let mut game = server.game();
        game.play("4");
        assert_eq!(server.restart().connect().join(&game.code)["moves"], "4");
    }
}

#[test]
fn rooms_outlast_any_time_switched_off_and_any_step_of_the_clock() {
    let folder = folder_with(FORMAT_1);
    let database = Database::open(folder.path().join("rooms.redb")).unwrap();
    let rooms = TableDefinition::<&str, &str>::new("rooms");
    let table = database.begin_read().unwrap().open_table(rooms).unwrap();
    let record = table.get(FORMAT_1_CODE).unwrap().unwrap();
    let mut record: serde_json::Value = serde_json::from_str(record.value()).unwrap();
    // These times are in 1970, 2001 and 2100.
    for stored_at in [0, 1_000_000_000, 4_102_444_800_u64] {
        record["stored_at"] = stored_at.into();
        let server = server_from(&format_1_with(rooms, FORMAT_1_CODE, &record.to_string()));
        assert_eq!(
            server.connect().join(&json!(FORMAT_1_CODE))["moves"],
            "4453"
        );
    }
}

#[test]
fn two_servers_do_not_share_a_folder() {
    let first = Server::new();
    let second = Relay::start(Config::new(first.folder.path()));
    assert!(matches!(second, Err(Error::InUse(_))));
}
