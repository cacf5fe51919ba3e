//! What the server keeps of a token.

use c4_protocol::Token;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A token's SHA-256 in hexadecimal, so that a copy of the database opens no seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    pub fn of(token: &Token) -> Self {
        Self(hex::encode(Sha256::digest(token.reveal())))
    }
}
