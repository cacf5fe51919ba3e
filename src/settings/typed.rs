//! Parses values as people type them in a file. An error is the rest of a sentence that starts with
//! the setting's name, and says how to fix it.

use std::ops::RangeInclusive;

use toml::Value;

use super::Language;

pub const AUTOMATIC: &str = "auto";
/// An unknown key is cut to this length for fuzzy matching, which is slow on long text. No real key
/// is longer.
const LONGEST_COMPARED: usize = 30;

/// Converts a TOML value to text, so that a number or a boolean means the same with quotes around
/// it, and a list the same without brackets.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

/// Normalises a word for comparison, ignoring case, spaces, dashes and underscores.
pub fn plain(word: &str) -> String {
    word.to_lowercase().replace([' ', '-', '_'], "")
}

/// Returns the error for an unknown key, which suggests the most similar known key.
pub fn unknown_key(typed: &str, known: impl IntoIterator<Item = &'static str>) -> String {
    let typed: String = plain(typed).chars().take(LONGEST_COMPARED).collect();
    let unlikeness = |key: &&str| (-1000.0 * strsim::jaro_winkler(&typed, &plain(key))) as i32;
    let nearest = known.into_iter().min_by_key(unlikeness).unwrap_or_default();
    format!("is not a setting. The nearest is `{nearest}`")
}

pub fn switch(word: &str) -> Result<bool, String> {
    match plain(word).as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err("must be true or false".into()),
    }
}

pub fn number(word: &str, range: RangeInclusive<u8>) -> Result<u8, String> {
    let (least, most) = range.into_inner();
    let number = word.trim_end_matches(['%', ' ']).parse::<f32>().ok();
    let whole = number.filter(|n| (least.into()..=most.into()).contains(n) && n.fract() == 0.0);
    whole
        .map(|n| n as u8)
        .ok_or(format!("must be a whole number from {least} to {most}"))
}

/// Parses `word` as one of `all`, or as `None` for `auto`.
pub fn choice<T: Copy>(
    word: &str,
    all: &[T],
    key: fn(T) -> &'static str,
) -> Result<Option<T>, String> {
    let chosen = all
        .iter()
        .copied()
        .find(|&choice| plain(key(choice)) == plain(word));
    if chosen.is_some() || plain(word) == AUTOMATIC {
        return Ok(chosen);
    }
    let keys: Vec<_> = all.iter().map(|&choice| key(choice)).collect();
    Err(format!("must be one of {AUTOMATIC}, {}", keys.join(", ")))
}

/// Parses a language from its tag or its name in that language, or `None` from `auto`.
pub fn language(word: &str) -> Result<Option<Language>, String> {
    let named = Language::ALL
        .into_iter()
        .find(|language| plain(language.own_name) == plain(word));
    let tag = named
        .or(Language::from_tag(word))
        .map_or(word, |language| language.tag);
    choice(tag, &Language::ALL, |language| language.tag)
}

pub fn site(word: &str) -> Result<String, String> {
    if word.is_empty() || word.starts_with("https://") || word.starts_with("http://") {
        Ok(word.into())
    } else {
        Err("must start with https:// or http://".into())
    }
}
