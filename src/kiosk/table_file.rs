//! `table.toml`, read a setting at a time so that one mistake costs only that setting.

use toml::Value;

use super::{Kiosk, shop::Shop};
use crate::{
    settings::typed,
    storage::{Fault, decode},
    ui::Words,
};

const VERSION: u32 = 2;
pub const NAME: &str = "table.toml";
/// Straight, and as a word processor curls them.
const QUOTES: [char; 9] = ['"', '\'', '“', '”', '‘', '’', '„', '«', '»'];
/// More would bury the first.
const MOST_SHOWN: usize = 2;
const LONGEST_KEY: usize = 30;

#[derive(Default)]
pub struct Mistakes(pub Vec<Fault>);

impl Mistakes {
    pub fn describe(&self, words: &Words) -> String {
        let shown = self.0.iter().take(MOST_SHOWN);
        let mut sentences: Vec<_> = shown.map(|fault| words.fault(fault)).collect();
        if self.0.len() > MOST_SHOWN {
            sentences.push(words.with(
                "more-mistakes",
                [("count", (self.0.len() - MOST_SHOWN).into())],
            ));
        }
        words.with(
            "mistake-in-file",
            [("file", NAME.into()), ("cause", sentences.join(" ").into())],
        )
    }
}

pub fn read(file: Option<Result<Vec<u8>, String>>) -> (Shop, Mistakes) {
    let text = match file {
        None => Ok(String::new()),
        Some(Err(cause)) => Err(Fault::Other(cause)),
        Some(Ok(bytes)) if bytes.len() > Kiosk::TABLE_FILE_LIMIT => Err(Fault::Other(format!(
            "It must be no larger than {} kB",
            Kiosk::TABLE_FILE_LIMIT / 1024
        ))),
        Some(Ok(bytes)) if bytes.starts_with(br"{\rtf") || bytes.starts_with(b"PK\x03") => {
            Err(Fault::Other("Save it as plain text".into()))
        }
        Some(Ok(bytes)) => decode(&bytes),
    };
    match text {
        Ok(text) => parse(&text.replace('\u{a0}', " ")),
        Err(fault) => (Shop::default(), Mistakes(vec![fault])),
    }
}

/// Every setting, and the keys that are bound anew.
pub fn write(shop: &Shop) -> String {
    let bound = shop
        .bindings
        .entries()
        .filter(|(_, keys)| keys != typed::AUTOMATIC);
    let lines = shop.entries().into_iter().chain(bound);
    let lines = lines.map(|(key, value)| format!("{key} = {}\n", Value::from(value)));
    format!("version = {VERSION}\n{}", lines.collect::<String>())
}

fn parse(text: &str) -> (Shop, Mistakes) {
    let (mut shop, mut mistakes) = (Shop::default(), Mistakes::default());
    let mut known: Vec<(String, usize)> = Vec::new();
    for (line, statement) in statements(text) {
        let Some((key, value)) = statement.split_once('=') else {
            let fix = "Write a setting as `name = \"value\"`, or start a remark with #";
            mistakes.0.push(Fault::AtLine(line, fix.into()));
            continue;
        };
        let key = key.trim().trim_matches(QUOTES);
        let outcome = match known.iter().find(|(other, _)| *other == typed::plain(key)) {
            Some((_, first)) => Err(format!("is also set on line {first}. Keep one of them")),
            None => read_value(value).and_then(|word| set(&mut shop, key, &word)),
        };
        match outcome {
            Ok(()) => known.push((typed::plain(key), line)),
            Err(fix) => {
                let key: String = key.chars().take(LONGEST_KEY).collect();
                mistakes
                    .0
                    .push(Fault::AtLine(line, format!("`{key}` {fix}")));
            }
        }
    }
    (shop, mistakes)
}

fn set(shop: &mut Shop, key: &str, word: &str) -> Result<(), String> {
    if typed::plain(key) != "version" {
        return shop.set(key, word);
    }
    // Version 2 only adds keys.
    let is_known = (1..=VERSION).any(|version| word.parse() == Ok(f64::from(version)));
    is_known.then_some(()).ok_or(format!(
        "must be 1 or {VERSION}, or the game must be brought up to date"
    ))
}

/// Each with the number of its first line. A list may go on over more.
fn statements(text: &str) -> Vec<(usize, String)> {
    let mut statements: Vec<(usize, String)> = Vec::new();
    let mut is_in_list = false;
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let code = without_remark(line);
        match (statements.last_mut(), code.split_once('=')) {
            (Some((_, list)), None) if is_in_list => *list += code,
            // Headings mean nothing, and do no harm.
            (_, None) if code.is_empty() || code.starts_with('[') => {}
            (_, setting) => {
                is_in_list = setting.is_some_and(|(_, value)| value.trim().starts_with('['));
                statements.push((number, if is_in_list { code } else { line }.into()));
            }
        }
        is_in_list &= !code.ends_with(']');
    }
    statements
}

fn without_remark(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// As TOML reads it or, failing that, as it was plainly meant: with curly quotes, or none.
fn read_value(text: &str) -> Result<String, String> {
    let table = format!("value = {text}").parse::<toml::Table>();
    match table.ok().and_then(|mut table| table.remove("value")) {
        Some(Value::Table(_)) => return Err("takes one value, without { }".into()),
        Some(value) => return Ok(typed::text(&value)),
        None => {}
    }
    let text = text.trim();
    if let Some(list) = text.strip_prefix('[') {
        let list = list
            .strip_suffix(']')
            .ok_or("needs a ] at the end of its list")?;
        return Ok(list.replace(QUOTES, ""));
    }
    let Some(quoted) = text.strip_prefix(QUOTES) else {
        return Ok(without_remark(text).into());
    };
    // The first quote that nothing but a remark follows, since a name may hold an apostrophe.
    let mut ends = quoted.match_indices(QUOTES);
    let end =
        ends.find(|&(index, quote)| without_remark(&quoted[index + quote.len()..]).is_empty());
    let (index, _) = end.ok_or("needs a \" at the end of its value")?;
    Ok(quoted[..index].trim().into())
}
