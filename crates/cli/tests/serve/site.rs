//! These tests check which folder `c4 serve` publishes, and which copy of a file it sends.

use std::{fs, time::Duration};

use tempfile::TempDir;

use crate::process::{Server, serve_in};

pub const OUR_PAGE: &str = include_str!("../../../../web/page/index.html");
/// Every released `index.html` has these lines.
const RELEASED_PAGE: &str = r#"
    <div id="screen" inert aria-hidden="true"><canvas id="table"></canvas></div>
    <div id="mirror"></div>"#;
const OTHER_PAGE: &str = "<title>Connect Four</title><canvas></canvas>";

/// Makes a folder whose `dist` holds `page` and a module with the game's file name.
pub fn folder_with_dist(page: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let dist = folder.path().join("dist");
    fs::create_dir(&dist).unwrap();
    fs::write(dist.join("index.html"), page).unwrap();
    fs::write(dist.join("game_bg.wasm"), "module").unwrap();
    folder
}

fn site_line(folder: &TempDir) -> String {
    let dist = folder.path().canonicalize().unwrap().join("dist");
    format!("Site: {}\n", dist.display())
}

#[test]
fn our_own_site_is_served_and_its_folder_is_named() {
    for page in [OUR_PAGE, RELEASED_PAGE] {
        let folder = folder_with_dist(page);
        let mut server = Server::start(&mut serve_in(folder.path()));
        assert!(server.get("/", "Accept: */*").ends_with(page));
        let banner = server.banner();
        assert!(banner.starts_with(&site_line(&folder)), "{banner}");
    }
}

#[test]
fn another_projects_dist_is_not_published() {
    let folder = folder_with_dist(OTHER_PAGE);
    let mut server = Server::start(&mut serve_in(folder.path()));
    for path in ["/", "/index.html", "/game_bg.wasm"] {
        assert_eq!(&server.get(path, "Accept: */*")[9..12], "404", "{path}");
    }
    assert!(server.banner().contains("only rooms are served"));
}

#[test]
fn the_site_flag_publishes_any_folder() {
    let folder = folder_with_dist(OTHER_PAGE);
    let mut server = Server::start(serve_in(folder.path()).args(["--site", "dist"]));
    assert!(server.get("/", "Accept: */*").ends_with(OTHER_PAGE));
    assert!(server.banner().starts_with(&site_line(&folder)));
}

#[test]
fn a_named_folder_without_a_page_is_not_said_to_be_unpublished() {
    let folder = folder_with_dist("");
    fs::remove_file(folder.path().join("dist/index.html")).unwrap();
    let mut server = Server::start(serve_in(folder.path()).args(["--site", "dist"]));
    assert!(
        server
            .get("/game_bg.wasm", "Accept: */*")
            .ends_with("module")
    );
    let banner = server.banner();
    assert!(banner.starts_with(&site_line(&folder)), "{banner}");
    assert!(banner.contains("no index.html") && !banner.contains("only rooms"));
}

#[test]
fn a_file_edited_after_the_build_is_sent_instead_of_its_compressed_copies() {
    let folder = folder_with_dist(OUR_PAGE);
    let server = Server::start(&mut serve_in(folder.path()));
    let script = folder.path().join("dist/main.js");
    fs::write(&script, "the file").unwrap();
    let edited = script.metadata().unwrap().modified().unwrap();
    for (extension, encoding) in [("js.br", "br"), ("js.gz", "gzip")] {
        let copy = script.with_extension(extension);
        fs::write(&copy, "the copy").unwrap();
        // A Debian package gives a file and its copies the same time.
        for (age, sent) in [(0, "the copy"), (60, "the file")] {
            let file = fs::File::options().write(true).open(&copy).unwrap();
            file.set_modified(edited - Duration::from_secs(age))
                .unwrap();
            let response = server.get("/main.js", &format!("Accept-Encoding: {encoding}"));
            assert!(response.ends_with(sent), "{response}");
        }
    }
}
