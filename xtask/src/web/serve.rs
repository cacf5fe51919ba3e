//! Serves the site to this computer alone.

use std::{
    fs::File,
    net::Ipv4Addr,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Method, Request, Response, ResponseBox, Server};

pub fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot serve on port {port}: {error}. Try another with --port."))
}

pub fn answer_requests(server: &Server, site: &Path) {
    thread::scope(|scope| {
        for request in server.incoming_requests() {
            scope.spawn(move || {
                let response = response_to(&request, site);
                // A browser that leaves in mid-download is nothing to report.
                let _ = request.respond(response);
            });
        }
    });
}

fn response_to(request: &Request, site: &Path) -> ResponseBox {
    let refusal = |code: u16, text| Response::from_string(text).with_status_code(code).boxed();
    if !matches!(request.method(), Method::Get | Method::Head) {
        return refusal(405, "Only GET and HEAD are served");
    }
    let found = find(site, request.url()).and_then(|path| Some((File::open(&path).ok()?, path)));
    let Some((file, path)) = found else {
        return refusal(404, "No such file");
    };
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("it is ASCII");
    Response::from_file(file)
        .with_header(header("Content-Type", content_type(&path)))
        .with_header(header("Cache-Control", "no-cache"))
        .boxed()
}

/// The file that a URL names, if it lies inside the site.
fn find(site: &Path, url: &str) -> Option<PathBuf> {
    let site = site.canonicalize().ok()?;
    let name = match url.split('?').next()?.trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let path = site.join(name).canonicalize().ok()?;
    (path.starts_with(&site) && path.is_file()).then_some(path)
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("ttf") => "font/ttf",
        Some("otf") => "font/otf",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::{
        fs,
        io::{Read, Write},
        net::TcpStream,
    };

    use super::*;

    /// The whole answer to one request, from a small site that lies beside `private.txt`.
    fn ask(request_line: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("dist");
        fs::create_dir(&site).unwrap();
        fs::write(site.join("index.html"), "the page").unwrap();
        fs::write(site.join("main.js"), "the script").unwrap();
        fs::write(site.join("game_bg.wasm"), "the game").unwrap();
        fs::write(folder.path().join("private.txt"), "private").unwrap();

        let server = listen(0).unwrap();
        let mut stream = TcpStream::connect(server.server_addr().to_ip().unwrap()).unwrap();
        let mut answer = String::new();
        thread::scope(|scope| {
            scope.spawn(|| answer_requests(&server, &site));
            write!(stream, "{request_line} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut answer).unwrap();
            server.unblock();
        });
        answer
    }

    #[test]
    fn files_are_served_with_their_types() {
        for (url, content_type, body) in [
            ("/", "text/html", "the page"),
            ("/?moves=4453", "text/html", "the page"),
            ("/main.js", "text/javascript", "the script"),
            ("/game_bg.wasm", "application/wasm", "the game"),
        ] {
            let answer = ask(&format!("GET {url}"));
            assert!(answer.contains(content_type), "{answer}");
            assert!(answer.ends_with(body), "{answer}");
        }
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        for url in ["/../private.txt", "/%2e%2e/private.txt", "/..", "/missing"] {
            assert!(ask(&format!("GET {url}")).starts_with("HTTP/1.0 404"));
        }
    }

    #[test]
    fn the_site_is_only_read() {
        assert!(ask("DELETE /main.js").starts_with("HTTP/1.0 405"));
    }

    #[test]
    fn a_port_that_is_taken_is_named() {
        let first = listen(0).unwrap();
        let address = first.server_addr().to_ip().unwrap();
        assert!(address.ip().is_loopback());
        let error = listen(address.port()).err().unwrap().to_string();
        assert!(error.contains(&format!("port {}", address.port())));
    }
}
