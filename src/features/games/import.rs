//! Reads an export of either version, as it was written or as a spreadsheet has saved it again.

use csv::{ReaderBuilder, StringRecord, Trim};
use jiff::civil::{Date, Time};

use super::{
    entry::{self, Entry, Heading, NO_DATE, Notes, read_sitter},
    export, store,
};
use crate::{storage::Fault, ui::Words};

/// The delimiters that an export may have, and whether quotes around a field belong to the format.
const DIALECTS: [(u8, bool); 6] = [
    (b'|', false),
    (b'\t', false),
    (b'|', true),
    (b'\t', true),
    (b',', true),
    (b';', true),
];
/// The dialect is detected from this many rows: the one that finds the most games in them wins.
const ROWS_SAMPLED: usize = 50;

#[derive(Default)]
pub struct Import {
    /// The imported games, in the line format of the stored list.
    pub lines: Vec<String>,
    pub skipped: usize,
    pub first_fault: Option<Fault>,
}

/// The fields of a row that has the shape of a game.
struct Fields<'a> {
    ended: &'a str,
    players: [&'a str; 2],
    notes: &'a str,
    result: &'a str,
    /// The number of moves. Version 1 has neither this column nor the version column.
    discs: Option<&'a str>,
    moves: &'a str,
}

pub fn read(text: &str, words: &Words) -> Result<Import, Fault> {
    store::check_version(text)?;
    // Version 2 has quotes and version 1 has none, which settles a tie between two dialects.
    let fits = |row: &StringRecord, has_quotes| match Fields::of(row) {
        Some(fields) => 1 + usize::from(fields.discs.is_some() && has_quotes),
        None => is_newer(row).into(),
    };
    let games_in = |&dialect: &(u8, bool)| {
        let sample = rows(text, dialect).take(ROWS_SAMPLED);
        sample.map(|(_, row)| fits(&row, dialect.1)).sum::<usize>()
    };
    let dialect = DIALECTS.into_iter().rev().max_by_key(games_in);
    let rows: Vec<_> = rows(text, dialect.unwrap_or(DIALECTS[0])).collect();
    if rows.iter().any(|(_, row)| is_newer(row)) {
        return Err(Fault::Newer);
    }
    let dates = rows.iter().filter_map(|(_, row)| Fields::of(row));
    let is_day_first = day_comes_first(dates.map(|fields| fields.ended));
    let unended_line = (!text.trim_end_matches(' ').ends_with('\n')).then(|| text.lines().count());
    let mut import = Import::default();
    for (line, row) in &rows {
        let fields = Fields::of(row).ok_or_else(|| words.get("not-a-game-line"));
        let may_be_cut = unended_line == Some(*line);
        match fields.and_then(|fields| fields.entry(is_day_first, may_be_cut, words)) {
            Ok(entry) => import.lines.push(entry.to_string()),
            Err(cause) => {
                import.skipped += 1;
                import
                    .first_fault
                    .get_or_insert(Fault::AtLine(*line, cause));
            }
        }
    }
    Ok(import)
}

/// Returns the rows that are not blank, comments or the header, each with its line number.
fn rows(text: &str, dialect: (u8, bool)) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(dialect.0).quoting(dialect.1);
    reader.has_headers(false).flexible(true).trim(Trim::All);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.filter_map(|mut row| {
        // The CSV reader reports a row's position before any blank lines above it, so add those.
        let start = row.position()?;
        let rest = text.get(start.byte() as usize..)?;
        let line = start.line() as usize + rest.bytes().take_while(|&byte| byte == b'\n').count();
        // A spreadsheet that does not split version 1 at its bars has each line in one cell.
        if row[0].matches('|').count() == 4 {
            row = row[0].split('|').map(str::trim).collect();
        }
        let is_header = row[0].eq_ignore_ascii_case(export::COLUMNS[0]);
        let is_game = !is_header && !row[0].starts_with('#') && !row.as_slice().is_empty();
        is_game.then_some((line, row))
    })
}

fn is_newer(row: &StringRecord) -> bool {
    row.len() > 5 && row[0].parse().is_ok_and(|version: u8| version > 2)
}

impl<'a> Fields<'a> {
    fn of(row: &'a StringRecord) -> Option<Self> {
        let cells: Vec<_> = row.iter().collect();
        let ([ended, red, yellow, notes, result, moves], discs) = match cells[..] {
            [
                export::VERSION,
                ended,
                red,
                yellow,
                notes,
                result,
                discs,
                moves,
                ..,
            ] => ([ended, red, yellow, notes, result, moves], Some(discs)),
            [ended, red, yellow, result, moves, ..] => (
                [ended, red, yellow, row.get(5).unwrap_or(""), result, moves],
                None,
            ),
            _ => return None,
        };
        entry::read_result(result).map(|_| Self {
            ended,
            players: [red, yellow],
            notes,
            result,
            discs,
            moves,
        })
    }

    /// Validates the fields as a game. An error is a translated sentence that names the cause.
    fn entry(
        &self,
        is_day_first: Option<bool>,
        may_be_cut: bool,
        words: &Words,
    ) -> Result<Entry, String> {
        let about = |id, found: &str| words.with(id, [("found", found.into())]);
        if self.moves.contains(['E', 'e']) && self.moves.contains('+') {
            return Err(about("moves-became-number", self.moves));
        }
        if self.players.concat().contains(char::REPLACEMENT_CHARACTER) {
            return Err(words.get("not-utf-8"));
        }
        let unmarked = |name: &'a str| {
            let marked = name.strip_prefix(export::TEXT_MARK);
            marked.filter(|_| self.discs.is_some()).unwrap_or(name)
        };
        let heading = Heading {
            time: read_time(self.ended, is_day_first).map_err(|id| about(id, self.ended))?,
            players: self.players.map(unmarked).map(read_sitter),
            result: entry::read_result(self.result).ok_or_else(|| words.get("not-a-game-line"))?,
            notes: Notes::read(self.notes),
        };
        let entry = Entry::new(heading, &self.moves.replace(' ', ""), words)?;
        // Version 1 has no disc count, so it cannot tell a resigned game from a truncated line.
        let is_cut = match self.discs {
            Some(discs) => discs.parse() != Ok(entry.game.moves().len()),
            None => may_be_cut && !entry.game.status().is_over(),
        };
        match is_cut {
            true => Err(words.get("line-cut-short")),
            false => Ok(entry),
        }
    }
}

/// Splits `text` into the three numbers of its leading date and the rest.
fn split_date(text: &str) -> Option<([i16; 3], &str)> {
    let (date, time) = text.split_once([' ', 'T', 't']).unwrap_or((text, ""));
    let numbers = date.split(['-', '/', '.']).map(|part| part.parse().ok());
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    Some((numbers.try_into().ok()?, time.trim()))
}

/// Whether dates such as `29/12/2026` have the day first, if the file's dates settle it.
fn day_comes_first<'a>(times: impl Iterator<Item = &'a str>) -> Option<bool> {
    let dates = times.filter_map(|time| Some(split_date(time)?.0));
    let mut orders = dates.filter_map(|date| match date {
        [13..=31, ..=12, _] => Some(true),
        [..=12, 13..=31, _] => Some(false),
        _ => None,
    });
    let first = orders.next()?;
    orders.all(|order| order == first).then_some(first)
}

/// Converts a time to the stored format. An error is the id of the message that names the cause.
fn read_time(text: &str, is_day_first: Option<bool>) -> Result<String, &'static str> {
    const BAD: &str = "not-a-date";
    if ["", NO_DATE].contains(&text) {
        return Ok(NO_DATE.into());
    }
    let (date, clock) = split_date(text).ok_or(BAD)?;
    let [year, month, day] = match (date, is_day_first) {
        ([1000..=9999, _, _], _) => date,
        ([_, _, ..=999], _) => return Err(BAD),
        ([day, month, year], _) if day > 12 || day == month => [year, month, day],
        ([month, day @ 13..=31, year], _) | ([month, day, year], Some(false)) => [year, month, day],
        ([day, month, year], Some(true)) => [year, month, day],
        (_, None) => return Err("ambiguous-date"),
    };
    let [month, day] = [month, day].map(|number| i8::try_from(number).unwrap_or(0));
    let date = Date::new(year, month, day).map_err(|_| BAD)?;
    if clock.is_empty() {
        return Ok(date.to_string());
    }
    let formats = ["%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p"];
    let time = (formats.iter()).find_map(|format| Time::strptime(format, clock).ok());
    Ok(format!("{date} {}", time.ok_or(BAD)?))
}

/// Fuzzes the import, and checks that its games come through an export and a second import.
#[cfg(fuzzing)]
pub fn fuzz_import(bytes: &[u8]) {
    thread_local! {
        static WORDS: Words = Words::default();
    }
    let lines = |text: &str| WORDS.with(|words| read(text, words).map(|import| import.lines));
    let decode = crate::storage::decode_any_size;
    if let Ok(games) = lines(&decode(bytes)) {
        let exported = export::to_csv(&games);
        let again = lines(&decode(exported.as_bytes())).expect("an export imports");
        assert_eq!(export::to_csv(&again), exported);
    }
}
