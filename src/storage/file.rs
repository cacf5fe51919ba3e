//! Reading a stored file, and setting aside one that cannot be read so that nothing overwrites it.

use std::{io, ops::Range};

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::host::{Platform, SIZE_LIMIT};

const MOST_KEPT_ASIDE: u32 = 999;

/// Why a file, or one line of it, cannot be read.
#[derive(Clone, Debug, PartialEq)]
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
#[derive(Event, Clone, PartialEq)]
pub enum Trouble {
    NotSaved(String),
    /// The browser allows this page no storage at all, as it may in a frame.
    SavingBlocked,
    Unreadable {
        name: String,
        fault: Fault,
        kept_as: Option<String>,
    },
    /// A hand-edited file has these bad lines. Its other lines are in use.
    Mistakes(String, Vec<Fault>),
}

impl Trouble {
    /// A host reports blocked storage as a bare [`io::ErrorKind::Unsupported`].
    pub fn not_saved(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Unsupported if error.raw_os_error().is_none() => Self::SavingBlocked,
            _ => Self::NotSaved(error.to_string()),
        }
    }

    pub fn left_alone(name: &str, fault: Fault) -> Self {
        Self::Unreadable {
            name: name.into(),
            fault,
            kept_as: None,
        }
    }
}

/// Reads a file through `parse`. `None` means that there is no such file, or that it was damaged
/// and has been renamed, which is reported. After an error the file must not be written.
pub fn load<T>(
    world: &mut World,
    name: &str,
    may_set_aside: bool,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<Option<T>, Trouble> {
    let platform = world.resource::<Platform>();
    // An I/O error does not mean that the file is damaged, so the file is not set aside.
    let bytes = platform
        .read(name, SIZE_LIMIT + 1)
        .map_err(|error| Trouble::left_alone(name, Fault::Other(error.to_string())))?;
    let fault = match bytes.map(|bytes| parse(&decode(&bytes)?)).transpose() {
        Ok(read) => return Ok(read),
        Err(fault) => fault,
    };
    let kept_as = may_set_aside.then(|| set_aside(platform, name)).flatten();
    if kept_as.is_none() {
        return Err(Trouble::left_alone(name, fault));
    }
    world.trigger(Trouble::Unreadable {
        name: name.into(),
        fault,
        kept_as,
    });
    Ok(None)
}

fn set_aside(platform: &Platform, name: &str) -> Option<String> {
    let stem = name.trim_end_matches(".toml");
    let mut names = (1..=MOST_KEPT_ASIDE).map(|number| format!("{stem}.kept-{number}.toml"));
    let free = names.find(|name| matches!(platform.read(name, 0), Ok(None)))?;
    platform.rename(name, &free).ok().map(|()| free)
}

pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Fault::TooLarge);
    }
    Ok(decode_any_size(bytes))
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and ends every line with `\n`. A byte of any
/// other encoding becomes U+FFFD, so that it spoils only its own line.
pub fn decode_any_size(bytes: &[u8]) -> String {
    // `encoding_rs` would add the tables of every East Asian encoding to the site's download.
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let pairs = bytes.chunks(2);
        let units = pairs.map(|pair| pair.try_into().map_or(0xfffd, unit));
        String::from_utf16_lossy(&Vec::from_iter(units)).into()
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Returns a file's text, if it can be read. No fault is reported.
pub fn peek_text(platform: &Platform, name: &str) -> Option<String> {
    decode(&platform.read(name, SIZE_LIMIT + 1).ok()??).ok()
}

/// Checks the file's `version` before the rest, because a newer file may have any other shape.
pub fn parse_toml<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, Fault> {
    if version_of(text)? > Some(newest) {
        return Err(Fault::Newer);
    }
    from_toml(text)
}

pub fn version_of(text: &str) -> Result<Option<u32>, Fault> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u32>,
    }

    Ok(from_toml::<Versioned>(text)?.version)
}

fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    toml::from_str(text).map_err(|error| match error.span() {
        Some(span) => Fault::at(text, span, error.message()),
        None => Fault::Other(error.message().into()),
    })
}

pub fn to_toml(saved: &impl Serialize) -> String {
    toml::to_string(saved).expect("strings and small numbers always serialise")
}
