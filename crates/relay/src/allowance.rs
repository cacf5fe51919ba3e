//! What is left of a [`Rate`].

use std::time::Duration;

use crate::Rate;

/// A token bucket, kept as the time at which it will be full again.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    full_at: Duration,
}

impl Allowance {
    pub fn has_any(self, rate: Rate, now: Duration) -> bool {
        let owed = self.full_at.saturating_sub(now);
        owed.saturating_add(rate.interval) <= rate.interval.saturating_mul(rate.burst)
    }

    /// Whether there was one to take.
    pub fn take(&mut self, rate: Rate, now: Duration) -> bool {
        let has_any = self.has_any(rate, now);
        if has_any {
            self.full_at = self.full_at.max(now).saturating_add(rate.interval);
        }
        has_any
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

    fn take_all(allowance: &mut Allowance, second: u64) -> usize {
        let now = Duration::from_secs(second);
        (0..10).filter(|_| allowance.take(RATE, now)).count()
    }

    #[test]
    fn a_burst_is_followed_by_one_an_interval() {
        let mut allowance = Allowance::default();
        let taken = [100, 109, 110, 130].map(|second| take_all(&mut allowance, second));
        assert_eq!(taken, [3, 0, 1, 2]);
    }

    #[test]
    fn a_long_rest_earns_only_one_burst() {
        let mut allowance = Allowance::default();
        take_all(&mut allowance, 0);
        assert!(!allowance.is_full(Duration::from_secs(29)));
        assert!(allowance.is_full(Duration::from_secs(30)));
        assert_eq!(take_all(&mut allowance, 1000), 3);
    }
}
