//! Applies the chosen theme, motion, text size and language, falling back on the system's
//! preferences.

use bevy::prelude::*;

use super::{Describe, Step, Theme, Viewport, Words};
use crate::{
    host::{Platform, Preferences, Translations},
    settings::{Language, Motion, Policy, Settings, ThemeName, rows},
};

pub fn plugin(app: &mut App) {
    let apply = (apply_look, apply_language);
    app.init_resource::<Theme>()
        .init_resource::<Motion>()
        .init_resource::<Words>()
        .add_systems(Describe, apply.in_set(Step::Prepare));
}

fn apply_look(
    settings: Res<Settings>,
    system: Res<Preferences>,
    mut theme: ResMut<Theme>,
    mut motion: ResMut<Motion>,
    mut viewport: ResMut<Viewport>,
) {
    let chosen = f32::from(settings.get(rows::TEXT_SIZE)) / 100.0;
    let text_scale = (chosen * viewport.zoom_left_for_text()).min(2.0);
    if viewport.text_scale != text_scale {
        viewport.text_scale = text_scale;
    }
    if !(settings.is_changed() || system.is_changed()) {
        return;
    }
    let contrast = system.more_contrast.then_some(ThemeName::Contrast);
    let name = settings
        .get(rows::THEME)
        .or(contrast)
        .unwrap_or(ThemeName::Dark);
    theme.set_if_neq(Theme::named(name));
    let reduced = system.reduced_motion.then_some(Motion::Reduced);
    *motion = settings.get(rows::MOTION).or(reduced).unwrap_or_default();
}

fn apply_language(
    (settings, policy): (Res<Settings>, Res<Policy>),
    (platform, translations): (Res<Platform>, Option<Res<Translations>>),
    mut is_waiting: Local<bool>,
    mut words: ResMut<Words>,
) {
    if !(settings.is_changed() || *is_waiting) {
        return;
    }
    let of_system = || {
        let tags = platform.languages();
        let mut known = tags.iter().filter_map(|tag| Language::from_tag(tag));
        known.find(|language| policy.languages.contains(language))
    };
    let language = settings.get(rows::LANGUAGE).or_else(of_system);
    let language = language.unwrap_or(policy.languages[0]);
    if words.language != language {
        if !language.messages.is_empty() {
            *words = Words::new(language);
        } else if let Some(file) = translations.and_then(|fetch| fetch.0(language.tag)) {
            *words = Words::from_file(language, file);
        }
    }
    *is_waiting = words.language != language;
}
