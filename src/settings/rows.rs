//! The settings that the lower layers or a shop's owner use. A feature declares its others itself.

use super::{
    AnySetting, Language, Motion, Setting, ThemeName,
    typed::{self, AUTOMATIC},
};

/// The theme, where `None` follows the system.
pub const THEME: Setting<Option<ThemeName>> = Setting::new(
    "theme",
    AUTOMATIC,
    |word| typed::choice(word, &ThemeName::ALL, ThemeName::key),
    |theme| theme.map_or(AUTOMATIC, ThemeName::key).into(),
);
/// How much animation is shown, where `None` follows the system.
pub const MOTION: Setting<Option<Motion>> = Setting::new(
    "motion",
    AUTOMATIC,
    |word| typed::choice(word, &Motion::ALL, Motion::key),
    |motion| motion.map_or(AUTOMATIC, Motion::key).into(),
);
/// The language, where `None` follows the system.
pub const LANGUAGE: Setting<Option<Language>> =
    Setting::new("language", AUTOMATIC, typed::language, |language| {
        language.map_or(AUTOMATIC, |language| language.tag).into()
    });
/// The volume, in percent.
pub const VOLUME: Setting<u8> = Setting::number::<0, 100>("volume", "60");
/// Whether the game speaks its announcements with its own voice.
pub const SPEECH: Setting<bool> = Setting::switch("speech", false);
pub const FACE_TO_FACE: Setting<bool> = Setting::switch("face_to_face", false);
/// Whether a seat with help is shown each column's outcome.
pub const SHOW_OUTCOMES: Setting<bool> = Setting::switch("show_outcomes", false);
/// The site that the desktop program links and connects to, which is empty for none.
pub const SITE: Setting<String> = Setting::text("site", typed::site);
/// The text size, in percent.
pub const TEXT_SIZE: Setting<u8> = Setting::number::<100, 200>("text_size", "100");
/// Whether a touch on a column only chooses it, and a second drops the disc.
pub const CONFIRM: Setting<bool> = Setting::switch("confirm", false);
/// Whether the focus moves on by itself, for a player with one switch.
pub const SCANNING: Setting<bool> = Setting::switch("scanning", false);
pub const SCAN_SECONDS: Setting<u8> = Setting::number::<1, 10>("scan_seconds", "2");

pub(super) const ALL: [&dyn AnySetting; 12] = [
    &THEME,
    &MOTION,
    &LANGUAGE,
    &VOLUME,
    &SPEECH,
    &FACE_TO_FACE,
    &SHOW_OUTCOMES,
    &SITE,
    &TEXT_SIZE,
    &CONFIRM,
    &SCANNING,
    &SCAN_SECONDS,
];
