//! Reads and edits `settings.toml` and `table.toml` a line at a time, so that a bad line spoils no
//! other. People type these files, so a clear line is accepted even if it is not valid TOML.

use std::ops::Range;

use toml::Value;

use super::typed::{self, plain};
use crate::storage::Fault;

/// The version of both files. Version 2 only adds keys to version 1.
const VERSION: u8 = 2;
/// A value may have straight quotes, or the curly quotes that a word processor substitutes.
const QUOTES: [char; 9] = ['"', '\'', '“', '”', '‘', '’', '„', '«', '»'];
const LONGEST_KEY_SHOWN: usize = 30;

/// One setting in a file. A list may go on over several lines.
struct Statement {
    /// The indices of the statement's lines in the file.
    lines: Range<usize>,
    text: String,
}

impl Statement {
    fn key_and_value(&self) -> Option<(&str, &str)> {
        let (key, value) = self.text.split_once('=')?;
        Some((key.trim().trim_matches(QUOTES), value))
    }
}

/// Gives each key and its value to `set`, and returns the lines that could not be used. An error
/// from `set` is the rest of a sentence that starts with the key.
pub fn read(text: &str, mut set: impl FnMut(&str, &str) -> Result<(), String>) -> Vec<Fault> {
    let (mut known, mut mistakes) = (Vec::<(String, usize)>::new(), Vec::new());
    for statement in statements(text) {
        let line = statement.lines.start + 1;
        let Some((key, value)) = statement.key_and_value() else {
            let fix = "Write a setting as `name = \"value\"`, or start a remark with #";
            mistakes.push(Fault::AtLine(line, fix.into()));
            continue;
        };
        let outcome = match known.iter().find(|(other, _)| *other == plain(key)) {
            Some((_, first)) => Err(format!("is also set on line {first}. Keep one of them")),
            None => read_value(value).and_then(|word| match plain(key).as_str() {
                _ if word.contains(char::REPLACEMENT_CHARACTER) => {
                    Err("has a letter that cannot be read. Save the file as UTF-8".into())
                }
                "version" => typed::number(&word, 1..=VERSION).map(drop).map_err(|_| {
                    format!("must be 1 or {VERSION}, or the game must be brought up to date")
                }),
                _ => set(key, &word),
            }),
        };
        match outcome {
            Ok(()) => known.push((plain(key), line)),
            Err(fix) => {
                let key: String = key.chars().take(LONGEST_KEY_SHOWN).collect();
                mistakes.push(Fault::AtLine(line, format!("`{key}` {fix}")));
            }
        }
    }
    mistakes
}

/// Returns the text of a new file that holds these settings.
pub fn write<'a>(settings: impl IntoIterator<Item = (&'a str, Value)>) -> String {
    let lines = settings.into_iter();
    let lines = lines.map(|(key, value)| format!("{key} = {value}\n"));
    format!("version = {VERSION}\n{}", lines.collect::<String>())
}

/// Returns `text` with these values changed. Other lines and trailing comments are kept.
pub fn edit<'a>(text: &str, changes: impl IntoIterator<Item = (&'a str, Value)>) -> String {
    let version = find(text, "version")
        .and_then(|statement| read_value(statement.key_and_value()?.1).ok()?.parse().ok());
    let newer_version = (version < Some(VERSION)).then(|| ("version", VERSION.into()));
    let changes = newer_version.into_iter().chain(changes);
    changes.fold(text.into(), |text, (key, value)| {
        let Some(old) = find(&text, key) else {
            let longer = format!("{}\n{key} = {value}\n", text.trim_end());
            return longer.trim_start().into();
        };
        let (old_key, old_value) = old.text.split_once('=').unwrap_or_default();
        let line = format!("{} = {value}{}", old_key.trim(), remark_after(old_value));
        let mut lines: Vec<_> = text.lines().collect();
        lines.splice(old.lines, [&*line]);
        lines.join("\n") + "\n"
    })
}

fn find(text: &str, key: &str) -> Option<Statement> {
    statements(text).into_iter().find(|statement| {
        let found = statement.key_and_value();
        found.is_some_and(|(other, _)| plain(other) == plain(key))
    })
}

/// Returns the comment after a value, with the space before it. A `#` in quotes starts no comment.
fn remark_after(value: &str) -> &str {
    let mut cut_values = value
        .match_indices('#')
        .map(|(at, _)| value[..at].trim_end());
    let bare = cut_values.find(|cut| read_value(cut) == read_value(value));
    bare.map_or("", |bare| &value[bare.len()..])
}

fn statements(text: &str) -> Vec<Statement> {
    let mut statements: Vec<Statement> = Vec::new();
    let mut is_in_list = false;
    // Text that is copied from a web page often has no-break spaces.
    let text = text.replace('\u{a0}', " ");
    for (index, line) in text.lines().map(str::trim).enumerate() {
        let code = without_remark(line);
        match (statements.last_mut(), code.split_once('=')) {
            (_, None) if code.is_empty() => {}
            (Some(list), None) if is_in_list => {
                list.text += code;
                list.lines.end = index + 1;
            }
            // A section heading in brackets is ignored.
            (_, None) if code.starts_with('[') => {}
            (_, setting) => {
                let is_list = setting.is_some_and(|(_, value)| value.trim().starts_with('['));
                is_in_list = is_list && !code.ends_with(']');
                statements.push(Statement {
                    lines: index..index + 1,
                    text: if is_in_list { code } else { line }.into(),
                });
            }
        }
        is_in_list &= !code.ends_with(']');
    }
    statements
}

fn without_remark(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// Reads a value as TOML or, failing that, leniently: with curly quotes or with no quotes.
fn read_value(text: &str) -> Result<String, String> {
    let table = format!("value = {text}").parse::<toml::Table>();
    match table.ok().and_then(|mut table| table.remove("value")) {
        Some(Value::Table(_)) => return Err("takes one value, without { }".into()),
        Some(value) => return Ok(typed::text(&value)),
        None => {}
    }
    let text = text.trim();
    if let Some(list) = without_remark(text).strip_prefix('[') {
        let list = list
            .strip_suffix(']')
            .ok_or("needs a ] at the end of its list")?;
        return Ok(list.replace(QUOTES, ""));
    }
    let Some(quoted) = text.strip_prefix(QUOTES) else {
        return Ok(without_remark(text).into());
    };
    // A name may hold an apostrophe, so the value ends at the first quote that is followed by
    // nothing or by a comment.
    let mut ends = quoted.match_indices(QUOTES);
    let end =
        ends.find(|&(index, quote)| without_remark(&quoted[index + quote.len()..]).is_empty());
    let (index, _) = end.ok_or("needs a \" at the end of its value")?;
    Ok(quoted[..index].trim().into())
}
