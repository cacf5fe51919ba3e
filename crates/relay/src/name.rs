//! A player's name, made fit to pass on.

use c4_protocol::LONGEST_NAME;

/// One short line that cannot move a terminal's cursor or turn the text around it.
pub fn clean(name: &str) -> String {
    let letters = name.trim().chars().filter(|&c| !is_control(c));
    let short: String = letters.take(LONGEST_NAME).collect();
    short.trim().to_owned()
}

fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line_and_otherwise_untouched() {
        for (given, kept) in [
            (" Mei \n", "Mei"),
            ("a\r\nb\u{1b}[2J\0", "ab[2J"),
            ("\u{202e}ieM\u{2028}", "ieM"),
            ("<b>\"小梅\"</b>", "<b>\"小梅\"</b>"),
            (&"茶".repeat(99), &"茶".repeat(LONGEST_NAME)),
        ] {
            assert_eq!(clean(given), kept);
        }
    }
}
