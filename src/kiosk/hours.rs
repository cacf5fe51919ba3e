//! Opening hours, by the clock on the wall, so they follow its changes.

use std::fmt;

use crate::calendar::{Day, MINUTES_A_DAY};

pub const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// In minutes from midnight. Closing no later than opening is closing the next day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hours(pub [u16; 2]);

impl Hours {
    pub const USUAL: Self = Self([9 * 60, 18 * 60]);
    const ALL_DAY: Self = Self([0, 0]);

    /// The hours past midnight belong to the day that they began on.
    pub fn include(hours: Option<Self>, days: [bool; 7], (today, minute): (Day, u16)) -> bool {
        let [opens, closes] = hours.unwrap_or(Self::ALL_DAY).0;
        let (is_open_today, was_open_yesterday) =
            (days[today.weekday()], days[Day(today.0 - 1).weekday()]);
        if opens < closes {
            is_open_today && (opens..closes).contains(&minute)
        } else {
            (is_open_today && minute >= opens) || (was_open_yesterday && minute < closes)
        }
    }

    /// From `09:00-17:30`, or `9am to 5.30pm`.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace("to", "-").replace(' ', "");
        let (opens, closes) = text.split_once(['-', '–', '—'])?;
        Some(Self([read_time(opens)?, read_time(closes)?]))
    }
}

fn read_time(text: &str) -> Option<u16> {
    let digits = text.trim_end_matches(['a', 'p', 'm', '.']);
    let (hour, minute) = digits.split_once([':', '.', 'h']).unwrap_or((digits, "00"));
    let (hour, minute): (u16, u16) = (hour.parse().ok()?, minute.parse().ok().filter(|&m| m < 60)?);
    let hour = match (text[digits.len()..].replace('.', "").as_str(), hour) {
        ("", 0..=23) => hour,
        ("", 24) if minute == 0 => 0,
        ("am", 1..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    Some(hour * 60 + minute)
}

pub fn clock_time(minute: u16) -> String {
    format!("{:02}:{:02}", minute % MINUTES_A_DAY / 60, minute % 60)
}

impl fmt::Display for Hours {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.map(clock_time).join("-"))
    }
}

/// From `mon-fri, sun`; a range may run over the weekend.
pub fn read_days(text: &str) -> Option<[bool; 7]> {
    let number = |word: &str| {
        let word = word.trim();
        WEEKDAYS
            .iter()
            .position(|day| word.len() >= 2 && day.starts_with(word))
    };
    let mut days = [false; 7];
    let text = text.to_lowercase().replace(" to ", "-");
    for item in text.split(',').filter(|item| !item.trim().is_empty()) {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        let (first, last) = (number(first)?, number(last)?);
        for step in 0..=(last + 7 - first) % 7 {
            days[(first + step) % 7] = true;
        }
    }
    Some(days)
}
