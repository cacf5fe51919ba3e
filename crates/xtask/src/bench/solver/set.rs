//! Reads test sets of positions with known scores.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use fs_err as fs;

use crate::project;

#[derive(Clone)]
pub struct Set {
    pub name: String,
    /// Each case has a position's moves and the line that a solver must answer with.
    pub cases: Vec<(String, String)>,
}

impl Set {
    /// Reads a set. `source` is `FILE`, or `FILE:N` for the file's first N positions.
    pub fn read(source: &str) -> Result<Self> {
        let prefix = source
            .rsplit_once(':')
            .and_then(|(file, count)| Some((file, count.parse().ok()?)));
        let (file, count) = prefix.unwrap_or((source, usize::MAX));
        let mut set = Self::from_file(Path::new(file))?;
        set.cases.truncate(count);
        ensure!(!set.cases.is_empty(), "it has no positions");
        Ok(set)
    }

    pub fn own_cases() -> Result<Self> {
        let mut set =
            Self::from_file(&project::root().join("crates/engine/tests/cases/scores.txt"))?;
        set.cases.retain(|(moves, _)| moves.len() >= 8);
        Ok(set)
    }

    fn from_file(file: &Path) -> Result<Self> {
        let text = fs::read_to_string(file)?;
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        let cases = lines
            .filter(|(line, _)| !line.trim().is_empty())
            .map(|(line, number)| {
                let mut fields = line.split_whitespace();
                let case = fields.next().zip(fields.next());
                let (moves, score) = case.with_context(|| format!("line {number} has no score"))?;
                Ok((moves.to_owned(), format!("{moves} {score}")))
            });
        Ok(Self {
            name: file.file_stem().unwrap_or_default().display().to_string(),
            cases: cases.collect::<Result<_>>()?,
        })
    }
}
