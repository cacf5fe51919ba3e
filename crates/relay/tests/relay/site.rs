use std::{
    fs,
    io::{Read, Write},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::harness::{PATIENCE, Server};

struct Answer {
    head: String,
    body: Vec<u8>,
}

impl Answer {
    fn status(&self) -> &str {
        &self.head[9..12]
    }

    fn header(&self, name: &str) -> Option<&str> {
        let mut lines = self.head.lines();
        lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

impl Server {
    /// Starts a server whose site lies inside the data folder, beside the database.
    fn with_site() -> Self {
        let server = Self::with(|config| config.site = Some(config.data.join("site")));
        for name in [
            "index.html",
            "sw.js",
            "game.wasm",
            "fonts/a b.ttf",
            "logo.png",
            ".secret",
        ] {
            server.put(name, name);
        }
        server
    }

    fn put(&self, name: &str, text: &str) {
        let path = self.folder.path().join("site").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn get(&self, path: &str) -> Answer {
        self.request(&format!("GET {path}"), "Accept: */*")
    }

    fn request(&self, line: &str, header: &str) -> Answer {
        let mut stream = self.stream();
        let request =
            format!("{line} HTTP/1.1\r\nHost: c4\r\nConnection: close\r\n{header}\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let gap = answer.windows(4).position(|w| w == b"\r\n\r\n").unwrap();
        let body = answer.split_off(gap + 4);
        let head = String::from_utf8(answer).unwrap();
        Answer { head, body }
    }
}

#[test]
fn files_come_with_their_types_and_are_checked_before_reuse() {
    let server = Server::with_site();
    for (path, file, kind) in [
        ("/", "index.html", "text/html; charset=utf-8"),
        ("/?room=BCDFGHJK", "index.html", "text/html; charset=utf-8"),
        ("/sw.js", "sw.js", "text/javascript; charset=utf-8"),
        ("/game.wasm", "game.wasm", "application/wasm"),
        ("/fonts/a%20b.ttf", "fonts/a b.ttf", "font/ttf"),
    ] {
        let answer = server.get(path);
        assert_eq!(answer.body, file.as_bytes());
        assert_eq!(answer.header("content-type"), Some(kind));
        assert_eq!(answer.header("cache-control"), Some("no-cache"));
    }
}

#[test]
fn a_file_comes_in_the_best_compression_that_both_sides_have() {
    let server = Server::with_site();
    server.put("game.wasm.br", "brotli");
    server.put("game.wasm.gz", "gzip");
    for (path, accepted, encoding, body) in [
        ("game.wasm", "gzip, deflate, br, zstd", Some("br"), "brotli"),
        ("game.wasm", "gzip, deflate", Some("gzip"), "gzip"),
        ("game.wasm", "gzip;q=0", None, "game.wasm"),
        ("logo.png", "gzip, br", None, "logo.png"),
    ] {
        let header = format!("Accept-Encoding: {accepted}");
        let answer = server.request(&format!("GET /{path}"), &header);
        assert_eq!(answer.header("content-encoding"), encoding, "{accepted}");
        assert_eq!(answer.body, body.as_bytes());
    }
    let answer = server.request("GET /game.wasm", "Accept-Encoding: br");
    assert_eq!(answer.header("content-type"), Some("application/wasm"));
    assert_eq!(answer.header("vary"), Some("accept-encoding"));
}

#[test]
fn a_download_that_was_cut_can_go_on_from_there() {
    let answer = Server::with_site().request("GET /game.wasm", "Range: bytes=5-");
    assert_eq!((answer.status(), &*answer.body), ("206", &b"wasm"[..]));
    assert_eq!(answer.header("content-range"), Some("bytes 5-8/9"));
}

#[test]
fn a_file_is_sent_again_only_when_it_has_changed() {
    let server = Server::with_site();
    let condition = format!(
        "If-None-Match: {}",
        server.get("/sw.js").header("etag").unwrap()
    );
    let unchanged = server.request("GET /sw.js", &condition);
    assert_eq!((unchanged.status(), unchanged.body.len()), ("304", 0));
    server.put("sw.js", "a new build");
    assert_eq!(
        server.request("GET /sw.js", &condition).body,
        b"a new build"
    );
}

#[test]
fn a_missing_file_is_found_as_soon_as_it_is_there() {
    let server = Server::with_site();
    let missing = server.get("/table.toml");
    assert_eq!(missing.status(), "404");
    assert_eq!(missing.header("cache-control"), Some("no-cache"));
    server.put("table.toml", "name = 'Tea'");
    assert_eq!(server.get("/table.toml").body, b"name = 'Tea'");
}

#[test]
fn nothing_outside_the_site_or_hidden_in_it_is_served() {
    let server = Server::with_site();
    let absolute = format!("/{}/rooms.redb", server.folder.path().display());
    for path in [
        "/../rooms.redb",
        "/%2e%2e/rooms.redb",
        "/fonts/..%2f..%2frooms.redb",
        "/..%5crooms.redb",
        &absolute,
        "/.secret",
        "/fonts",
        "/fonts/",
        "/%00",
        "/%ff",
    ] {
        assert_eq!(server.get(path).status(), "404", "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_inside_the_site() {
    let server = Server::with_site();
    for (target, link) in [
        ("../rooms.redb", "out"),
        ("../rooms.redb", "sw.js.br"),
        ("..", "up"),
        ("sw.js", "in.js"),
    ] {
        let link = server.folder.path().join("site").join(link);
        std::os::unix::fs::symlink(target, link).unwrap();
    }
    assert_eq!(server.get("/out").status(), "404");
    assert_eq!(server.get("/up/rooms.redb").status(), "404");
    assert_eq!(server.get("/in.js").body, b"sw.js");
    let answer = server.request("GET /sw.js", "Accept-Encoding: br");
    assert_eq!(answer.body, b"sw.js");
}

#[test]
fn the_site_is_only_read() {
    let server = Server::with_site();
    assert_eq!(server.request("PUT /sw.js", "A: b").status(), "405");
    let head = server.request("HEAD /sw.js", "A: b");
    assert_eq!(
        (head.header("content-length"), head.body.len()),
        (Some("5"), 0)
    );
}

#[test]
fn with_no_site_the_page_says_how_to_build_one() {
    let page = String::from_utf8(Server::new().get("/").body).unwrap();
    assert!(page.contains("cargo xtask web"), "{page}");
}

#[test]
fn health_and_hello_give_an_address_only_if_other_devices_can_use_it() {
    let health = |server: &Server| serde_json::from_slice::<Value>(&server.get("/health").body);
    let local = Server::new();
    let expected = json!({"service": "c4", "status": "ok", "version": 1});
    assert_eq!(health(&local).unwrap(), expected);
    assert_eq!(local.connect().greeting.get("site"), None);

    let public = Server::with(|config| config.public_url = "https://tea.example/4".parse().ok());
    assert_eq!(health(&public).unwrap()["site"], "https://tea.example/4/");
    assert_eq!(public.connect().greeting["site"], "https://tea.example/4/");
}

#[test]
fn visitors_who_stop_reading_are_dropped() {
    let silence = Duration::from_millis(100);
    let server = Server::with(|config| {
        config.site = Some(config.data.join("site"));
        config.limits.silence = silence;
    });
    server.put("game.wasm", &"4".repeat(64 << 20));
    let mut stream = server.stream();
    write!(stream, "GET /game.wasm HTTP/1.1\r\nHost: c4\r\n\r\n").unwrap();
    // Writing to a connection fails once the server has closed it.
    let give_up = Instant::now() + PATIENCE;
    while stream.write_all(b"\r\n").is_ok() {
        assert!(Instant::now() < give_up, "it is still open");
        thread::sleep(silence);
    }
}

#[test]
fn a_shared_link_names_its_picture_by_the_public_address() {
    let server = Server::with(|config| {
        config.site = Some(config.data.join("site"));
        config.public_url = "https://tea.example/four/".parse().ok();
    });
    let page = include_str!("../../../../web/page/index.html");
    server.put("index.html", page);
    assert_eq!(server.get("/").body, page.as_bytes());
    let shared = String::from_utf8(server.get("/?room=BCDFGHJK").body).unwrap();
    assert!(shared.contains(r#"og:image" content="https://tea.example/four/icon/512.png""#));
}
