//! Opening hours. They are in local wall-clock time, so they follow daylight saving.

use std::{fmt, ops::Range};

use crate::host::calendar::{Day, MINUTES_A_DAY, WEEKDAYS};

const NOON: u16 = 12 * 60;
/// An opening before this minute, with no am or pm, is read as pm, so `2-6` means the afternoon.
const EARLIEST_OPENING: u16 = 5 * 60;
/// With no am or pm, a morning shorter than this many minutes gains 12 hours: `9-10` ends at 22:00.
const SHORTEST_DAY: u16 = 3 * 60;

/// A day's hours, in minutes from midnight. A time that is not after the opening time is on the
/// next day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hours {
    /// When the shop first opens, and when it last closes.
    pub ends: [u16; 2],
    /// When a break begins and ends.
    pub pause: Option<[u16; 2]>,
}

/// The hours of each day, starting with Monday. `None` means closed.
pub struct Week(pub [Option<Hours>; 7]);

impl Week {
    /// Returns when each day opens and closes, in minutes from the start of `today`. The days begin
    /// with yesterday, whose hours may run past midnight.
    fn spans(&self, today: Day) -> impl Iterator<Item = Range<i64>> {
        (-1..=7).flat_map(move |ahead| {
            let day = Day(today.0 + ahead);
            self.0[day.weekday()].into_iter().flat_map(move |hours| {
                let start = ahead * i64::from(MINUTES_A_DAY) + i64::from(hours.ends[0]);
                hours
                    .stretches()
                    .map(move |[opens, closes]| start + i64::from(opens)..start + i64::from(closes))
            })
        })
    }

    pub fn is_open(&self, (today, minute): (Day, u16)) -> bool {
        self.spans(today).any(|span| span.contains(&minute.into()))
    }

    pub fn next_opening(&self, (today, minute): (Day, u16)) -> Option<(Day, u16)> {
        let span = self.spans(today).find(|span| span.start > minute.into())?;
        let day = i64::from(MINUTES_A_DAY);
        Some((Day(today.0 + span.start / day), (span.start % day) as u16))
    }
}

impl Hours {
    pub const USUAL: Self = Self::unbroken([9 * 60, 18 * 60]);
    pub const ALL_DAY: Self = Self::unbroken([0, 0]);

    pub const fn unbroken(ends: [u16; 2]) -> Self {
        Self { ends, pause: None }
    }

    /// Returns the minutes from opening to `minute`, which are a whole day for the opening itself.
    pub fn since_opening(self, minute: u16) -> u16 {
        (minute + MINUTES_A_DAY - 1 - self.ends[0]) % MINUTES_A_DAY + 1
    }

    /// Returns the one or two stretches in which the shop is open, in minutes since opening.
    fn stretches(self) -> impl Iterator<Item = [u16; 2]> {
        let closes = self.since_opening(self.ends[1]);
        let pause = self.pause.map(|pause| pause.map(|m| self.since_opening(m)));
        let first = [0, pause.map_or(closes, |[begins, _]| begins)];
        [first]
            .into_iter()
            .chain(pause.map(|[_, ends]| [ends, closes]))
    }

    /// Whether the break, if there is one, lies between opening and closing.
    pub fn is_in_order(self) -> bool {
        self.stretches().all(|[opens, closes]| opens < closes)
            && self.stretches().flatten().is_sorted()
    }

    /// Parses hours such as `09:00-17:30`, `9am to 5.30pm`, or `9-5` as on a shop's door. Two such
    /// stretches with a comma between them leave a break.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace(' ', "");
        let text = text.replace("noon", "12pm").replace("midnight", "12am");
        let mut joins = [",and", ",", ";", "&", "and"].into_iter();
        let Some((first, second)) = joins.find_map(|join| text.split_once(join)) else {
            return read_stretch(&text, EARLIEST_OPENING, SHORTEST_DAY).map(Self::unbroken);
        };
        let [opens, pauses] = read_stretch(first, EARLIEST_OPENING, 0)?;
        let [resumes, closes] = read_stretch(second, pauses.min(NOON), 0)?;
        let (ends, pause) = ([opens, closes], Some([pauses, resumes]));
        Some(Self { ends, pause }).filter(|hours| hours.is_in_order())
    }
}

/// Parses an opening and a closing time. With no am or pm, an opening before `earliest` is read as
/// pm, and a morning shorter than `shortest` gains 12 hours.
fn read_stretch(text: &str, earliest: u16, shortest: u16) -> Option<[u16; 2]> {
    let dashes = ["until", "till", "to", "-", "–", "—"];
    let (opens, closes) = dashes.iter().find_map(|dash| text.split_once(dash))?;
    let (opens, closes) = (Time::read(opens)?, Time::read(closes)?);
    let is_24_hour = opens.clock == Clock::Day
        || closes.clock == Clock::Day
        || (opens.clock, closes.clock) == (Clock::Padded, Clock::Padded);
    if is_24_hour {
        return Some([opens.minute, closes.minute]);
    }
    let is_morning = closes.clock == Clock::Said && (opens.minute..NOON).contains(&closes.minute);
    let is_afternoon = (opens.minute < earliest && !is_morning)
        || (closes.clock == Clock::Said && closes.minute >= opens.minute + NOON + SHORTEST_DAY);
    let opens = opens.minute + NOON * u16::from(opens.is_vague() && is_afternoon);
    if !closes.is_vague() {
        return Some([opens, closes.minute]);
    }
    // Read a closing hour with no am or pm as the first such time after opening, so `9-5` ends at
    // 17:00. Add 12 hours if that leaves no time, or only a very short morning.
    let span = (closes.minute + MINUTES_A_DAY - opens) % NOON;
    let is_too_short = span == 0 || (span < shortest && opens + span < NOON);
    let span = span + NOON * u16::from(is_too_short);
    Some([opens, (opens + span) % MINUTES_A_DAY])
}

struct Time {
    /// The minutes from midnight. An hour with no am or pm is taken as written.
    minute: u16,
    clock: Clock,
}

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    /// The time can only be on a 24-hour clock: `05:00`, `18`, `9h`.
    Day,
    /// The time has am or pm.
    Said,
    /// The time is from `10:00` to `12:59`, which 12-hour and 24-hour clocks write alike.
    Padded,
    Bare,
}

impl Time {
    fn is_vague(&self) -> bool {
        matches!(self.clock, Clock::Padded | Clock::Bare)
    }

    fn read(text: &str) -> Option<Self> {
        let digits = text.trim_end_matches(['a', 'p', 'm', '.']);
        let (hour, minute) = digits.split_once([':', '.', 'h']).unwrap_or((digits, ""));
        let has_minutes = !minute.is_empty();
        let minute: u16 = if has_minutes {
            minute.parse().ok().filter(|&m| m < 60)?
        } else {
            0
        };
        let is_24_hour = digits.starts_with('0') || digits.contains('h');
        let (hour, clock) = match (&*text[digits.len()..].replace('.', ""), hour.parse().ok()?) {
            ("", hour @ 10..=12) if has_minutes && !is_24_hour => (hour, Clock::Padded),
            ("", hour @ 1..=12) if !is_24_hour => (hour, Clock::Bare),
            ("", hour @ 0..=23) => (hour, Clock::Day),
            ("", 24) if minute == 0 => (0, Clock::Day),
            ("am", hour @ 1..=12) => (hour % 12, Clock::Said),
            ("pm", hour @ 1..=12) => (hour % 12 + 12, Clock::Said),
            _ => return None,
        };
        let minute = hour * 60 + minute;
        Some(Self { minute, clock })
    }
}

pub fn clock_time(minute: u16) -> String {
    format!("{:02}:{:02}", minute % MINUTES_A_DAY / 60, minute % 60)
}

impl fmt::Display for Hours {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let time = |since_opening: u16| clock_time(self.ends[0] + since_opening);
        let stretches = self.stretches().map(|ends| ends.map(time).join("-"));
        out.write_str(&Vec::from_iter(stretches).join(", "))
    }
}

/// Parses a weekday such as `tu`, `tue` or `tuesday`. Monday is 0.
pub fn read_day(word: &str) -> Option<usize> {
    let word = word.trim();
    WEEKDAYS
        .iter()
        .position(|day| word.len() >= 2 && day.starts_with(word))
}

/// Parses days such as `mon-fri, sun`. A range may wrap past Sunday.
pub fn read_days(text: &str) -> Option<[bool; 7]> {
    let mut days = [false; 7];
    let text = text.to_lowercase().replace(" to ", "-");
    for item in text.split(',').filter(|item| !item.trim().is_empty()) {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        let (first, last) = (read_day(first)?, read_day(last)?);
        for step in 0..=(last + 7 - first) % 7 {
            days[(first + step) % 7] = true;
        }
    }
    Some(days)
}
