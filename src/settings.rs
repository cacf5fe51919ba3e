//! The players' choices, and what they come to on this system.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    Frame, Platform, Preferences,
    offer::Offer,
    screen::{Button, Describe, Extras, Step, Theme},
    words::{Language, Words},
};

pub fn plugin(app: &mut App) {
    let apply = (apply_theme, apply_motion, apply_language, apply_seating)
        .run_if(resource_changed::<Settings>.or_eager(resource_changed::<Preferences>));
    app.init_resource::<Settings>()
        .init_resource::<Preferences>()
        .init_resource::<Motion>()
        .init_resource::<Offer>()
        .add_systems(Update, read_preferences.before(Frame::Input))
        .add_systems(Describe, apply.in_set(Step::Aim));
}

/// `None` follows the system.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: Option<ThemeName>,
    pub motion: Option<Motion>,
    pub language: Option<Language>,
    pub sound: bool,
    /// In percent.
    pub volume: u8,
    pub speech: bool,
    pub face_to_face: bool,
    pub show_score: bool,
    pub show_outcomes: bool,
    /// Where the desktop program's links lead; empty for nowhere.
    pub site: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            motion: None,
            language: None,
            sound: true,
            volume: 60,
            speech: false,
            face_to_face: false,
            show_score: false,
            show_outcomes: false,
            site: String::new(),
        }
    }
}

impl Settings {
    /// A switch for one of the settings, named by the message `id`.
    pub fn switch(world: &World, id: &str, field: fn(&mut Self) -> &mut bool) -> Button {
        let is_on = *field(&mut world.resource::<Self>().clone());
        let flip = move |world: &mut World| *field(&mut world.resource_mut()) = !is_on;
        Button::new(world.resource::<Words>().get(id), flip).checked(Role::Switch, is_on)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThemeName {
    Dark,
    Light,
    Contrast,
    TeaShop,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Contrast, Self::TeaShop];

    /// As the settings file and the message ids spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Contrast => "contrast",
            Self::TeaShop => "tea-shop",
        }
    }

    pub fn theme(self) -> Theme {
        match self {
            Self::Dark => Theme::DARK,
            Self::Light => Theme::LIGHT,
            Self::Contrast => Theme::CONTRAST,
            Self::TeaShop => Theme::TEA_SHOP,
        }
    }
}

/// As a resource, the one in force.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

impl Motion {
    pub const ALL: [Self; 2] = [Self::Full, Self::Reduced];

    /// As the settings file and the message ids spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Reduced => "reduced",
        }
    }
}

fn read_preferences(platform: Res<Platform>, mut preferences: ResMut<Preferences>) {
    preferences.set_if_neq(platform.preferences());
}

fn apply_theme(settings: Res<Settings>, system: Res<Preferences>, mut theme: ResMut<Theme>) {
    let automatic = if system.more_contrast {
        ThemeName::Contrast
    } else {
        ThemeName::Dark
    };
    theme.set_if_neq(settings.theme.unwrap_or(automatic).theme());
}

fn apply_motion(settings: Res<Settings>, system: Res<Preferences>, mut motion: ResMut<Motion>) {
    let automatic = if system.reduced_motion {
        Motion::Reduced
    } else {
        Motion::Full
    };
    *motion = settings.motion.unwrap_or(automatic);
}

fn apply_language(
    settings: Res<Settings>,
    offer: Res<Offer>,
    platform: Res<Platform>,
    mut words: ResMut<Words>,
) {
    let of_system = || {
        platform
            .languages()
            .iter()
            .filter_map(|tag| Language::from_tag(tag))
            .find(|language| offer.languages.contains(language))
    };
    let language = settings
        .language
        .or_else(of_system)
        .unwrap_or(offer.languages[0]);
    if words.language != language {
        *words = Words::new(language);
    }
}

fn apply_seating(settings: Res<Settings>, mut extras: ResMut<Extras>) {
    extras.has_far_side = settings.face_to_face;
}
