//! The settings file, which people may also edit.

use std::collections::BTreeMap;

use toml::{Spanned, Value};

use super::{
    Motion, Settings, ThemeName,
    typed::{self, AUTOMATIC, plain},
};
use crate::storage::{Fault, Format, parse_toml};

const VERSION: u32 = 2;

type Entries = BTreeMap<String, Spanned<Value>>;

fn entries(settings: &Settings) -> Vec<(&'static str, Value)> {
    let choices = [
        (
            "theme",
            settings.theme.map_or(AUTOMATIC, ThemeName::key).into(),
        ),
        (
            "motion",
            settings.motion.map_or(AUTOMATIC, Motion::key).into(),
        ),
        (
            "language",
            settings
                .language
                .map_or(AUTOMATIC, |language| language.tag)
                .into(),
        ),
        ("sound", settings.sound.into()),
        ("volume", settings.volume.into()),
        ("speech", settings.speech.into()),
        ("face_to_face", settings.face_to_face.into()),
        ("show_score", settings.show_score.into()),
        ("show_outcomes", settings.show_outcomes.into()),
        ("site", settings.site.as_str().into()),
        ("text_size", settings.text_size.into()),
        ("confirm", settings.confirm.into()),
        ("scanning", settings.scanning.into()),
        ("scan_seconds", settings.scan_seconds.into()),
    ];
    let bindings = settings
        .bindings
        .entries()
        .map(|(key, text)| (key, text.into()));
    choices.into_iter().chain(bindings).collect()
}

impl Format for Settings {
    const IS_SHARED: bool = true;

    fn parse(text: &str) -> Result<Self, Fault> {
        parse(&with_plain_spaces(text))
    }

    fn write(&self) -> String {
        let lines = entries(self)
            .into_iter()
            .map(|(key, value)| format!("{key} = {value}\n"));
        format!("version = {VERSION}\n{}", lines.collect::<String>())
    }

    /// Changes only the values that differ, so comments and other windows' changes stay.
    fn merge_into(&self, text: &str, before: &Self) -> String {
        let pairs = entries(self).into_iter().zip(entries(before));
        let changes = pairs.filter(|(new, old)| new != old).map(|(new, _)| new);
        let mut text = with_plain_spaces(text);
        for (key, value) in [("version", VERSION.into())].into_iter().chain(changes) {
            let written: Entries = parse_toml(&text, VERSION).unwrap_or_default();
            match written.iter().find(|(name, _)| plain(name) == plain(key)) {
                Some((_, old)) => text.replace_range(old.span(), &value.to_string()),
                None => text = format!("{}\n{key} = {value}\n", text.trim_end()),
            }
        }
        text.trim_start().to_owned()
    }
}

/// Text copied from a page often has spaces that only look ordinary.
fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

fn parse(text: &str) -> Result<Settings, Fault> {
    let mut settings = Settings::default();
    for (key, value) in parse_toml::<Entries>(text, VERSION)? {
        set(&mut settings, &key, value.get_ref())
            .map_err(|fix| Fault::at(text, value.span(), format!("`{key}` {fix}")))?;
    }
    Ok(settings)
}

/// On failure, how the sentence that starts with the key goes on.
fn set(settings: &mut Settings, key: &str, value: &Value) -> Result<(), String> {
    let word = typed::text(value);
    match plain(key).as_str() {
        "version" => {}
        "theme" => settings.theme = typed::choice(&word, &ThemeName::ALL, ThemeName::key)?,
        "motion" => settings.motion = typed::choice(&word, &Motion::ALL, Motion::key)?,
        "language" => settings.language = typed::language(&word)?,
        "volume" => settings.volume = typed::number(&word, 0..=100)?,
        "sound" => settings.sound = typed::switch(&word)?,
        "speech" => settings.speech = typed::switch(&word)?,
        "facetoface" => settings.face_to_face = typed::switch(&word)?,
        "showoutcomes" => settings.show_outcomes = typed::switch(&word)?,
        "showscore" => settings.show_score = typed::switch(&word)?,
        "site" => settings.site = typed::site(&word)?,
        "textsize" => settings.text_size = typed::number(&word, 100..=200)?,
        "confirm" => settings.confirm = typed::switch(&word)?,
        "scanning" => settings.scanning = typed::switch(&word)?,
        "scanseconds" => settings.scan_seconds = typed::number(&word, Settings::SCAN_SECONDS)?,
        other if other.starts_with("key") => settings.bindings.set(key, &word)?,
        _ => {
            let keys = entries(settings).into_iter().map(|(key, _)| key);
            let keys: Vec<_> = keys.filter(|key| !key.starts_with("key")).collect();
            return Err(typed::unknown_key(&keys));
        }
    }
    Ok(())
}
