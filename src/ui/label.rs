//! Text labels. Bevy measures and wraps the text, which never shrinks to fit.

use bevy::prelude::*;

/// Font sizes snap to these steps, because Bevy never frees the glyph atlas of a size that it has
/// drawn.
const SIZES: [f32; 29] = [
    4.0, 6.0, 8.0, 10.0, 11.0, 12.0, 13.0, 14.0, 16.0, 18.0, 20.0, 23.0, 26.0, 29.0, 32.0, 36.0,
    40.0, 46.0, 52.0, 58.0, 64.0, 72.0, 84.0, 98.0, 116.0, 136.0, 160.0, 188.0, 220.0,
];

/// The four font sizes, in units.
pub mod size {
    pub const SMALL: f32 = 0.3;
    pub const BODY: f32 = 0.35;
    pub const LARGE: f32 = 0.45;
    pub const HUGE: f32 = 0.56;
}

#[derive(Component, Clone, PartialEq)]
pub struct Label {
    pub text: String,
    /// The font size in physical pixels.
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
    /// Whether the text is a glyph of the icon font.
    pub is_icon: bool,
    pub justify: Justify,
    pub linebreak: LineBreak,
}

impl Label {
    pub fn new(text: impl Into<String>, size: f32, color: Color) -> Self {
        let step = SIZES.into_iter().rfind(|&step| step <= size * 1.05);
        Self {
            text: text.into(),
            size: step.unwrap_or(SIZES[0]),
            color,
            is_bold: false,
            is_icon: false,
            justify: Justify::Left,
            // Breaking inside a word lets a link or a long name wrap.
            linebreak: LineBreak::WordOrCharacter,
        }
    }

    pub fn bold(mut self) -> Self {
        self.is_bold = true;
        self
    }

    pub fn centered(mut self) -> Self {
        self.justify = Justify::Center;
        self
    }

    pub fn color(mut self, color: Color) -> Self {
        self.color = color;
        self
    }

    pub fn linebreak(mut self, linebreak: LineBreak) -> Self {
        self.linebreak = linebreak;
        self
    }
}
