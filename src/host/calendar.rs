//! Days and minutes on the local calendar.

use std::fmt;

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::Offset,
};

use super::Platform;

pub const MINUTES_A_DAY: u16 = 24 * 60;
/// These are the days' message ids, from Monday.
pub const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// A day, counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(pub i64);

pub fn minutes_since_1970(platform: &Platform) -> i64 {
    platform.local_time().div_euclid(60_000)
}

/// Returns today, and the minute within it.
pub fn now(platform: &Platform) -> (Day, u16) {
    let (minutes, length) = (minutes_since_1970(platform), i64::from(MINUTES_A_DAY));
    (
        Day(minutes.div_euclid(length)),
        minutes.rem_euclid(length) as u16,
    )
}

/// Returns today, counted in days from 1 January 1970.
pub fn today(platform: &Platform) -> i64 {
    Day::of(platform.local_time()).0
}

/// Writes a local time, given in milliseconds, as `2026-12-25 14:03:59`.
pub fn to_the_second(time: i64) -> String {
    let time = date_and_time(time.div_euclid(1000));
    format!("{} {}", time.date(), time.time())
}

/// Returns the local time, written as `2026-12-25 14:03`.
pub fn now_to_the_minute(platform: &Platform) -> String {
    let mut time = to_the_second(platform.local_time());
    time.truncate(time.len() - ":59".len());
    time
}

/// Converts with the UTC offset, because the seconds are already in local time.
fn date_and_time(seconds_since_1970: i64) -> DateTime {
    Offset::UTC.to_datetime(Timestamp::from_second(seconds_since_1970).unwrap_or_default())
}

impl Day {
    /// Returns the day of a local time that is given in milliseconds.
    pub fn of(time: i64) -> Self {
        Self(time.div_euclid(60_000 * i64::from(MINUTES_A_DAY)))
    }

    /// Reads a date that is written as `2026-12-25`.
    pub fn read(text: &str) -> Option<Self> {
        let midnight = DateTime::from(Date::strptime("%Y-%m-%d", text).ok()?);
        Some(Self::of(
            Offset::UTC.to_timestamp(midnight).ok()?.as_millisecond(),
        ))
    }

    /// The day of the week, where Monday is 0.
    pub fn weekday(self) -> usize {
        self.0.saturating_add(3).rem_euclid(7) as usize
    }
}

/// Writes the day as `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0.saturating_mul(i64::from(MINUTES_A_DAY) * 60);
        date_and_time(seconds).date().fmt(out)
    }
}
