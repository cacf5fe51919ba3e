//! Generates, prints and parses the short code that names a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The alphabet has no vowels, so a code spells no word and has no O or I to mistake for a digit.
const ALPHABET: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 8;

/// A code names a room. It prints as `BCDF-GHJK`, and parsing ignores case, spaces and dashes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; LENGTH]);

/// This error means that a text is not a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A room's code is 8 letters with no vowels, such as BCDF-GHJK.")]
pub struct NotACode;

impl Code {
    /// Makes a code from a random number.
    pub fn from_random(mut number: u64) -> Self {
        let base = ALPHABET.len() as u64;
        Self([(); LENGTH].map(|()| {
            let letter = ALPHABET[(number % base) as usize];
            number /= base;
            letter
        }))
    }

    /// Returns the code's letters without the dash, as messages and `?room=` links hold them.
    pub fn letters(self) -> String {
        self.0.into_iter().map(char::from).collect()
    }
}

impl FromStr for Code {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        let letters = text.chars().filter(|&c| !is_separator(c)).map(letter);
        let letters: Vec<u8> = letters.collect::<Option<_>>().ok_or(NotACode)?;
        letters.try_into().map(Self).map_err(|_| NotACode)
    }
}

/// Accepts spaces and dashes, including the dashes that phones and East Asian keyboards type.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－' | 'ー')
}

fn letter(c: char) -> Option<u8> {
    let narrow = match c {
        'Ａ'..='ｚ' => c as u32 - 'Ａ' as u32 + 'A' as u32,
        _ => c as u32,
    };
    let capital = u8::try_from(narrow).ok()?.to_ascii_uppercase();
    ALPHABET.contains(&capital).then_some(capital)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.letters();
        let (left, right) = letters.split_at(LENGTH / 2);
        write!(f, "{left}-{right}")
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Self, NotACode> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.letters()
    }
}
