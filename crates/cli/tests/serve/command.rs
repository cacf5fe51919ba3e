use std::{
    fs,
    process::{Command, Stdio},
};

use assert_cmd::assert::OutputAssertExt;
use c4_protocol::{Reason, Token, wire::FromServer};

use crate::{
    process::{Server, serve_in},
    site::{OUR_PAGE, folder_with_dist},
};

fn token() -> Token {
    Token::from_random([0x5a; 16])
}

/// Runs a command that must fail with this exit code, and returns its standard error.
fn failure_message(command: &mut Command, code: i32) -> String {
    let run = command.assert().code(code).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[test]
fn it_listens_on_localhost_and_serves_rooms_without_a_site() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(&mut serve_in(folder.path()));
    assert!(server.address.starts_with("127.0.0.1:"));
    let banner = server.banner();
    assert!(banner.contains("cargo xtask web") && banner.contains("--host 0.0.0.0"));
    assert_eq!(server.connect().enter(None, &token(), "").revision, 0);
}

#[test]
fn it_finds_the_site_and_shows_other_devices_a_qr_code() {
    let folder = folder_with_dist(OUR_PAGE);
    let flags = ["--public-url", "https://tea.example"];
    let banner = Server::start(serve_in(folder.path()).args(flags)).banner();
    let (site, rest) = banner.split_once('\n').unwrap();
    assert!(site.starts_with("Site: "), "{banner}");
    assert!(rest.starts_with("Other devices: https://tea.example/\n█"));
    assert!(rest.contains("████ ▄▄▄▄▄ █"), "{banner}");
}

#[test]
fn a_flag_sets_a_limit_and_reaching_it_is_logged_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = serve_in(folder.path());
    let mut server = Server::start(command.args(["--max-rooms", "0"]).env("RUST_LOG", "debug"));
    let mut client = server.connect();
    for _ in 0..3 {
        client.send(serde_json::json!({"type": "create", "version": 1, "token": token()}));
        let refusal = FromServer::refusal(Reason::TooManyRooms, None);
        assert_eq!(client.next(), Some(refusal));
    }
    drop(client);
    let log = server.log_until("connection ended");
    assert_eq!(log.matches("--max-rooms").count(), 1, "{log}");
}

#[test]
fn play_goes_on_when_nobody_reads_the_log() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(serve_in(folder.path()).env("RUST_LOG", "debug"));
    // Each refusal logs a line, and 3,000 lines are several times what a pipe holds.
    for _ in 0..60 {
        let mut client = server.connect();
        for _ in 0..50 {
            client.send(serde_json::json!({"type": "leave"}));
            assert!(client.next().is_some());
        }
    }
    assert_eq!(server.connect().enter(None, &token(), "").revision, 0);
}

#[test]
fn an_emptied_database_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    drop(Server::start(&mut serve_in(folder.path())));
    fs::write(folder.path().join("data/rooms.redb"), "").unwrap();
    let log = Server::start(&mut serve_in(folder.path())).log_until("started");
    assert!(
        log.contains("empty or damaged") && log.contains("rooms.kept-1.redb"),
        "{log}"
    );
}

#[test]
fn the_fullest_log_holds_no_token_no_name_and_no_whole_code() {
    let folder = folder_with_dist(OUR_PAGE);
    let mut server = Server::start(serve_in(folder.path()).env("RUST_LOG", "trace"));
    let mut client = server.connect();
    let code = client.enter(None, &token(), "Meiling").code;
    let letters = code.letters();
    server.get(&format!("/?room={letters}"), "Accept: */*");
    client.send(serde_json::json!({"type": token()}));
    client.next();
    client.send(serde_json::json!({"type": "close"}));
    client.next();
    drop(client);
    let log = server.log_until("connection ended");
    assert!(
        !log.contains(&letters) && !log.contains(&code.to_string()),
        "{log}"
    );
    assert!(!log.contains("5a5a") && !log.contains("Meiling"), "{log}");
    let start_of_code = format!("code={}…", &letters[..3]);
    assert_eq!(log.matches(&start_of_code).count(), 2, "{log}");
}

#[test]
fn a_requests_head_may_be_32_kb_and_no_more() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&mut serve_in(folder.path()));
    for (bytes, status) in [(32_000, "200"), (33_000, "431"), (40_000, "431")] {
        let padding = "a".repeat(bytes);
        let long_header = server.get("/health", &format!("Cookie: {padding}"));
        assert_eq!(&long_header[9..12], status, "a header of {bytes}");
        let long_address = server.get(&format!("/health?{padding}"), "Accept: */*");
        assert_eq!(&long_address[9..12], status, "an address of {bytes}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Server::start(&mut serve_in(folder.path()));
        let mut client = server.connect();
        let kill = format!("kill -{signal} {}", server.process.id());
        Command::new("sh").args(["-c", &kill]).assert().success();
        assert!(client.0.read().unwrap().is_close());
        assert!(server.process.wait().unwrap().success());
        assert!(server.log().ends_with("stopped\n"));
    }
}

#[test]
fn a_port_or_a_folder_in_use_is_named() {
    let [folder, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let first = Server::start(&mut serve_in(folder.path()));
    let (_, port) = first.address.split_once(':').unwrap();
    let said = failure_message(serve_in(other.path()).args(["--port", port]), 1);
    assert!(said.contains(&first.address) && said.contains("--port"));
    let said = failure_message(serve_in(folder.path()).args(["--port", "0"]), 1);
    assert!(said.contains("another server") && said.contains("--data"));
}

#[test]
fn a_bad_flag_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for flag in ["--host", "--public-url", "--allow-origin", "--keep-rooms"] {
        let said = failure_message(serve_in(folder.path()).args([flag, "tea"]), 2);
        assert!(said.contains(flag), "{said}");
    }
}

/// Returns a command for a server whose files cannot grow past `blocks` disk blocks.
#[cfg(unix)]
fn serve_with_file_limit(folder: &std::path::Path, blocks: u32) -> Command {
    let mut command = Command::new("sh");
    let script = format!(r#"trap "" XFSZ; ulimit -f {blocks}; exec "$0" serve --data data "$@""#);
    command.args(["-c", &script, env!("CARGO_BIN_EXE_c4")]);
    command
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[cfg(unix)]
#[test]
fn a_first_start_on_a_full_disk_does_not_spoil_the_next() {
    for blocks in [0, 1, 9] {
        let folder = tempfile::tempdir().unwrap();
        let said = failure_message(
            serve_with_file_limit(folder.path(), blocks).args(["--port", "0"]),
            1,
        );
        assert!(said.contains("cannot keep rooms"), "{said}");
        let log = Server::start(&mut serve_in(folder.path())).log_until("started");
        assert!(!log.contains("damaged"), "{log}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_stops_it_before_it_acknowledges_what_it_could_not_store() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(&mut serve_with_file_limit(folder.path(), 160));
    // The hosts stay connected, so that only a new room makes the database grow.
    let mut hosts = Vec::new();
    let create = |number| {
        let (client, token) = (
            hosts.push_mut(server.connect()),
            Token::from_random([number; 16]),
        );
        client.send(serde_json::json!({"type": "create", "version": 1, "token": token}));
        match client.next()? {
            FromServer::Room(room) => Some(room.code),
            other => panic!("{other:?}"),
        }
    };
    let acknowledged: Vec<_> = (0..=u8::MAX).map_while(create).collect();
    assert_eq!(server.process.wait().unwrap().code(), Some(1));
    assert!(
        server
            .log()
            .contains("cannot keep rooms in data/rooms.redb")
    );

    let server = Server::start(&mut serve_in(folder.path()));
    assert!(!acknowledged.is_empty());
    for code in acknowledged {
        assert_eq!(server.connect().enter(Some(code), &token(), "").code, code);
    }
}
