//! Days and minutes on the local calendar.

use std::fmt;

use super::Platform;

pub const MINUTES_A_DAY: u16 = 24 * 60;

/// Counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(pub i64);

/// Today, and the minute within it.
pub fn now(platform: &Platform) -> (Day, u16) {
    let minutes = platform.local_time().div_euclid(60_000);
    let length = i64::from(MINUTES_A_DAY);
    (
        Day(minutes.div_euclid(length)),
        minutes.rem_euclid(length) as u16,
    )
}

/// As in 2026-12-25 14:03:59.
pub fn timestamp(platform: &Platform) -> String {
    let (day, minute) = now(platform);
    let second = platform.local_time().div_euclid(1000).rem_euclid(60);
    format!("{day} {:02}:{:02}:{second:02}", minute / 60, minute % 60)
}

impl Day {
    /// Monday is 0.
    pub fn weekday(self) -> usize {
        (self.0 + 3).rem_euclid(7) as usize
    }
}

/// As in 2026-12-25. A date library would add more to the download than all of the kiosk.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const DAYS_IN_400_YEARS: i64 = 146_097;
        let is_leap = |year: i64| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let mut year = 1970 + 400 * self.0.div_euclid(DAYS_IN_400_YEARS);
        let mut left = self.0.rem_euclid(DAYS_IN_400_YEARS);
        while left >= 365 + i64::from(is_leap(year)) {
            left -= 365 + i64::from(is_leap(year));
            year += 1;
        }
        let february = 28 + i64::from(is_leap(year));
        let mut month = 1;
        for length in [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30] {
            if left < length {
                break;
            }
            (left, month) = (left - length, month + 1);
        }
        write!(out, "{year:04}-{month:02}-{:02}", left + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn dates_and_weekdays_agree_with_a_date_library() {
        let epoch = jiff::civil::date(1970, 1, 1);
        for number in (-800..50_000).step_by(3) {
            let date = epoch + jiff::Span::new().days(number);
            assert_eq!(Day(number).to_string(), date.to_string());
            assert_eq!(
                Day(number).weekday() as i8,
                date.weekday().to_monday_zero_offset()
            );
        }
    }
}
