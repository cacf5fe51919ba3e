//! Which features the game has. One feature asks for another by its type here, and shows no button
//! if that feature is absent or a shop's owner has withheld it.

use bevy::prelude::*;
use c4_engine::Rules;

use crate::ui::sheets::{Page, Sheets};

/// A feature that others can ask for. Its key is also the id of the message that names it.
pub trait Feature: 'static {
    const KEY: &'static str;
}

macro_rules! features {
    ($($name:ident = $key:literal,)*) => {$(
        pub enum $name {}

        impl Feature for $name {
            const KEY: &'static str = $key;
        }
    )*};
}

features! {
    Computer = "computer",
    Friend = "friend",
    Hints = "hints",
    OtherGames = "other-games",
    Puzzles = "puzzles",
    Road = "road",
    Share = "share",
    Study = "study",
    Timer = "timer",
}

/// The features that a shop's owner can withhold, as `modes` in `table.toml` spells them.
pub const MODES: [&str; 5] = [
    Computer::KEY,
    Friend::KEY,
    Puzzles::KEY,
    Hints::KEY,
    Share::KEY,
];

#[derive(Resource, Default)]
pub struct Registry {
    /// Each registered feature's key, and its page if others may open it.
    present: Vec<(&'static str, Option<fn(&World) -> Page>)>,
    /// The keys of the features that are not offered just now.
    pub withheld: Vec<&'static str>,
}

impl Registry {
    pub fn offers<F: Feature>(&self) -> bool {
        self.has(F::KEY) && self.allows::<F>()
    }

    /// Returns whether a game with these rules may be put on the table.
    pub fn admits(&self, rules: Rules) -> bool {
        rules == Rules::CLASSIC || self.offers::<OtherGames>()
    }

    /// Returns whether the owner allows a feature, whether or not the game has it.
    pub fn allows<F: Feature>(&self) -> bool {
        !self.withheld.contains(&F::KEY)
    }

    /// Returns a handler that opens a feature's page, if the feature is offered and has one.
    pub fn opener<F: Feature>(&self) -> Option<impl Fn(&mut World) + Send + Sync + use<F>> {
        let mut present = self.present.iter().filter(|_| self.offers::<F>());
        let page = present.find_map(|&(key, page)| page.filter(|_| key == F::KEY))?;
        Some(move |world: &mut World| world.resource_mut::<Sheets>().open(F::KEY, page))
    }

    /// Returns the keys of the registered features that an owner can withhold.
    pub fn modes(&self) -> impl Iterator<Item = &'static str> {
        MODES.into_iter().filter(|key| self.has(key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.present.iter().any(|(other, _)| *other == key)
    }
}

/// A run condition that is true while a feature is offered.
pub fn offers<F: Feature>(registry: Res<Registry>) -> bool {
    registry.offers::<F>()
}

/// Adds a method to `App` with which a feature says that it is there.
pub trait Register {
    fn register_feature<F: Feature>(&mut self, page: Option<fn(&World) -> Page>) -> &mut Self;
}

impl Register for App {
    fn register_feature<F: Feature>(&mut self, page: Option<fn(&World) -> Page>) -> &mut Self {
        let mut registry = self.world_mut().resource_mut::<Registry>();
        registry.present.push((F::KEY, page));
        self
    }
}
