//! The owner's PIN as it is stored, and the wait that slows down guessing it.

use std::time::Duration;

use c4_protocol::Backoff;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const FREE_GUESSES: u32 = 3;
/// The wait between guesses, which begins after the free guesses and doubles with each wrong one.
const WAIT: Backoff = Backoff {
    first: Duration::from_secs(60),
    longest: Duration::from_secs(3600),
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    salt: String,
    /// The SHA-256 of the salt and the PIN, so that a glance at the file does not give the PIN
    /// away. It is empty until a PIN is chosen.
    hash: String,
    wrong_guesses: u32,
}

impl Lock {
    pub fn new(pin: &str, salt: String) -> Self {
        Self {
            hash: hash(&salt, pin),
            salt,
            wrong_guesses: 0,
        }
    }

    pub fn is_set(&self) -> bool {
        !self.hash.is_empty()
    }

    /// Returns whether `pin` is right, and counts it if it is not.
    pub fn try_pin(&mut self, pin: &str) -> bool {
        let is_right = hash(&self.salt, pin) == self.hash;
        self.wrong_guesses = self.wrong_guesses.saturating_add(1) * u32::from(!is_right);
        is_right
    }

    /// Returns how long after the last wrong guess the next one may be made.
    pub fn wait(&self) -> Duration {
        let doublings = self.wrong_guesses.checked_sub(FREE_GUESSES);
        doublings.map_or(Duration::ZERO, |times| WAIT.after(times))
    }
}

fn hash(salt: &str, pin: &str) -> String {
    hex::encode(Sha256::digest(format!("{salt}{pin}")))
}
