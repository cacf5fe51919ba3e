//! Finds the moves in a line of the game's own export, which is bar-separated or CSV.

/// A spreadsheet may save the file with any of these signs between the fields.
const DELIMITERS: [char; 4] = ['|', ',', ';', '\t'];
const RESULTS: [&str; 5] = ["1-0", "0-1", "red", "yellow", "draw"];

/// Returns the moves of an exported line, or `None` for any other line. A spreadsheet may add empty
/// fields at the end of the line.
pub fn moves(line: &str) -> Option<&str> {
    last_field(line).or_else(|| last_field(line.trim_end_matches(DELIMITERS)))
}

/// Returns the moves field. Fields are read from the end, because a name may contain a delimiter.
fn last_field(line: &str) -> Option<&str> {
    let fields = unquoted(line).rsplit(DELIMITERS).map(unquoted);
    let (first, result, moves) = match fields.collect::<Vec<_>>()[..] {
        // Version 2 has a disc count before the moves, which reveals a line that was cut short.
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
