//! A game as a link, and back.

use c4_engine::{Game, NotationError};

use crate::{save::SIZE_LIMIT, words::Words};

/// What a chat or a sentence puts around a link or a move string.
const WRAPPING: &str = "\"'`“”‘’«»<>()[].,;!?。\u{feff}";

#[derive(Clone, Copy)]
pub enum LinkError {
    Empty,
    TooLarge,
    NoGame,
    Moves(NotationError),
}

impl LinkError {
    pub fn describe(self, words: &Words) -> String {
        match self {
            Self::Empty => words.get("nothing-to-open"),
            Self::TooLarge => words.get("too-large"),
            Self::NoGame => words.get("link-without-game"),
            Self::Moves(error) => words.notation_error(error),
        }
    }
}

/// With no site to link to, the moves alone.
pub fn to(game: &Game, site: Option<&str>) -> String {
    match site.and_then(|site| site.split(['?', '#']).next()) {
        Some(page) => format!("{page}?moves={game}"),
        None => game.to_string(),
    }
}

/// From a move string, or from any text that has a link in it.
pub fn read(text: &str) -> Result<Game, LinkError> {
    if text.len() > SIZE_LIMIT {
        return Err(LinkError::TooLarge);
    }
    let moves = match text
        .split_once('?')
        .filter(|(_, query)| query.contains('='))
    {
        Some(_) => moves_in_link(text).ok_or(LinkError::NoGame)?,
        None if text.contains("://") => return Err(LinkError::NoGame),
        None if unwrapped(text).is_empty() => return Err(LinkError::Empty),
        None => text.to_owned(),
    };
    unwrapped(&moves).parse().map_err(LinkError::Moves)
}

fn moves_in_link(text: &str) -> Option<String> {
    text.split('?').skip(1).find_map(|rest| {
        let query = rest.split(|c: char| c == '#' || c.is_whitespace()).next()?;
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs
            .find(|(key, _)| key == "moves")
            .map(|(_, moves)| moves.into_owned())
    })
}

fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.contains(c))
}
