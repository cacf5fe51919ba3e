//! The stored games, in files of a few hundred each, so that adding one costs the same however
//! many there are. Each change reads its file afresh, since other windows add games too.

use std::{collections::HashSet, io};

use crate::{
    host::{Platform, SIZE_LIMIT},
    storage::{Fault, decode},
};

const VERSION: u32 = 1;
/// A file's first line, before its version.
const HEADER: &str = "# Connect Four games, version ";
const IN_A_FILE: usize = 250;
const FILES: usize = 40;
pub const MOST_GAMES: usize = IN_A_FILE * FILES;

#[derive(Clone)]
pub enum Problem {
    Full,
    NotSaved(String),
    Unreadable(String, Fault),
}

fn name(index: usize) -> String {
    format!("games-{}.txt", index + 1)
}

pub fn to_text(lines: &[String]) -> String {
    let lines = lines.iter().flat_map(|line| [line, "\n"]);
    format!("{HEADER}{VERSION}\n{}", lines.collect::<String>())
}

/// The lines that are neither blank nor remarks, each with its number.
pub fn lines_of(text: &str) -> Result<impl Iterator<Item = (usize, &str)>, Fault> {
    let version = text
        .trim_start()
        .strip_prefix(HEADER)
        .and_then(|rest| rest.lines().next()?.trim().parse().ok());
    if version > Some(VERSION) {
        return Err(Fault::Newer);
    }
    let lines = (1..).zip(text.lines().map(str::trim));
    Ok(lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')))
}

fn read(platform: &Platform, index: usize) -> Result<Vec<String>, Problem> {
    let lines = || {
        let bytes = platform
            .read(&name(index), SIZE_LIMIT + 1)
            .map_err(|error| Fault::Other(error.to_string()))?;
        let text = decode(&bytes.unwrap_or_default())?;
        Ok(lines_of(&text)?.map(|(_, line)| line.to_owned()).collect())
    };
    lines().map_err(|fault| Problem::Unreadable(name(index), fault))
}

fn write(platform: &Platform, index: usize, lines: &[String]) -> Result<(), Problem> {
    let not_saved = |error: io::Error| Problem::NotSaved(error.to_string());
    platform
        .write(&name(index), &to_text(lines))
        .map_err(not_saved)
}

/// Files are made in order and never removed, so a halving search finds how many there are.
fn files_in_use(platform: &Platform) -> usize {
    let indices: [usize; FILES] = std::array::from_fn(|index| index);
    indices.partition_point(|&index| matches!(platform.read(&name(index), 0), Ok(Some(_))))
}

/// Oldest first, and the first problem if a file could not be read.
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

/// Into the last file, then new ones, then the gaps that deleting has left. A file that cannot be
/// read is left alone.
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

/// Adds those that are not there yet, and says how many that was.
pub fn merge(platform: &Platform, mut lines: Vec<String>) -> Result<usize, Problem> {
    let (kept, _) = all(platform);
    let known: HashSet<_> = kept.iter().map(String::as_str).collect();
    lines.retain(|line| !known.contains(line.trim_end()));
    if kept.len() + lines.len() > MOST_GAMES {
        return Err(Problem::Full);
    }
    add(platform, &lines).map(|()| lines.len())
}

pub fn remove(platform: &Platform, line: &str) -> Result<(), Problem> {
    for index in (0..files_in_use(platform)).rev() {
        let mut lines = read(platform, index).unwrap_or_default();
        if let Some(place) = lines.iter().rposition(|other| other == line) {
            lines.remove(place);
            return write(platform, index, &lines);
        }
    }
    Ok(())
}
