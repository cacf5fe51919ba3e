//! The settings file, which people may also edit.

use toml::Value;

use super::{
    Motion, Settings, ThemeName,
    typed::{self, AUTOMATIC, plain},
    typed_file,
};
use crate::storage::{Fault, Format};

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
    fn parse(text: &str) -> Result<Self, Fault> {
        Ok(read(text).0)
    }

    fn mistakes(text: &str) -> Vec<Fault> {
        read(text).1
    }

    fn write(&self) -> String {
        typed_file::write(entries(self))
    }

    fn merge_into(&self, text: &str, before: &Self) -> Result<String, Fault> {
        let pairs = entries(self).into_iter().zip(entries(before));
        let changes = pairs.filter(|(new, old)| new != old).map(|(new, _)| new);
        Ok(typed_file::edit(text, changes))
    }
}

fn read(text: &str) -> (Settings, Vec<Fault>) {
    let mut settings = Settings::default();
    let mistakes = typed_file::read(text, |key, word| set(&mut settings, key, word));
    (settings, mistakes)
}

/// Sets one setting. An error is the rest of a sentence that starts with the key.
fn set(settings: &mut Settings, key: &str, word: &str) -> Result<(), String> {
    match plain(key).as_str() {
        "theme" => settings.theme = typed::choice(word, &ThemeName::ALL, ThemeName::key)?,
        "motion" => settings.motion = typed::choice(word, &Motion::ALL, Motion::key)?,
        "language" => settings.language = typed::language(word)?,
        "volume" => settings.volume = typed::number(word, 0..=100)?,
        "sound" => settings.sound = typed::switch(word)?,
        "speech" => settings.speech = typed::switch(word)?,
        "facetoface" => settings.face_to_face = typed::switch(word)?,
        "showoutcomes" => settings.show_outcomes = typed::switch(word)?,
        "showscore" => settings.show_score = typed::switch(word)?,
        "site" => settings.site = typed::site(word)?,
        "textsize" => settings.text_size = typed::number(word, 100..=200)?,
        "confirm" => settings.confirm = typed::switch(word)?,
        "scanning" => settings.scanning = typed::switch(word)?,
        "scanseconds" => settings.scan_seconds = typed::number(word, Settings::SCAN_SECONDS)?,
        other if other.starts_with("key") => settings.bindings.set(key, word)?,
        _ => {
            let keys = entries(settings).into_iter().map(|(key, _)| key);
            return Err(typed::unknown_key(key, keys));
        }
    }
    Ok(())
}
