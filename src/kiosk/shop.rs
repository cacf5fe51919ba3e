//! The owner's settings, each as a row, and what follows from them.

use bevy::prelude::*;
use toml::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::hours::{self, Hours, Week};
use crate::{
    host::calendar::WEEKDAYS,
    settings::{
        AnySetting, Language, Policy, Setting, Settings, rows, setting,
        typed::{self, plain},
    },
    shared::registry::{self, Computer, Feature, Friend, OtherGames, Road},
};

pub const LONGEST_NAME: usize = 40;
pub const LONGEST_LINE: usize = 80;
pub const LONGEST_PATH: usize = 250;
pub const MOST_IDLE_MINUTES: u8 = 60;
const ALL_LANGUAGES: &str = "en, es, fr, de, pt, pl, uk, ja, zh";
const ALWAYS: &str = "always";
const USUAL: &str = "usual";
const CLOSED: &str = "closed";

pub const NAME: Setting<String> = Setting::text("name", line::<LONGEST_NAME>);
/// The title beside the board. If it is empty, the game's own title is shown.
pub const TITLE: Setting<String> = Setting::text("title", line::<LONGEST_NAME>);
pub const LOGO: Setting<String> = Setting::text("logo", line::<LONGEST_PATH>);
/// The languages offered to guests. There is always at least one.
pub const LANGUAGES: Setting<Vec<Language>> = Setting::new(
    "languages",
    ALL_LANGUAGES,
    |word| {
        let languages = list(word, |item| typed::language(item).ok()?);
        let fix = || format!("must list one or more of {ALL_LANGUAGES}");
        languages.filter(|list| !list.is_empty()).ok_or_else(fix)
    },
    |languages| joined(languages.iter().map(|language| language.tag)),
);
/// The keys of the features that guests may use.
pub const MODES: Setting<Vec<&str>> = Setting::new(
    "modes",
    "computer, friend, puzzles, hints, share",
    |word| {
        let modes = list(word, |item| {
            typed::choice(item, &registry::MODES, |mode| mode).ok()?
        });
        modes.ok_or_else(|| format!("must list any of {}", registry::MODES.join(", ")))
    },
    joined,
);
pub const IDLE_MINUTES: Setting<u8> = Setting::number::<1, MOST_IDLE_MINUTES>("idle_minutes", "3");
/// The usual opening hours, where `None` is always.
pub const HOURS: Setting<Option<Hours>> = Setting::new(
    "hours",
    ALWAYS,
    |word| match Hours::read(word) {
        None if !word.is_empty() && plain(word) != ALWAYS => {
            Err(format!("must be like \"09:00-17:30\", or \"{ALWAYS}\""))
        }
        hours => Ok(hours),
    },
    |hours| hours.map_or(ALWAYS.into(), |hours| hours.to_string().into()),
);
/// Whether the shop opens on each day, starting with Monday.
pub const DAYS: Setting<[bool; 7]> = Setting::new(
    "days",
    "mon-sun",
    |word| Ok(hours::read_days(word).ok_or("must be like \"mon-fri, sun\"")?),
    |days| joined((0..7).filter(|&day| days[day]).map(|day| WEEKDAYS[day])),
);
pub const NIGHT_CARD: Setting<bool> = Setting::switch("night_card", false);
/// Whether passers-by cannot touch the screen, so that the poster asks them to come in.
pub const BEHIND_GLASS: Setting<bool> = Setting::switch("behind_glass", false);
/// Whether guests may play PopOut and the other boards. This is not one of the `modes`, because a
/// file that lists all five of those must go on meaning that nothing is withheld.
pub const OTHER_GAMES: Setting<bool> = Setting::switch("other_games", true);
pub const HOUSE_BOARD: Setting<bool> = Setting::switch("house_board", true);
pub const HOUSE_LINE: Setting<String> = Setting::text("house_line", line::<LONGEST_LINE>);
/// Whether a desktop table runs a server for guests' phones.
pub const PHONES: Setting<bool> = Setting::switch("phones", false);
pub const DAY_HOURS: [Setting<DayHours>; 7] = [
    day("hours_mon"),
    day("hours_tue"),
    day("hours_wed"),
    day("hours_thu"),
    day("hours_fri"),
    day("hours_sat"),
    day("hours_sun"),
];

/// Every setting of `table.toml` but the key bindings, in the order in which it is exported.
#[rustfmt::skip]
const ALL: [&dyn AnySetting; 26] = [
    &NAME, &TITLE, &LOGO, &rows::THEME, &rows::FACE_TO_FACE, &rows::VOLUME, &rows::LANGUAGE,
    &LANGUAGES, &MODES, &IDLE_MINUTES, &HOURS, &DAYS, &NIGHT_CARD, &HOUSE_BOARD, &HOUSE_LINE,
    &rows::SITE, &PHONES, &DAY_HOURS[0], &DAY_HOURS[1], &DAY_HOURS[2], &DAY_HOURS[3], &DAY_HOURS[4],
    &DAY_HOURS[5], &DAY_HOURS[6], &BEHIND_GLASS, &OTHER_GAMES,
];

/// One day's exception to the usual hours and days.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayHours {
    Usual,
    Closed,
    Open(Hours),
}

/// The owner's settings. Each guest starts with a copy of them as their own.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut)]
pub struct Shop(Settings);

impl Shop {
    pub fn week(&self) -> Week {
        let (days, usual) = (self.get(DAYS), self.get(HOURS).unwrap_or(Hours::ALL_DAY));
        Week(std::array::from_fn(|day| match self.get(DAY_HOURS[day]) {
            DayHours::Usual => days[day].then_some(usual),
            DayHours::Closed => None,
            DayHours::Open(hours) => Some(hours),
        }))
    }

    /// Returns the settings that each guest starts with. `own_server` is the address of the server
    /// that the table runs, if any.
    pub fn settings(&self, own_server: Option<&str>) -> Settings {
        let mut settings = self.0.clone();
        if let Some(address) = own_server {
            settings.set(rows::SITE, address.into());
        }
        settings
    }

    /// Returns the offered languages plus the starting one, so that a guest can always go back to
    /// it.
    pub fn offered_languages(&self) -> Vec<Language> {
        let mut languages = self.get(LANGUAGES);
        languages.extend(
            self.get(rows::LANGUAGE)
                .filter(|own| !languages.contains(own)),
        );
        languages
    }

    pub fn policy(&self) -> Policy {
        Policy {
            languages: self.offered_languages(),
            is_public: true,
        }
    }

    /// Returns the features that guests may not use. Play by phone needs a server that answers.
    pub fn withheld(&self, has_server: bool) -> Vec<&'static str> {
        let mut offered = self.get(MODES);
        offered.retain(|&mode| mode != Friend::KEY || has_server);
        offered.extend(self.get(OTHER_GAMES).then_some(OtherGames::KEY));
        // The road and its plans are played against a tea.
        offered.extend(offered.contains(&Computer::KEY).then_some(Road::KEY));
        let modes = registry::MODES
            .into_iter()
            .chain([OtherGames::KEY, Road::KEY]);
        modes.filter(|mode| !offered.contains(mode)).collect()
    }

    pub fn has_only_defaults(&self) -> bool {
        let is_default = |row: &dyn AnySetting| {
            self.word(row.key())
                .is_none_or(|word| row.tidy(Some(&word)) == row.tidy(None))
        };
        ALL.into_iter().all(is_default) && self.bindings == default()
    }

    /// Returns each setting's key and its value, as text that [`Shop::read`] reads back.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let word = |row: &dyn AnySetting| self.word(row.key()).or(row.tidy(None).ok());
        ALL.map(|row| (row.key(), word(row).unwrap_or_default()))
            .into()
    }

    /// Sets one setting from text. An error is the rest of a sentence that starts with the key.
    pub fn read(&mut self, key: &str, word: &str) -> Result<(), String> {
        let row = match plain(key).as_str() {
            "pin" => {
                return Err(
                    "does not belong in this file, which others may read. Choose it on the table"
                        .into(),
                );
            }
            other if other.starts_with("key") => return self.bindings.set(key, word),
            other => match other.strip_prefix("hours").and_then(hours::read_day) {
                Some(day) => setting::find(&ALL, DAY_HOURS[day].key)?,
                None => setting::find(&ALL, key)?,
            },
        };
        self.put(row.key(), row.tidy(Some(word))?.into());
        Ok(())
    }
}

const fn day(key: &'static str) -> Setting<DayHours> {
    Setting::new(key, USUAL, day_hours, |hours| match hours {
        DayHours::Usual => USUAL.into(),
        DayHours::Closed => CLOSED.into(),
        DayHours::Open(hours) => hours.to_string().into(),
    })
}

fn joined<'a>(words: impl IntoIterator<Item = &'a str>) -> Value {
    Vec::from_iter(words).join(", ").into()
}

fn day_hours(word: &str) -> Result<DayHours, String> {
    Ok(match plain(word).as_str() {
        "" | USUAL => DayHours::Usual,
        CLOSED => DayHours::Closed,
        ALWAYS => DayHours::Open(Hours::ALL_DAY),
        _ => DayHours::Open(Hours::read(word).ok_or(format!(
            "must be like \"09:00-17:30\", or \"{CLOSED}\", or \"{USUAL}\""
        ))?),
    })
}

fn line<const LONGEST: usize>(word: &str) -> Result<String, String> {
    if word.graphemes(true).count() > LONGEST {
        return Err(format!("must have no more than {LONGEST} characters"));
    }
    Ok(word.replace(char::is_control, " "))
}

fn list<T: PartialEq>(word: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let mut items = Vec::new();
    for item in word.split([',', ' ']).filter(|item| !item.is_empty()) {
        let item = read(item)?;
        if !items.contains(&item) {
            items.push(item);
        }
    }
    Some(items)
}
