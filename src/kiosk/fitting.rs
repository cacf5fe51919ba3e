//! Sizes the poster's text to its space. Bevy measures text only after it is described, so the
//! widths here are generous estimates.

use bevy::prelude::*;

use crate::ui::{Label, Style, size, typeface::LINE_HEIGHT};

/// The width of a space, in multiples of the font size.
const SPACE: f32 = 0.28;
/// A word that is wider than this many font sizes may be broken, as a Japanese sentence must be.
const WIDEST_WORD: f32 = 9.0;

/// Returns `text` in the largest font size up to `largest` that fits `space`, and the height that
/// it then takes. All lengths are in units. Text never gets too small to read, so the height may
/// exceed the space.
pub fn fit(text: &str, space: Vec2, largest: f32, style: &Style) -> (Label, f32) {
    let words: Vec<f32> = text.split_whitespace().map(width).collect();
    let widest = words.iter().copied().fold(0.0, f32::max).min(WIDEST_WORD);
    let mut wanted = largest;
    loop {
        let label = Label::new(text, wanted.max(size::SMALL) * style.unit, style.theme.ink);
        let font = label.size / style.unit;
        let height = count_lines(&words, space.x / font) * font * LINE_HEIGHT;
        if wanted <= size::SMALL || (height <= space.y && widest * font <= space.x) {
            return (label, height);
        }
        wanted *= 0.92;
    }
}

/// Estimates the width of a bold word, in multiples of the font size.
fn width(word: &str) -> f32 {
    let widths = word.chars().map(|letter| match letter {
        'i' | 'j' | 'l' | 'I' | '.' | ',' | '!' | '\'' => 0.34,
        'f' | 'r' | 't' => 0.43,
        'm' | 'w' | 'M' | 'W' | 'ж' | 'ш' | 'щ' | 'ю' | '\u{2e80}'.. => 1.0,
        'a'..='z' => 0.62,
        _ => 0.75,
    });
    widths.sum()
}

/// Counts the lines that words of these widths need, if a line is `line` wide.
fn count_lines(words: &[f32], line: f32) -> f32 {
    let (mut lines, mut used) = (1.0, 0.0);
    for &word in words {
        if used > 0.0 && used + word > line {
            (lines, used) = (lines + 1.0, 0.0);
        }
        used += word;
        while used > line {
            (lines, used) = (lines + 1.0, used - (line - 1.0).max(1.0));
        }
        used += SPACE;
    }
    lines
}
