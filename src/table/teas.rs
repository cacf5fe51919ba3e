//! Presents each of the computer's levels as a tea, with a name and a picture of a cup.

use bevy::prelude::*;

use crate::{
    game::Strength,
    ui::{Mood, Paint, Picture, Shape, Words},
};

/// The colours of the tea and of the cup's glaze: the House blend's, and then each level's. A cup
/// has a face, so its glaze must not resemble skin, nor darken as the tea grows stronger.
const COLORS: [[[u8; 3]; 2]; 9] = [
    [[196, 84, 52], [104, 168, 250]],
    [[255, 253, 246], [140, 208, 248]],
    [[252, 224, 112], [196, 172, 250]],
    [[186, 208, 92], [132, 226, 176]],
    [[222, 166, 48], [238, 150, 226]],
    [[200, 122, 34], [72, 204, 208]],
    [[156, 78, 26], [160, 180, 226]],
    [[112, 38, 16], [150, 210, 92]],
    [[44, 18, 12], [190, 124, 250]],
];

impl Strength {
    pub fn name(self, words: &Words) -> String {
        match self {
            Self::Fixed(level) => words.get(&format!("tea-{level}")),
            Self::Adaptive => words.get("house-blend"),
        }
    }

    pub fn cup(self, mood: Mood) -> Picture {
        let steam = match self {
            Self::Fixed(level) => f32::from(level.number() - 1) / 7.0,
            Self::Adaptive => 0.5,
        };
        let level = u8::from(self);
        let colors = COLORS[usize::from(level)].map(color);
        Picture::Cup(Paint::shaded(Shape::Cup(level, mood), colors).light(steam))
    }
}

fn color([red, green, blue]: [u8; 3]) -> Color {
    Color::srgb_u8(red, green, blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Skin's hues run from red to yellow, and a white, grey or black face also reads as skin.
    #[test]
    fn no_glaze_is_near_a_skin_tone() {
        for [_, glaze] in COLORS {
            let glaze = Hsva::from(color(glaze));
            assert!((85.0..320.0).contains(&glaze.hue), "{glaze:?}");
            assert!(glaze.saturation > 0.25 && glaze.value > 0.75, "{glaze:?}");
        }
    }

    #[test]
    fn the_liquid_darkens_with_the_level() {
        let brightness = COLORS.map(|[tea, _]| color(tea).luminance());
        assert!(brightness[1..].is_sorted_by(|weaker, stronger| weaker > stronger));
    }
}
