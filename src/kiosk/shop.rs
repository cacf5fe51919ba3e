//! The owner's settings, and their conversion to and from text.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::hours::{self, Hours, WEEKDAYS, Week};
use crate::settings::{
    Language, Policy, Settings, ThemeName,
    bindings::Bindings,
    typed::{self, AUTOMATIC, plain},
};

pub const LONGEST_NAME: usize = 40;
pub const LONGEST_LINE: usize = 80;
pub const LONGEST_PATH: usize = 250;
pub const MOST_IDLE_MINUTES: u8 = 60;
/// The features that an owner can withhold, as the files and the message ids spell them.
pub const MODES: [&str; 5] = ["computer", "friend", "puzzles", "hints", "share"];
const ALWAYS: &str = "always";
const USUAL: &str = "usual";
const CLOSED: &str = "closed";
const DAY_KEYS: [&str; 7] = [
    "hours_mon",
    "hours_tue",
    "hours_wed",
    "hours_thu",
    "hours_fri",
    "hours_sat",
    "hours_sun",
];

/// One day's exception to the usual hours and days.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayHours {
    Usual,
    Closed,
    Open(Hours),
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Shop {
    pub name: String,
    /// The title beside the board. If it is empty, the game's own title is shown.
    pub title: String,
    pub logo: String,
    pub theme: Option<ThemeName>,
    pub face_to_face: bool,
    pub volume: u8,
    /// The language that the table starts in. `None` follows the system.
    pub language: Option<Language>,
    /// The languages offered to guests. There is always at least one.
    pub languages: Vec<Language>,
    pub modes: Vec<&'static str>,
    pub idle_minutes: u8,
    pub hours: Option<Hours>,
    /// Whether the shop opens on each day, starting with Monday.
    pub days: [bool; 7],
    pub day_hours: [DayHours; 7],
    pub night_card: bool,
    pub house_board: bool,
    pub house_line: String,
    pub site: String,
    /// Whether a desktop table runs a server for guests' phones.
    pub phones: bool,
    /// The key bindings, which only `table.toml` can set.
    pub bindings: Bindings,
}

impl Default for Shop {
    fn default() -> Self {
        Self {
            name: String::new(),
            title: String::new(),
            logo: String::new(),
            theme: None,
            face_to_face: false,
            volume: Settings::default().volume,
            language: None,
            languages: Language::ALL.into(),
            modes: MODES.into(),
            idle_minutes: 3,
            hours: None,
            days: [true; 7],
            day_hours: [DayHours::Usual; 7],
            night_card: false,
            house_board: true,
            house_line: String::new(),
            site: String::new(),
            phones: false,
            bindings: default(),
        }
    }
}

impl Shop {
    pub fn week(&self) -> Week {
        Week(std::array::from_fn(|day| match self.day_hours[day] {
            DayHours::Usual => self.days[day].then_some(self.hours.unwrap_or(Hours::ALL_DAY)),
            DayHours::Closed => None,
            DayHours::Open(hours) => Some(hours),
        }))
    }

    /// Returns the settings that each guest starts with. `own_server` is the address of the server
    /// that the table runs, if any.
    pub fn settings(&self, own_server: Option<&str>) -> Settings {
        Settings {
            theme: self.theme,
            language: self.language,
            volume: self.volume,
            face_to_face: self.face_to_face,
            site: own_server.unwrap_or(&self.site).into(),
            bindings: self.bindings.clone(),
            ..default()
        }
    }

    /// Returns the offered languages plus the starting one, so that a guest can always go back to
    /// it.
    pub fn offered_languages(&self) -> Vec<Language> {
        let own = self.language.filter(|own| !self.languages.contains(own));
        self.languages.iter().copied().chain(own).collect()
    }

    /// Returns what guests may use. Play by phone is offered only if a server answers.
    pub fn policy(&self, has_server: bool) -> Policy {
        let is_offered = |mode| self.modes.contains(&mode) && (mode != "friend" || has_server);
        Policy {
            withheld: MODES
                .into_iter()
                .filter(|&mode| !is_offered(mode))
                .collect(),
            languages: self.offered_languages(),
            is_public: true,
        }
    }

    /// Returns each setting's key and its value, as text that [`Shop::set`] reads back.
    pub fn entries(&self) -> Vec<(&'static str, String)> {
        let list = |words: Vec<&str>| words.join(", ");
        let days = WEEKDAYS
            .into_iter()
            .zip(self.days)
            .filter_map(|(day, is_open)| is_open.then_some(day));
        let day_hours = self.day_hours.map(|hours| match hours {
            DayHours::Usual => USUAL.into(),
            DayHours::Closed => CLOSED.into(),
            DayHours::Open(hours) => hours.to_string(),
        });
        let mut entries = vec![
            ("name", self.name.clone()),
            ("title", self.title.clone()),
            ("logo", self.logo.clone()),
            ("theme", self.theme.map_or(AUTOMATIC, ThemeName::key).into()),
            ("face_to_face", self.face_to_face.to_string()),
            ("volume", self.volume.to_string()),
            (
                "language",
                self.language
                    .map_or(AUTOMATIC, |language| language.tag)
                    .into(),
            ),
            (
                "languages",
                list(self.languages.iter().map(|language| language.tag).collect()),
            ),
            ("modes", self.modes.join(", ")),
            ("idle_minutes", self.idle_minutes.to_string()),
            (
                "hours",
                self.hours.map_or(ALWAYS.into(), |hours| hours.to_string()),
            ),
            ("days", list(days.collect())),
            ("night_card", self.night_card.to_string()),
            ("house_board", self.house_board.to_string()),
            ("house_line", self.house_line.clone()),
            ("site", self.site.clone()),
            ("phones", self.phones.to_string()),
        ];
        entries.extend(DAY_KEYS.into_iter().zip(day_hours));
        entries
    }

    /// Sets one setting from text. An error is the rest of a sentence that starts with the key.
    pub fn set(&mut self, key: &str, word: &str) -> Result<(), String> {
        match plain(key).as_str() {
            "name" => self.name = line(word, LONGEST_NAME)?,
            "title" => self.title = line(word, LONGEST_NAME)?,
            "logo" => self.logo = line(word, LONGEST_PATH)?,
            "theme" => self.theme = typed::choice(word, &ThemeName::ALL, ThemeName::key)?,
            "facetoface" => self.face_to_face = typed::switch(word)?,
            "volume" => self.volume = typed::number(word, 0..=100)?,
            "language" => self.language = typed::language(word)?,
            "languages" => {
                let tags = Language::ALL.map(|language| language.tag).join(", ");
                let languages =
                    list(word, |item| typed::language(item).ok()?).filter(|list| !list.is_empty());
                self.languages = languages.ok_or(format!("must list one or more of {tags}"))?;
            }
            "modes" => {
                let keys = MODES.join(", ");
                let modes = list(word, |item| {
                    typed::choice(item, &MODES, |mode| mode).ok()?
                });
                self.modes = modes.ok_or(format!("must list any of {keys}"))?;
            }
            "idleminutes" => self.idle_minutes = typed::number(word, 1..=MOST_IDLE_MINUTES)?,
            "hours" if word.is_empty() || plain(word) == ALWAYS => self.hours = None,
            "hours" => {
                let fix = format!("must be like \"09:00-17:30\", or \"{ALWAYS}\"");
                self.hours = Some(Hours::read(word).ok_or(fix)?);
            }
            "days" => self.days = hours::read_days(word).ok_or("must be like \"mon-fri, sun\"")?,
            "nightcard" => self.night_card = typed::switch(word)?,
            "houseboard" => self.house_board = typed::switch(word)?,
            "houseline" => self.house_line = line(word, LONGEST_LINE)?,
            "phones" => self.phones = typed::switch(word)?,
            "site" => self.site = typed::site(word)?,
            other if other.starts_with("key") => self.bindings.set(key, word)?,
            "pin" => {
                return Err(
                    "does not belong in this file, which others may read. Choose it on the table"
                        .into(),
                );
            }
            other => {
                let Some(day) = other.strip_prefix("hours").and_then(hours::read_day) else {
                    let keys = self.entries().into_iter().map(|(key, _)| key);
                    return Err(typed::unknown_key(key, keys));
                };
                self.day_hours[day] = day_hours(word)?;
            }
        }
        Ok(())
    }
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

fn line(word: &str, longest: usize) -> Result<String, String> {
    if word.graphemes(true).count() > longest {
        return Err(format!("must have no more than {longest} characters"));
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
