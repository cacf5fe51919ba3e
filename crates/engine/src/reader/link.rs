//! The moves in a link, wherever in a text it stands.

use super::is_wrapping;

/// This game's own name for the moves, and then other solvers'.
const NAMES: [&str; 2] = ["moves", "pos"];
/// A sentence may go on straight after these.
const CLOSERS: &str = ")]>\"”»。";

pub fn is_in(text: &str) -> bool {
    let query = text.split_once('?').map(|(_, query)| query);
    text.contains("://") || query.is_some_and(|query| query.contains('='))
}

pub fn moves(text: &str) -> Option<String> {
    NAMES.into_iter().find_map(|name| {
        let queries = text
            .split_whitespace()
            .filter_map(|word| word.split_once(['?', '#']));
        let mut pairs = queries.flat_map(|(_, query)| query.split(['?', '#', '&']));
        pairs.find_map(|pair| {
            // A page's source writes `&` as `&amp;`.
            let (key, value) = pair.trim_start_matches("amp;").split_once('=')?;
            let is_wanted = decoded(key).eq_ignore_ascii_case(name);
            let value = value.trim_start_matches(is_wrapping);
            let value = value.split(|c| CLOSERS.contains(c)).next()?;
            is_wanted.then(|| decoded(value))
        })
    })
}

/// Undoes a query's `+` and `%2C`.
fn decoded(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let Some((&byte, after)) = rest.split_first() {
        let hex = |at: usize| char::from(*after.get(at)?).to_digit(16);
        let (byte, after) = match (byte, hex(0), hex(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, &after[2..]),
            (b'+', ..) => (b' ', after),
            _ => (byte, after),
        };
        bytes.push(byte);
        rest = after;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
