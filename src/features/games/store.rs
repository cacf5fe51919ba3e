//! The stored games, in files of a few hundred each, so that adding one costs the same however
//! many there are. Each change reads its file afresh, since other windows add games too.

use std::collections::HashSet;

use jiff::civil::DateTime;

use super::entry::without_id;
use crate::{
    host::{Platform, SIZE_LIMIT},
    storage::{Fault, Trouble, decode},
};

/// Version 2 adds the optional last field of a line.
const VERSION: u32 = 2;
/// Each file's first line is this text, followed by the version number.
const HEADER: &str = "# Connect Four games, version ";
const IN_A_FILE: usize = 250;
const FILES: usize = 40;
pub const MOST_GAMES: usize = IN_A_FILE * FILES;

#[derive(Clone)]
pub enum Problem {
    Full,
    /// An import does not fit. The fields are its number of new games and the space left in the
    /// list.
    NoSpaceFor(usize, usize),
    NotSaved(Trouble),
    Unreadable(String, Fault),
}

fn name(index: usize) -> String {
    format!("games-{}.txt", index + 1)
}

fn to_text(lines: &[String]) -> String {
    let lines = lines.iter().flat_map(|line| [line, "\n"]);
    format!("{HEADER}{VERSION}\n{}", lines.collect::<String>())
}

pub fn check_version(text: &str) -> Result<(), Fault> {
    let rest = text.trim_start().strip_prefix(HEADER);
    match rest.and_then(|rest| rest.lines().next()?.trim().parse::<u32>().ok()) {
        Some(version) if version > VERSION => Err(Fault::Newer),
        _ => Ok(()),
    }
}

fn read(platform: &Platform, index: usize) -> Result<Vec<String>, Problem> {
    let lines = || {
        let bytes = platform
            .read(&name(index), SIZE_LIMIT + 1)
            .map_err(|error| Fault::Other(error.to_string()))?;
        let text = decode(&bytes.unwrap_or_default())?;
        check_version(&text)?;
        let is_game = |line: &&str| !line.is_empty() && !line.starts_with('#');
        Ok(text
            .lines()
            .map(str::trim)
            .filter(is_game)
            .map(String::from)
            .collect())
    };
    lines().map_err(|fault| Problem::Unreadable(name(index), fault))
}

fn write(platform: &Platform, index: usize, lines: &[String]) -> Result<(), Problem> {
    let not_saved = |error| Problem::NotSaved(Trouble::not_saved(error));
    platform
        .write(&name(index), &to_text(lines))
        .map_err(not_saved)
}

/// Counts the files. They are created in order and never removed, so a binary search works.
fn files_in_use(platform: &Platform) -> usize {
    let indices: [usize; FILES] = std::array::from_fn(|index| index);
    indices.partition_point(|&index| matches!(platform.read(&name(index), 0), Ok(Some(_))))
}

/// Returns every stored game, oldest first, and the first problem if a file could not be read.
pub fn all(platform: &Platform) -> (Vec<String>, Option<Problem>) {
    let (mut lines, mut problem) = (Vec::new(), None);
    for index in 0..files_in_use(platform) {
        match read(platform, index) {
            Ok(more) => lines.extend(more),
            Err(found) => problem = problem.or(Some(found)),
        }
    }
    lines.sort_by(|a, b| a.split('|').next().cmp(&b.split('|').next()));
    (lines, problem)
}

/// Adds games to the last file, then to new files, then to the gaps that deleting has left. A file
/// that cannot be read is left alone.
pub fn add(platform: &Platform, mut new: &[String]) -> Result<(), Problem> {
    let (last, mut problem) = (files_in_use(platform).saturating_sub(1), Problem::Full);
    for index in (last..FILES).chain(0..last) {
        if new.is_empty() {
            break;
        }
        let mut lines = match read(platform, index) {
            Ok(lines) => lines,
            Err(found) => {
                problem = found;
                continue;
            }
        };
        let (fitting, rest) = new.split_at(IN_A_FILE.saturating_sub(lines.len()).min(new.len()));
        if !fitting.is_empty() {
            lines.extend_from_slice(fitting);
            write(platform, index, &lines)?;
        }
        new = rest;
    }
    new.is_empty().then_some(()).ok_or(problem)
}

/// Adds the games that are not stored yet, each once, and returns how many it added.
pub fn merge(platform: &Platform, lines: &[String]) -> Result<usize, Problem> {
    let (kept, _) = all(platform);
    // A spreadsheet may have dropped the seconds from a game's time, and an export gives midnight
    // to a game that has only a date. Either is still a duplicate.
    let without_seconds = kept.iter().filter_map(|line| {
        let (time, rest) = without_id(line).split_once(" |")?;
        let time: DateTime = time.parse().ok()?;
        Some(format!(
            "{} {:02}:{:02}:00 |{rest}",
            time.date(),
            time.hour(),
            time.minute()
        ))
    });
    let mut known: HashSet<_> = kept
        .iter()
        .map(|line| without_id(line).into())
        .chain(without_seconds)
        .collect();
    let is_new = |line: &&String| known.insert(line.trim_end().into());
    let new: Vec<_> = lines.iter().filter(is_new).cloned().collect();
    match MOST_GAMES.saturating_sub(kept.len()) {
        space if new.len() > space => Err(Problem::NoSpaceFor(new.len(), space)),
        _ => add(platform, &new).map(|()| new.len()),
    }
}

/// Returns whether `key` is a whole line, or the identity or the moves with which the line ends.
pub fn has_key(line: &str, key: &str) -> bool {
    let start = line.trim_end().strip_suffix(key.trim_end());
    start.is_some_and(|start| start.is_empty() || start.ends_with(' '))
}

/// Returns the index of the file that holds the latest game with a key, that file's lines, and the
/// game's index in them.
fn locate(platform: &Platform, key: &str) -> Option<(usize, Vec<String>, usize)> {
    (0..files_in_use(platform)).rev().find_map(|index| {
        let lines = read(platform, index).ok()?;
        let place = lines.iter().rposition(|line| has_key(line, key))?;
        Some((index, lines, place))
    })
}

pub fn find(platform: &Platform, key: &str) -> Option<String> {
    locate(platform, key).map(|(_, mut lines, place)| lines.remove(place))
}

pub fn remove(platform: &Platform, key: &str) -> Result<(), Problem> {
    let Some((index, mut lines, place)) = locate(platform, key) else {
        return Ok(());
    };
    lines.remove(place);
    write(platform, index, &lines)
}
