//! Implements `c4 book build`. The book file is the only record of progress, so a resumed build
//! solves whatever the file lacks.

use std::{io, ops::ControlFlow};

use c4_engine::{Book, Column, Limits, Position, Solver, Stopped};

use super::{
    Flags,
    crew::{self, Crew, Scores},
    file, plan,
    tree::Tree,
};

pub fn run(flags: &Flags, tree: &Tree, max_bytes: usize) -> io::Result<()> {
    let mut book = if flags.file.exists() {
        file::read(&flags.file)?
    } else {
        Book::default()
    };
    tree.minimax(&mut book);
    // Writing now reports an unwritable file before any work is done.
    file::write(&flags.file, &book)?;
    let mut crew = Crew {
        solver: flags.machine.solver()?,
        threads: flags.machine.threads()?,
    };

    let mut leaves = tree.leaves().to_vec();
    leaves.retain(|&position| book.get(position).is_none());
    let title = format!("Positions of {} discs", flags.discs);
    let mut flow = crew.work(&title, &leaves, crew::own_score, |scores, done| {
        book.extend(scores);
        tree.minimax(&mut book);
        save(flags, &book, &title, leaves.len() - done)
    })?;

    while flow.is_continue() && book.to_bytes().len() < max_bytes {
        let (wanted, title) = (
            plan::most_wanted(tree, &book),
            "Deeper positions, this round",
        );
        if wanted.is_empty() {
            break;
        }
        crew.solver = crew.solver.with_book(book.clone());
        flow = crew.work(title, &wanted, childrens_scores, |scores, done| {
            let is_whole = extend_within(&mut book, &scores, max_bytes);
            let flow = save(flags, &book, title, wanted.len() - done)?;
            Ok(if is_whole {
                flow
            } else {
                ControlFlow::Break(())
            })
        })?;
    }
    Ok(())
}

fn childrens_scores(
    solver: &mut Solver,
    position: Position,
    limits: Limits<'_>,
) -> Result<Scores, Stopped> {
    let columns = Column::ALL
        .into_iter()
        .zip(solver.column_scores(position, limits)?);
    let children = columns.filter_map(|(column, score)| Some((position.after(column)?, -score?)));
    Ok(children
        .filter(|(child, _)| child.winner().is_none())
        .collect())
}

/// Adds as many of `scores` as fit in `max_bytes`, and says whether that was all of them.
fn extend_within(book: &mut Book, scores: &Scores, max_bytes: usize) -> bool {
    let with_first = |count: usize| {
        let mut larger = book.clone();
        larger.extend(scores[..count].iter().copied());
        larger
    };
    let counts: Vec<_> = (1..=scores.len()).collect();
    let fitting = counts.partition_point(|&count| with_first(count).to_bytes().len() <= max_bytes);
    *book = with_first(fitting);
    fitting == scores.len()
}

fn save(flags: &Flags, book: &Book, title: &str, left: usize) -> io::Result<ControlFlow<()>> {
    file::write(&flags.file, book)?;
    crate::remark(format_args!(
        "{title}: {left} left. Saved {} in all.",
        book.len()
    ));
    Ok(ControlFlow::Continue(()))
}
