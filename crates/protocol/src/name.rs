//! Cleans a player's name so that it is safe to show to others.

use unicode_segmentation::UnicodeSegmentation;

use crate::LONGEST_NAME;

/// A name also has a limit in bytes, because one character can carry any number of accents.
const MOST_BYTES: usize = 256;

/// Returns the name as one short line, without control characters that could move a terminal's
/// cursor or reverse the text around it. The name is cut between grapheme clusters, and is empty if
/// nothing in it is visible.
pub fn clean_name(name: &str) -> String {
    let letters = name.chars().filter(|&letter| !is_control(letter));
    let line: String = letters.skip_while(|&letter| is_invisible(letter)).collect();
    let ends = line.grapheme_indices(true).map(|(at, one)| at + one.len());
    let end = ends.take(LONGEST_NAME).take_while(|&end| end <= MOST_BYTES);
    line[..end.last().unwrap_or(0)].into()
}

fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Matches spaces, Unicode's default-ignorable characters, and the blank Braille cell.
fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}'
        )
        || matches!(letter, '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}')
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}')
        || matches!(
            letter,
            '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        )
        || matches!(letter, '\u{e0000}'..='\u{e0fff}')
}
