//! Finds links in a text. A game's link and a room's link are found by this one rule.

use crate::{
    Rules,
    notation::{digit, is_dash, is_separator, is_wrapping, letter, split_rules},
};

/// These characters end a link, even with no space before the rest of the sentence.
const CLOSERS: &str = ")]>\"'`*!|";
/// Chat apps mark emphasis or start a quotation with these characters.
const CHAT_MARKS: &str = "_~:";

/// A link that has the parameter which was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// The address before the query. It is empty for a query that stands alone.
    pub site: &'a str,
    /// The parameter's decoded value, without the sentence that follows the link.
    pub value: String,
}

/// Returns each link in `text` whose query or fragment has the parameter `name`.
///
/// ```
/// let text = "「https://tea.example/?room=BCDFGHJK」，来玩吧";
/// let link = c4_engine::link::find(text, "room").next().unwrap();
/// assert_eq!((link.site, &*link.value), ("https://tea.example/", "BCDFGHJK"));
/// ```
pub fn find<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = Link<'a>> {
    text.split_whitespace().flat_map(move |word| {
        let parts = word.split(['?', '#']);
        let mut site = None;
        let pairs = parts.clone().zip(parts.skip(1));
        pairs.filter_map(move |(before, query)| {
            let site = *site.insert(address(before).or(site).unwrap_or_else(|| host(before)));
            // HTML source writes `&` as `&amp;`.
            let (_, value) = form_urlencoded::parse(query.as_bytes())
                .find(|(key, _)| key.trim_start_matches("amp;").eq_ignore_ascii_case(name))?;
            let value = without_sentence(&value).into();
            Some(Link { site, value })
        })
    })
}

/// Trims from a parameter's decoded value any punctuation and words that a chat app has mistaken
/// for part of the link.
pub fn without_sentence(value: &str) -> &str {
    let value = value.trim_start_matches(is_wrapping);
    let (rules, moves) = split_rules(value).unwrap_or((Ok(Rules::CLASSIC), value));
    let rules = rules.unwrap_or_default();
    let first = moves.split(is_closer).next().unwrap_or_default();
    let is_moves = !first.contains(|c: char| c.is_alphabetic() && !is_in_move(c, rules));
    let mut end = value.len() - moves.len();
    loop {
        end += value[end..].find(is_closer).unwrap_or(value.len() - end);
        let rest = value[end..].trim_start_matches(|c| is_separator(c) || CLOSERS.contains(c));
        // Cutting a list such as `4，4，5` at its first comma would give another game.
        if !is_moves || !starts_with_move(rest, rules) {
            break;
        }
        end = value.len() - rest.len();
    }
    value[..end].trim_end_matches(|c| is_wrapping(c) || CHAT_MARKS.contains(c))
}

pub(crate) fn is_in(text: &str) -> bool {
    let query = text.split_once('?').map(|(_, query)| query);
    text.contains("://") || query.is_some_and(|query| query.contains('='))
}

/// Returns the end of `text`, from its last `http://` or `https://`.
fn address(text: &str) -> Option<&str> {
    let lowercase = text.to_ascii_lowercase();
    let start = lowercase
        .rfind("http://")
        .max(lowercase.rfind("https://"))?;
    Some(&text[start..])
}

/// Returns the longest end of `text` that can be an address with no scheme.
fn host(text: &str) -> &str {
    let last = text.rsplit(is_closer).next().unwrap_or_default();
    last.trim_start_matches(is_wrapping)
}

/// Returns whether `c` can end a link. From U+2000 on, Unicode has punctuation, emoji, and the
/// scripts that put no space after a link.
fn is_closer(c: char) -> bool {
    let is_in_value =
        c.is_whitespace() || is_dash(c) || ('０'..='ｚ').contains(&c) && c.is_alphanumeric();
    CLOSERS.contains(c) || c == '»' || c >= '\u{2000}' && !is_in_value
}

fn is_in_move(c: char, rules: Rules) -> bool {
    letter(c, rules).is_some() || rules.has_pops() && matches!(c, 'p' | 'P' | '=')
}

fn starts_with_move(text: &str, rules: Rules) -> bool {
    let mut signs = text.chars();
    signs.next().is_some_and(|first| {
        let is_word = signs.next().is_some_and(char::is_alphabetic);
        digit(first).is_some() || is_in_move(first, rules) && !is_word
    })
}
