//! The animals that a child who cannot type can pick as a name. The name is stored as the animal's
//! emoji, so it means the same in every language, in a room and in My games.

use super::icons::{self, Icon};

#[derive(Clone, Copy)]
pub struct Animal {
    pub name: &'static str,
    pub message: &'static str,
    pub icon: Icon,
}

pub const ANIMALS: [Animal; 6] = [
    Animal {
        name: "🐱",
        message: "animal-cat",
        icon: icons::CAT,
    },
    Animal {
        name: "🐶",
        message: "animal-dog",
        icon: icons::DOG,
    },
    Animal {
        name: "🐰",
        message: "animal-rabbit",
        icon: icons::RABBIT,
    },
    Animal {
        name: "🐦",
        message: "animal-bird",
        icon: icons::BIRD,
    },
    Animal {
        name: "🐟",
        message: "animal-fish",
        icon: icons::FISH,
    },
    Animal {
        name: "🐢",
        message: "animal-turtle",
        icon: icons::TURTLE,
    },
];

impl Animal {
    pub fn named(name: &str) -> Option<Self> {
        ANIMALS
            .into_iter()
            .find(|animal| animal.name == name.trim())
    }
}
