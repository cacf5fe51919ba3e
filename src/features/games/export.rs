//! Writes the games as CSV in which a spreadsheet finds no number, date or formula to rewrite.

use jiff::civil::DateTime;

use super::entry::{EXPORTED_RESULTS, Heading, write_sitter};

pub const VERSION: &str = "2";
pub const COLUMNS: [&str; 8] = [
    "version", "ended", "red", "yellow", "notes", "result", "discs", "moves",
];
/// This prefix makes a spreadsheet keep a name as text.
pub const TEXT_MARK: char = '\'';

pub fn to_csv(lines: &[String]) -> String {
    // Without a byte-order mark, Excel does not read the names as UTF-8.
    let start = Vec::from("\u{feff}");
    let mut csv = csv::WriterBuilder::new().flexible(true).from_writer(start);
    let header = COLUMNS.map(String::from).into();
    for row in [header]
        .into_iter()
        .chain(lines.iter().map(|line| row(line)))
    {
        csv.write_record(row).expect("a Vec takes any write");
    }
    String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into()
}

fn row(line: &str) -> Vec<String> {
    // A stored line that cannot be parsed is exported whole, in one cell.
    let Some((heading, moves)) = Heading::read(line) else {
        return vec![as_text(line.into())];
    };
    // The `T` between the date and the time keeps Excel from dropping the seconds.
    let ended = heading
        .time
        .parse::<DateTime>()
        .map(|time| time.to_string());
    let [red, yellow] = heading.players.map(|sitter| as_text(write_sitter(&sitter)));
    let result = EXPORTED_RESULTS
        .iter()
        .find(|(_, status)| *status == heading.result);
    // A move ends with a digit or `=`. The rules, if any, are joined to the first.
    let (rules, moves) = moves.split_at(moves.find(':').map_or(0, |colon| colon + 1));
    let moves: Vec<_> = moves.split_inclusive(|sign| sign != 'p').collect();
    vec![
        VERSION.into(),
        ended.unwrap_or_default(),
        red,
        yellow,
        heading.notes.write(),
        result.map_or("", |(word, _)| word).into(),
        moves.len().to_string(),
        format!("{rules}{}", moves.join(" ")),
    ]
}

fn as_text(name: String) -> String {
    let is_word = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && name.to_lowercase().parse::<bool>().is_err();
    if is_word || name.is_empty() || name.starts_with('[') {
        name
    } else {
        format!("{TEXT_MARK}{name}")
    }
}
