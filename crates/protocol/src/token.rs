//! Defines the secret token that proves who holds a seat.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

const BYTES: usize = 16;

/// A token is the secret that gives its holder a seat. To keep tokens out of logs, the type has no
/// `Display`, and its `Debug` hides the digits.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

/// This error means that a text is not a [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A token is 32 lowercase hexadecimal digits.")]
pub struct NotAToken;

impl Token {
    /// Makes a token from random bytes.
    pub fn from_random(bytes: [u8; BYTES]) -> Self {
        Self(hex::encode(bytes))
    }

    /// Returns the token's secret digits, which parse back into the token.
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Token {
    type Error = NotAToken;

    fn try_from(text: String) -> Result<Self, NotAToken> {
        let bytes: [u8; BYTES] = hex::FromHex::from_hex(&text).map_err(|_| NotAToken)?;
        let token = Self::from_random(bytes);
        // `hex` also reads capitals, which the protocol refuses.
        (token.0 == text).then_some(token).ok_or(NotAToken)
    }
}

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(text: &str) -> Result<Self, NotAToken> {
        text.to_owned().try_into()
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
