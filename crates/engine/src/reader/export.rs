//! The moves in a line of the game's own export, with bars between the fields or as CSV.

/// A spreadsheet may save the file with any of these signs between the fields.
const DELIMITERS: [char; 4] = ['|', ',', ';', '\t'];
const RESULTS: [&str; 5] = ["1-0", "0-1", "red", "yellow", "draw"];

/// `None` if `line` is no line of an export. A spreadsheet may add empty fields at its end.
pub fn moves(line: &str) -> Option<&str> {
    last_field(line).or_else(|| last_field(line.trim_end_matches(DELIMITERS)))
}

/// The fields are read from the end, because a name may hold any sign.
fn last_field(line: &str) -> Option<&str> {
    let fields = unquoted(line).rsplit(DELIMITERS).map(unquoted);
    let (first, result, moves) = match fields.collect::<Vec<_>>()[..] {
        // Version 2 counts the discs before the moves, which shows a line that was cut short.
        [moves, discs, result, _, _, .., first] if discs.parse::<usize>().is_ok() => {
            let is_whole = discs.parse() == Ok(moves.split_whitespace().count());
            (first, result, is_whole.then_some(moves)?)
        }
        [moves, result, _, _, .., first] => (first, result, moves),
        _ => return None,
    };
    // A line starts with a version, a date, or the dash that stands for no date.
    let is_export = first.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && RESULTS.contains(&&*result.to_lowercase().replace('–', "-"));
    is_export.then_some(moves)
}

fn unquoted(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '`' | '\u{feff}'))
}
