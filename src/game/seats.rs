//! Who sits at the table.

use c4_coach::Level;
use c4_protocol::clean_name;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Strength {
    Fixed(Level),
    /// The computer's level rises when the person wins and falls when they lose.
    Adaptive,
}

/// A strength is stored as its level, or as 0 if it adapts.
impl From<Strength> for u8 {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Fixed(level) => level.number(),
            Strength::Adaptive => 0,
        }
    }
}

impl TryFrom<u8> for Strength {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match Level::new(number) {
            Some(level) => Ok(Self::Fixed(level)),
            None if number == 0 => Ok(Self::Adaptive),
            None => Err("a level must be 1 to 8"),
        }
    }
}

/// Whoever has played one side of a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sitter {
    /// A person, with their name, which may be empty.
    Person(String),
    Tea(Strength),
}

/// Who has each seat. The arrays are indexed by person, not by colour, so that a player's settings
/// follow them when a rematch swaps the colours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    pub is_computer: [bool; 2],
    /// The computer's strength, whichever seat it has.
    pub strength: Strength,
    pub has_help: [bool; 2],
}

impl Default for Seats {
    fn default() -> Self {
        Self {
            is_computer: [false; 2],
            strength: Strength::Adaptive,
            has_help: [false; 2],
        }
    }
}

impl Seats {
    /// Returns the person's seat, if exactly one person is playing the computer.
    pub fn challenger(self) -> Option<usize> {
        let [first, second] = self.is_computer;
        (first != second).then_some(usize::from(first))
    }

    /// Returns the computer's seats and strength, which identify a pairing, or `None` for two
    /// people.
    pub fn pairing(self) -> Option<([bool; 2], Strength)> {
        let has_computer = self.is_computer.contains(&true);
        has_computer.then_some((self.is_computer, self.strength))
    }
}

/// The two people's names, indexed by person, not by colour. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[String; 2]")]
pub struct Names([String; 2]);

impl From<[String; 2]> for Names {
    fn from(names: [String; 2]) -> Self {
        Self(names.map(|name| clean_name(&name)))
    }
}

impl Names {
    pub fn typed(&self) -> &[String; 2] {
        &self.0
    }

    pub fn set(&mut self, person: usize, name: &str) {
        self.0[person] = clean_name(name);
    }
}

/// Returns whether two names mean one person. Case and the spaces around a name do not matter.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
