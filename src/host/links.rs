//! Writes and reads links to a game or to a room.

use std::net::IpAddr;

use bevy::prelude::*;
use c4_engine::{Game, ReadError, link};
use c4_protocol::{Code, SOCKET_PATH};
use http::Uri;

use super::SIZE_LIMIT;

pub fn without_query(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// Returns the scheme, host and port of `address`, in lower case as a browser compares them.
pub fn origin(address: &str) -> String {
    let origin = Uri::try_from(without_query(address))
        .ok()
        .and_then(|uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?)));
    origin.unwrap_or_else(|| address.into()).to_lowercase()
}

pub fn is_beyond_this_device(site: &str) -> bool {
    let is_own = |host: &str| match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => host == "localhost" || host.ends_with(".localhost"),
    };
    match Uri::try_from(origin(site)) {
        Ok(uri) => uri.scheme().is_some() && !uri.host().is_none_or(is_own),
        // `Uri` refuses a name such as `café.example`, which is never this device's own.
        Err(_) => site.contains("://") && !site.is_ascii(),
    }
}

/// Returns a link to the game, or only its moves if there is no site to link to.
pub fn to(game: &Game, site: Option<&str>) -> String {
    // Chat apps leave a final `=` out of a link, which would lose PopOut's draw.
    let moves = game.to_string();
    site.map_or(moves.clone(), |site| {
        format!("{site}?moves={}", moves.replace('=', "%3D"))
    })
}

pub fn to_room(code: Code, site: &str) -> String {
    format!("{}?room={}", without_query(site), code.letters())
}

/// Returns the URL of the WebSocket, which is served from the same folder as the site's web page.
pub fn to_socket(site: &str) -> String {
    let site = match site.contains("://") {
        true => site.into(),
        false => format!("http://{site}"),
    };
    let Ok(uri) = Uri::try_from(&site) else {
        // `Uri` refuses a name such as `café.example`, which a browser can still reach.
        let site = site.trim_end_matches('/').replacen("http", "ws", 1);
        return format!("{site}/{SOCKET_PATH}");
    };
    let scheme = match uri.scheme_str() {
        Some("https") => "wss",
        _ => "ws",
    };
    let host = uri.authority().map_or("", |host| host.as_str());
    let folder = match uri.path().rsplit_once('/') {
        Some((folder, last)) if last.is_empty() || last.ends_with(".html") => folder,
        _ => uri.path(),
    };
    format!("{scheme}://{host}{folder}/{SOCKET_PATH}")
}

/// An invitation to a room. Triggering this event makes the game go to that room.
#[derive(Event, Clone)]
pub struct Invite {
    pub code: Code,
    /// The site that serves the room, or `None` if the code came without a link.
    pub site: Option<String>,
}

impl Invite {
    /// Reads an invitation from a bare room code, or from any text that contains a room's link.
    pub fn read(text: &str) -> Option<Self> {
        let alone = link::without_sentence(text)
            .parse()
            .ok()
            .map(|code| Self { code, site: None });
        alone.or_else(|| Self::in_link(text))
    }

    pub fn in_link(text: &str) -> Option<Self> {
        if text.len() > SIZE_LIMIT {
            return None;
        }
        link::find(text, "room").find_map(|link| {
            Some(Self {
                code: link.value.parse().ok()?,
                site: (!link.site.is_empty()).then(|| link.site.into()),
            })
        })
    }
}

/// Where a link leads, other than to a game or a room. Triggering this event goes there.
#[derive(Event, Clone)]
pub enum Destination {
    /// The text is a daily puzzle's date, or another puzzle's starting moves.
    Puzzle(String),
    /// The text is the computer's level, or 0 for the house blend.
    Tea(String),
}

impl Destination {
    pub fn in_text(text: &str) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() <= SIZE_LIMIT)?;
        let value = |name| Some(link::find(text, name).next()?.value);
        value("puzzle")
            .map(Self::Puzzle)
            .or_else(|| value("tea").map(Self::Tea))
    }

    /// Returns the link. With no site it is only the query, which can still be pasted.
    pub fn link(&self, site: Option<&str>) -> String {
        let site = site.unwrap_or_default();
        match self {
            Self::Puzzle(puzzle) => format!("{site}?puzzle={puzzle}"),
            Self::Tea(level) => format!("{site}?tea={level}"),
        }
    }
}

/// Parses the value of `--moves` or `?moves=`. An empty value gives the empty board.
pub fn read_moves(moves: &str) -> Result<Game, ReadError> {
    Game::read_parameter(moves)
}
