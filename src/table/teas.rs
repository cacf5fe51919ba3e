//! Presents each of the computer's levels as a tea, with a name and a picture of a cup.

use bevy::prelude::*;

use crate::{
    game::Strength,
    ui::{Mood, Paint, Picture, Shape, Words},
};

/// The colours of the tea and of the cup's glaze for each level, from Milk to Lapsang.
const COLORS: [[[u8; 3]; 2]; 8] = [
    [[255, 253, 246], [255, 251, 242]],
    [[250, 220, 110], [255, 243, 205]],
    [[150, 205, 110], [214, 238, 205]],
    [[226, 180, 62], [238, 212, 160]],
    [[200, 126, 38], [226, 176, 116]],
    [[150, 74, 26], [196, 150, 118]],
    [[108, 36, 16], [184, 104, 76]],
    [[38, 16, 10], [128, 100, 98]],
];
const HOUSE_BLEND: [[u8; 3]; 2] = [[186, 96, 70], [160, 204, 232]];

impl Strength {
    pub fn name(self, words: &Words) -> String {
        match self {
            Self::Fixed(level) => words.get(&format!("tea-{level}")),
            Self::Adaptive => words.get("house-blend"),
        }
    }

    pub fn cup(self, mood: Mood) -> Picture {
        let (colors, sternness) = match self {
            Self::Fixed(level) => {
                let index = level.number() - 1;
                (COLORS[usize::from(index)], f32::from(index) / 7.0)
            }
            Self::Adaptive => (HOUSE_BLEND, 0.0),
        };
        let colors = colors.map(|[red, green, blue]| Color::srgb_u8(red, green, blue));
        Picture::Cup(Paint::shaded(Shape::Cup(mood), colors).light(sternness))
    }
}
