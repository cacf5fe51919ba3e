//! Which ways to play, and which languages, the menu offers. A shop's owner may take some away.

use bevy::prelude::*;

use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Computer,
    Puzzles,
    /// With the review.
    Hints,
    Share,
    Friend,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Computer,
        Self::Friend,
        Self::Puzzles,
        Self::Hints,
        Self::Share,
    ];

    /// As the owner's file and the message ids spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Puzzles => "puzzles",
            Self::Hints => "hints",
            Self::Share => "share",
            Self::Friend => "friend",
        }
    }
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Offer {
    pub modes: Vec<Mode>,
    /// Never empty.
    pub languages: Vec<Language>,
}

impl Offer {
    pub fn has(&self, mode: Mode) -> bool {
        self.modes.contains(&mode)
    }
}

impl Default for Offer {
    fn default() -> Self {
        Self {
            modes: Mode::ALL.into(),
            languages: Language::ALL.into(),
        }
    }
}
