//! Exponential back-off, for reconnecting, restarting and slowing down guesses.

use std::time::Duration;

/// A wait that doubles with each failure in a row, up to a limit.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    /// The wait after the first failure.
    pub first: Duration,
    /// No wait is longer than this.
    pub longest: Duration,
}

impl Backoff {
    /// Returns the wait after a failure that has followed `earlier_failures` others.
    pub fn after(self, earlier_failures: u32) -> Duration {
        let factor = 2u32.saturating_pow(earlier_failures);
        self.first.saturating_mul(factor).min(self.longest)
    }
}
