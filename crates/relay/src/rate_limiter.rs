//! Enforces a [`Rate`] limit.

use std::time::Duration;

use crate::Rate;

/// This limiter is a token bucket, stored as the time at which the bucket will be full again.
#[derive(Clone, Copy, Debug, Default)]
pub struct RateLimiter {
    full_at: Duration,
}

impl RateLimiter {
    pub fn would_allow(self, rate: Rate, now: Duration) -> bool {
        let owed = self.full_at.saturating_sub(now);
        owed.saturating_add(rate.interval) <= rate.interval.saturating_mul(rate.burst)
    }

    /// Counts one event and returns true, or returns false if the event is over the limit.
    pub fn take(&mut self, rate: Rate, now: Duration) -> bool {
        let would_allow = self.would_allow(rate, now);
        if would_allow {
            self.full_at = self.full_at.max(now).saturating_add(rate.interval);
        }
        would_allow
    }

    pub fn is_full(self, now: Duration) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: Rate = Rate {
        burst: 3,
        interval: Duration::from_secs(10),
    };

    fn take_all(rate_limiter: &mut RateLimiter, second: u64) -> usize {
        let now = Duration::from_secs(second);
        (0..10).filter(|_| rate_limiter.take(RATE, now)).count()
    }

    #[test]
    fn a_burst_is_followed_by_one_an_interval() {
        let mut rate_limiter = RateLimiter::default();
        let taken = [100, 109, 110, 130].map(|second| take_all(&mut rate_limiter, second));
        assert_eq!(taken, [3, 0, 1, 2]);
    }

    #[test]
    fn a_long_rest_earns_only_one_burst() {
        let mut rate_limiter = RateLimiter::default();
        take_all(&mut rate_limiter, 0);
        assert!(!rate_limiter.is_full(Duration::from_secs(29)));
        assert!(rate_limiter.is_full(Duration::from_secs(30)));
        assert_eq!(take_all(&mut rate_limiter, 1000), 3);
    }
}
