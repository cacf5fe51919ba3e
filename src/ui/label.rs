//! Text. Bevy measures and wraps it; it never shrinks to fit.

use bevy::prelude::*;

/// Bevy keeps a glyph atlas for good for each size that it has drawn, so sizes come in steps.
const SIZES: [f32; 28] = [
    3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 16.0, 18.0, 20.0, 23.0, 26.0,
    30.0, 35.0, 40.0, 46.0, 54.0, 62.0, 72.0, 84.0, 98.0, 116.0, 136.0,
];

#[derive(Component, Clone, PartialEq)]
pub struct Label {
    pub text: String,
    /// In physical pixels.
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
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
            // A link or a long name must break somewhere.
            linebreak: LineBreak::WordOrCharacter,
        }
    }

    pub fn bold(mut self) -> Self {
        self.is_bold = true;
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
