//! The settings file, which people may also edit.

use std::collections::BTreeMap;

use toml::{Spanned, Value};

use super::file::{Fault, VERSION, parse_toml};
use crate::{
    settings::{Motion, Settings, ThemeName},
    words::Language,
};

const AUTOMATIC: &str = "auto";

type Entries = BTreeMap<String, Spanned<Value>>;

fn entries(settings: &Settings) -> [(&'static str, Value); 10] {
    [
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
    ]
}

pub fn write(settings: &Settings) -> String {
    let lines = entries(settings).map(|(key, value)| format!("{key} = {value}\n"));
    format!("version = {VERSION}\n{}", lines.concat())
}

/// Changes only the values that differ, so comments and other windows' changes stay.
/// `text` must parse.
pub fn update(text: &str, before: &Settings, after: &Settings) -> String {
    let changes = entries(after)
        .into_iter()
        .zip(entries(before))
        .filter(|(new, old)| new != old);
    let version = ("version", Value::from(VERSION));
    let mut text = text.to_owned();
    for (key, value) in [version].into_iter().chain(changes.map(|(new, _)| new)) {
        let written: Entries = parse_toml(&text).unwrap_or_default();
        match written.iter().find(|(name, _)| plain(name) == plain(key)) {
            Some((_, old)) => text.replace_range(old.span(), &value.to_string()),
            None => text = format!("{}\n{key} = {value}\n", text.trim_end()),
        }
    }
    text.trim_start().to_owned()
}

pub fn parse(text: &str) -> Result<Settings, Fault> {
    let mut settings = Settings::default();
    for (key, value) in parse_toml::<Entries>(text)? {
        set(&mut settings, &key, value.get_ref())
            .map_err(|fix| Fault::at(text, value.span(), format!("`{key}` {fix}")))?;
    }
    Ok(settings)
}

/// On failure, how the sentence that starts with the key goes on.
fn set(settings: &mut Settings, key: &str, value: &Value) -> Result<(), String> {
    // A number or a truth means the same with quotes around it.
    let word = value
        .as_str()
        .map_or_else(|| value.to_string(), |text| text.trim().into());
    let switch = || match plain(&word).as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err("must be true or false"),
    };
    match plain(key).as_str() {
        "version" => {}
        "theme" => settings.theme = choose(&word, &ThemeName::ALL, ThemeName::key)?,
        "motion" => settings.motion = choose(&word, &Motion::ALL, Motion::key)?,
        "language" => {
            let tag = Language::from_tag(&word).map_or(word.as_str(), |language| language.tag);
            settings.language = choose(tag, &Language::ALL, |language| language.tag)?;
        }
        "volume" => {
            let percent = word.trim_end_matches(['%', ' ']).parse::<f32>().ok();
            let whole = percent.filter(|p| (0.0..=100.0).contains(p) && p.fract() == 0.0);
            settings.volume = whole.ok_or("must be a whole number from 0 to 100")? as u8;
        }
        "sound" => settings.sound = switch()?,
        "speech" => settings.speech = switch()?,
        "facetoface" => settings.face_to_face = switch()?,
        "showoutcomes" => settings.show_outcomes = switch()?,
        "showscore" => settings.show_score = switch()?,
        "site"
            if word.is_empty() || word.starts_with("https://") || word.starts_with("http://") =>
        {
            settings.site = word;
        }
        "site" => return Err("must start with https:// or http://".into()),
        _ => {
            let keys = entries(settings).map(|(key, _)| key).join(", ");
            return Err(format!("is not a setting. They are {keys}"));
        }
    }
    Ok(())
}

fn choose<T: Copy>(word: &str, all: &[T], key: fn(T) -> &'static str) -> Result<Option<T>, String> {
    let chosen = all
        .iter()
        .copied()
        .find(|&choice| plain(key(choice)) == plain(word));
    if chosen.is_some() || plain(word) == AUTOMATIC {
        return Ok(chosen);
    }
    let keys: Vec<_> = all.iter().map(|&choice| key(choice)).collect();
    Err(format!("must be one of {AUTOMATIC}, {}", keys.join(", ")))
}

/// Case, spaces, dashes and underscores make no difference.
fn plain(word: &str) -> String {
    word.to_lowercase().replace([' ', '-', '_'], "")
}
