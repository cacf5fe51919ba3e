//! Hashes a token, since the server never stores the token itself.

use c4_protocol::Token;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The server keeps a token's SHA-256 in hexadecimal, so that a copy of the database gives nobody a
/// seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &Token) -> Self {
        Self(hex::encode(Sha256::digest(token.reveal())))
    }
}
