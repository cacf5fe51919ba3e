//! Links to a game and to a room, and reading them back.

use bevy::prelude::*;
use c4_engine::{Game, ReadError};
use c4_protocol::{Code, SOCKET_PATH};

use super::SIZE_LIMIT;

/// What a chat or a sentence puts around a link or a code.
const WRAPPING: &str = "\"'`“”‘’«»<>()[].,;!?。\u{feff}";

pub fn without_query(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// The scheme, host and port, as a browser compares them.
pub fn origin(address: &str) -> String {
    let parts: Vec<_> = without_query(address).split('/').take(3).collect();
    parts.join("/").to_lowercase()
}

pub fn is_beyond_this_device(site: &str) -> bool {
    let origin = origin(site);
    let host = origin.split_once("://").map_or("", |(_, host)| host);
    let name = host.split(':').next().unwrap_or_default();
    let is_own = name == "localhost"
        || name.ends_with(".localhost")
        || ["127.", "0.0.0.0", "[::1]"]
            .iter()
            .any(|own| host.starts_with(own));
    !host.is_empty() && !is_own
}

/// With no site to link to, the moves alone.
pub fn to(game: &Game, site: Option<&str>) -> String {
    site.map_or(game.to_string(), |site| format!("{site}?moves={game}"))
}

pub fn to_room(code: Code, site: &str) -> String {
    format!("{}?room={}", without_query(site), code.letters())
}

/// The WebSocket's address, beside the site's page.
pub fn to_socket(site: &str) -> String {
    let (scheme, rest) = site.split_once("://").unwrap_or(("http", site));
    let scheme = if scheme.eq_ignore_ascii_case("https") {
        "wss"
    } else {
        "ws"
    };
    let folder = match rest.rsplit_once('/') {
        Some((folder, last)) if last.is_empty() || last.ends_with(".html") => folder,
        _ => rest,
    };
    format!("{scheme}://{folder}/{SOCKET_PATH}")
}

/// A room to go to. Triggered, it is followed.
#[derive(Event, Clone)]
pub struct Invite {
    pub code: Code,
    /// A code alone names none.
    pub site: Option<String>,
}

impl Invite {
    /// From a code, or from any text that has a room's link in it.
    pub fn read(text: &str) -> Option<Self> {
        let alone = unwrapped(text)
            .parse()
            .ok()
            .map(|code| Self { code, site: None });
        alone.or_else(|| Self::in_link(text))
    }

    pub fn in_link(text: &str) -> Option<Self> {
        let words = text.split_whitespace().filter(|_| text.len() <= SIZE_LIMIT);
        words.map(unwrapped).find_map(|link| {
            Some(Self {
                code: unwrapped(&parameter(link, "room")?).parse().ok()?,
                site: Some(without_query(&link[link.find("http").unwrap_or(0)..]).into()),
            })
        })
    }
}

/// From `--moves` or `?moves=`, where nothing at all is the empty board.
pub fn read_moves(moves: &str) -> Result<Game, ReadError> {
    match Game::read(moves) {
        Err(ReadError::Empty) => Ok(Game::new()),
        read => read,
    }
}

fn parameter(text: &str, name: &str) -> Option<String> {
    text.split('?').skip(1).find_map(|rest| {
        let query = rest.split(|c: char| c == '#' || c.is_whitespace()).next()?;
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into_owned())
    })
}

fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.contains(c))
}
