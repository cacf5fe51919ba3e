//! What this table offers, keeps and allows. A shop's owner may take some of it away.

use bevy::prelude::*;

use super::Language;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Policy {
    /// The languages on offer. There is always at least one.
    pub languages: Vec<Language>,
    /// Whether strangers take turns at this table. If so, their choices are not stored, their links
    /// are not followed, and they are shown no faults, commands or file names.
    pub is_public: bool,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            languages: Language::ALL.into(),
            is_public: false,
        }
    }
}
