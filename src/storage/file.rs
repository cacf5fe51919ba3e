//! Reading a stored file, and keeping one that cannot be read out of harm's way.

use std::ops::Range;

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::host::{Platform, SIZE_LIMIT};

const MOST_KEPT_ASIDE: u32 = 999;

pub enum Contents<T> {
    Read(T),
    Absent,
    /// It could be neither read nor moved, so it must not be written.
    InTheWay,
}

#[derive(Clone, Debug)]
pub enum Fault {
    TooLarge,
    Newer,
    AtLine(usize, String),
    Other(String),
}

impl Fault {
    pub fn at(text: &str, span: Range<usize>, cause: impl Into<String>) -> Self {
        let before = text.bytes().take(span.start);
        Self::AtLine(
            1 + before.filter(|&byte| byte == b'\n').count(),
            cause.into(),
        )
    }
}

/// Something about a file that the player or the owner should know.
#[derive(Event, Clone)]
pub enum Trouble {
    NotSaved(String),
    Unreadable {
        name: String,
        fault: Fault,
        kept_as: Option<String>,
    },
}

pub fn load<T>(
    platform: &Platform,
    name: &str,
    parse: impl Fn(&str) -> Result<T, Fault>,
) -> (Contents<T>, Option<Trouble>) {
    let (fault, kept_as) = match platform.read(name, SIZE_LIMIT + 1) {
        Ok(None) => return (Contents::Absent, None),
        Ok(Some(bytes)) => match decode(&bytes).and_then(|text| parse(&text)) {
            Ok(read) => return (Contents::Read(read), None),
            Err(fault) => (fault, keep_aside(platform, name)),
        },
        // It may be sound, and readable next time.
        Err(error) => (Fault::Other(error.to_string()), None),
    };
    let contents = if kept_as.is_some() {
        Contents::Absent
    } else {
        Contents::InTheWay
    };
    let name = name.to_owned();
    (
        contents,
        Some(Trouble::Unreadable {
            name,
            fault,
            kept_as,
        }),
    )
}

fn keep_aside(platform: &Platform, name: &str) -> Option<String> {
    let stem = name.trim_end_matches(".toml");
    let mut names = (1..=MOST_KEPT_ASIDE).map(|number| format!("{stem}.kept-{number}.toml"));
    let free = names.find(|name| matches!(platform.read(name, 0), Ok(None)))?;
    platform.rename(name, &free).ok().map(|()| free)
}

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Fault::TooLarge);
    }
    decode_any_size(bytes)
}

/// As any editor may have saved it: with a byte-order mark, as UTF-16, with any line ending.
pub fn decode_any_size(bytes: &[u8]) -> Result<String, Fault> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok()
    };
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text = text.ok_or_else(|| Fault::Other("Save it as UTF-8 text".into()))?;
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// Looks at the version first, since a newer file may have any other shape.
pub fn parse_toml<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<toml::Value>,
    }

    let fault = |error: toml::de::Error| match error.span() {
        Some(span) => Fault::at(text, span, error.message()),
        None => Fault::Other(error.message().into()),
    };
    let version = toml::from_str::<Versioned>(text).map_err(fault)?.version;
    let number =
        version.and_then(|version| version.to_string().trim_matches('"').parse::<f64>().ok());
    if number > Some(newest.into()) {
        return Err(Fault::Newer);
    }
    toml::from_str(text).map_err(fault)
}

pub fn to_toml(saved: &impl Serialize) -> String {
    toml::to_string(saved).expect("strings and small numbers always serialise")
}
