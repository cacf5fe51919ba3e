//! Implements `c4 book check`.

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use c4_engine::{Book, Position};

use super::{
    Flags,
    crew::{self, Crew},
    file,
    tree::{Tree, column_scores},
};

pub fn run(flags: &Flags, tree: &Tree) -> io::Result<()> {
    let book = file::read(&flags.file)?;
    let mut out = io::stdout().lock();
    let deeper = tree.deeper_levels(&book);
    let mut entries = Vec::new();
    for (level, discs) in tree
        .levels()
        .iter()
        .chain(&deeper)
        .zip(flags.from.game.discs().len()..)
    {
        let before = entries.len();
        entries.extend(
            level
                .iter()
                .filter(|&&position| book.get(position).is_some()),
        );
        let mut line = format!("{discs} discs: {}", entries.len() - before);
        if discs <= flags.discs.into() {
            line += &format!(" of {}", level.len());
        }
        // The exit code is the verdict, so the check goes on when nobody reads these lines.
        _ = writeln!(out, "{line}");
    }
    if entries.len() != book.len() {
        let strays = book.len() - entries.len();
        let cause = format!("{strays} positions do not follow from --from and --discs.");
        return Err(file::fault(&flags.file, cause));
    }
    let wrong = |position, than| {
        file::fault(
            &flags.file,
            format!("This position's score disagrees with {than}:\n{position}"),
        )
    };
    if let Some(&position) = entries
        .iter()
        .find(|&&entry| !agrees_with_columns(&book, entry))
    {
        return Err(wrong(position, "its columns"));
    }

    // An entry whose columns are all known has just been checked against them, so only the other
    // entries need solving again.
    entries.retain(|&position| column_scores(&book, position).any(|score| score.is_none()));
    fastrand::Rng::with_seed(book.len() as u64).shuffle(&mut entries);
    entries.truncate(flags.sample);
    let crew = Crew {
        solver: flags.machine.solver()?,
        threads: flags.machine.threads()?,
    };
    let _ = crew.work(
        "Solving again",
        &entries,
        crew::own_score,
        |scores, _| match scores
            .iter()
            .find(|&&(position, score)| book.get(position) != Some(score))
        {
            Some(&(position, _)) => Err(wrong(position, "the solver")),
            None => Ok(ControlFlow::Continue(())),
        },
    )?;
    writeln!(
        out,
        "{} positions in {} bytes agree with their columns, and a sample of {} with the solver.",
        book.len(),
        book.to_bytes().len(),
        entries.len(),
    )
}

/// Checks that no column scores higher than the position. If every column's score is known, one of
/// them must equal the position's score.
fn agrees_with_columns(book: &Book, position: Position) -> bool {
    let score = book.get(position);
    let columns: Vec<_> = column_scores(book, position).collect();
    columns.iter().all(|column| *column <= score)
        && (columns.contains(&None) || columns.contains(&score))
}
