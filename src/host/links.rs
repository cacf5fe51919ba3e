//! Links to a game and to a room, and reading them back.

use std::net::IpAddr;

use bevy::prelude::*;
use c4_engine::{Game, ReadError, link};
use c4_protocol::{Code, SOCKET_PATH};
use http::Uri;

use super::SIZE_LIMIT;

pub fn without_query(address: &str) -> &str {
    address.split(['?', '#']).next().unwrap_or_default()
}

/// The scheme, host and port, as a browser compares them.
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

/// With no site to link to, the moves alone.
pub fn to(game: &Game, site: Option<&str>) -> String {
    site.map_or(game.to_string(), |site| format!("{site}?moves={game}"))
}

pub fn to_room(code: Code, site: &str) -> String {
    format!("{}?room={}", without_query(site), code.letters())
}

/// The WebSocket's address, beside the site's page.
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

/// A room to go to. Triggered, it is followed.
#[derive(Event, Clone)]
pub struct Invite {
    pub code: Code,
    /// A code with no link around it names no site.
    pub site: Option<String>,
}

impl Invite {
    /// From a code, or from any text that has a room's link in it.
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

/// From `--moves` or `?moves=`, where nothing at all is the empty board.
pub fn read_moves(moves: &str) -> Result<Game, ReadError> {
    Game::read_parameter(moves)
}
