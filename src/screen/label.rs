//! Text, and choosing a size at which it fits.

use bevy::prelude::*;

/// Bevy keeps a glyph atlas for good for each size that it has drawn, so sizes come in steps.
const SIZES: [f32; 22] = [
    8.0, 10.0, 11.0, 12.0, 13.0, 14.0, 16.0, 18.0, 20.0, 23.0, 26.0, 30.0, 35.0, 40.0, 46.0, 54.0,
    62.0, 72.0, 84.0, 98.0, 116.0, 136.0,
];

/// In ems.
const LONGEST_WORD: f32 = 18.0;

pub const LINE_HEIGHT: f32 = 1.25;

#[derive(Component, Clone, PartialEq)]
pub struct Label {
    pub text: String,
    /// In physical pixels.
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
}

impl Label {
    pub fn new(text: impl Into<String>, size: f32, color: Color) -> Self {
        Self {
            text: text.into(),
            size,
            color,
            is_bold: false,
        }
    }

    pub fn bold(mut self) -> Self {
        self.is_bold = true;
        self
    }

    /// At the largest size, up to its own, at which it fits `room` with no word broken.
    pub fn fitted(mut self, room: Vec2) -> Self {
        let words = self.words().map(|word| ems(word.trim_end()));
        // Something this long is a link or a game, which may break anywhere.
        let longest_word = words
            .filter(|&word| word < LONGEST_WORD)
            .fold(0.0, f32::max);
        let largest = |most_lines: f32| {
            SIZES.into_iter().rfind(|&size| {
                let lines = self.lines(room.x / size);
                size <= self.size * 1.05
                    && longest_word * size <= room.x
                    && lines <= most_lines.min(room.y / (size * LINE_HEIGHT))
            })
        };
        let wrapped = largest(f32::INFINITY).unwrap_or(SIZES[0]);
        // One line reads better than two that are only a little larger.
        self.size = largest(1.0)
            .filter(|&size| size >= wrapped * 0.84)
            .unwrap_or(wrapped);
        self
    }

    /// Cut short with an ellipsis, if it would have to shrink by more than a third to fit.
    pub fn shortened(mut self, width: f32) -> Self {
        while self.width() > width * 1.5 && self.text.chars().count() > 1 {
            self.text.truncate(self.text.trim_end_matches('…').len());
            self.text.pop();
            self.text.push('…');
        }
        self
    }

    /// As much of its end as fits on one line, as a text field shows it.
    pub fn tail(mut self, width: f32) -> Self {
        let mut used = 0.0;
        let mut from_end = self.text.char_indices().rev();
        let overflow = from_end.find(|(_, letter)| {
            used += ems(letter.encode_utf8(&mut [0; 4])) * self.size * 1.05;
            used > width
        });
        self.text
            .drain(..overflow.map_or(0, |(index, letter)| index + letter.len_utf8()));
        self
    }

    /// On one line.
    pub fn width(&self) -> f32 {
        ems(&self.text) * self.size
    }

    /// The height that it needs to be shown at `width` without being made smaller.
    pub fn height(&self, width: f32) -> f32 {
        let fitted = self.clone().fitted(Vec2::new(width, f32::INFINITY));
        fitted.height_as_sized(width).ceil() + 1.0
    }

    pub fn height_as_sized(&self, width: f32) -> f32 {
        self.lines(width / self.size) * self.size * LINE_HEIGHT
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text
            .split_inclusive(|c| matches!(c, ' ' | '/') || is_wide(c))
    }

    fn lines(&self, line_ems: f32) -> f32 {
        let (mut lines, mut used) = (1.0, 0.0);
        for word in self.words() {
            if used > 0.0 && used + ems(word.trim_end()) > line_ems {
                (lines, used) = (lines + 1.0, 0.0);
            }
            used += ems(word);
            while line_ems >= 1.0 && used - ems(" ") > line_ems {
                (lines, used) = (lines + 1.0, used - line_ems + 0.5);
            }
        }
        lines
    }
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// A slight overestimate from the kinds of letter, so that layout never waits for shaping.
fn ems(text: &str) -> f32 {
    let width = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | 'і' | 'ї' | 'í' | '\'' | '.' | ',' | ':' | '!' => 0.29,
        'f' | 'r' | 't' => 0.41,
        'm' | 'w' | 'M' | 'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ю' => 0.95,
        'W' | '@' | '%' | '…' | 'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ю' => 1.1,
        '\u{2190}'..='\u{2bff}' | '\u{1f000}'.. => 1.3,
        _ if is_wide(letter) => 1.03,
        _ if letter.is_uppercase() => 0.74,
        _ if letter.is_numeric() => 0.66,
        _ => 0.61,
    };
    text.chars().map(width).sum()
}
