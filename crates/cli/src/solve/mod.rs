//! Implements `c4 solve`, which uses the same line format as other Connect Four solvers.

mod progress;
mod request;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use c4_engine::{Book, Limits, Position, Score, Solver, Stopped};
use cpu_time::ProcessTime;
use progress::Progress;
use request::Request;

use crate::{lines::Lines, machine::Machine, remark};

#[derive(clap::Args)]
#[command(after_help = "\
A line is the columns played, 1 to 7, as in 4453 or 4 4 5 3, or - for the empty
board. A test set's score may follow them after a space. Any other game that
`c4 show` reads will do too, if it fits on one line. Another board, from 4x4 to
9x9, goes first, as in 9x5:4453. PopOut has no scores.

A score is for the player to move. 0 is a draw. A win is 22 less the discs that
the winner has played when it comes, and a loss is the negative of that. On
any board, a win with the nth disc is 1 + (cells - n) / 2, rounded down.")]
pub struct Flags {
    /// Print the score of each column, with - for a full one
    #[arg(long)]
    columns: bool,
    /// Print only 1, 0 or -1, for a win, a draw or a loss, which is quicker
    #[arg(long)]
    weak: bool,
    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,
    /// At the end, print the nodes and the time on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    machine: Machine,
}

enum Answer {
    Position(i8),
    Columns(Vec<Option<i8>>),
}

pub fn run(flags: &Flags) -> io::Result<ExitCode> {
    let mut solver = flags.solver()?;
    let mut input = Lines::new(io::stdin().lock());
    // Standard output is line-buffered, so each answer is flushed at once.
    let mut out = io::stdout().lock();
    let mut progress = Progress::new();
    let (mut code, mut number) = (ExitCode::SUCCESS, 0_u64);
    let (mut positions, mut searching) = (0_u64, Duration::ZERO);
    let started = ProcessTime::try_now()?;
    while let Some(line) = input.read()? {
        number += 1;
        match Request::read(&line) {
            // A line with no answer writes nothing, so no failed write would end an endless input.
            Ok(None) | Err(_) if is_output_closed() => break,
            Ok(None) => {}
            Ok(Some(Request { moves, position })) => {
                let start = Instant::now();
                let ask = |limits: Limits<'_>| flags.ask(&mut solver, position, limits);
                let answer = progress.during(number, ask).map_err(io::Error::other)?;
                searching += start.elapsed();
                positions += 1;
                print(&mut out, &moves, &answer)?;
            }
            Err(cause) => {
                progress.clear();
                remark(format_args!("Line {number}: {cause}"));
                code = crate::REFUSED.into();
            }
        }
    }
    progress.clear();
    if flags.stats {
        remark(format_args!(
            "positions={positions} nodes={} seconds={:.6} cpu_seconds={:.6}",
            solver.nodes(),
            searching.as_secs_f64(),
            started.try_elapsed()?.as_secs_f64(),
        ));
    }
    Ok(code)
}

impl Flags {
    fn solver(&self) -> io::Result<Solver> {
        let solver = self.machine.solver()?.with_threads(self.machine.threads()?);
        if self.no_book {
            return Ok(solver);
        }
        let book = Book::from_bytes(Book::shipped_bytes()).map_err(io::Error::other)?;
        Ok(solver.with_book(book))
    }

    fn ask(
        &self,
        solver: &mut Solver,
        position: Position,
        limits: Limits<'_>,
    ) -> Result<Answer, Stopped> {
        Ok(match (self.columns, self.weak) {
            (false, false) => Answer::Position(solver.score(position, limits)?.value()),
            (false, true) => Answer::Position(solver.outcome(position, limits)? as i8),
            (true, false) => {
                let scores = solver.column_scores(position, limits)?;
                Answer::Columns(scores.iter().map(|it| it.map(Score::value)).collect())
            }
            (true, true) => {
                let outcomes = solver.column_outcomes(position, limits)?;
                Answer::Columns(outcomes.iter().map(|&it| Some(it? as i8)).collect())
            }
        })
    }
}

/// Returns whether the reader of standard output has gone. Only Unix can tell without a write.
fn is_output_closed() -> bool {
    cfg_select! {
        unix => {
            use rustix::event::{PollFd, PollFlags, Timespec, poll};
            let out = io::stdout();
            let mut polled = [PollFd::new(&out, PollFlags::OUT)];
            poll(&mut polled, Some(&Timespec::default())).is_ok()
                && polled[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
        }
        _ => { false }
    }
}

fn print(out: &mut impl Write, moves: &str, answer: &Answer) -> io::Result<()> {
    match answer {
        Answer::Position(score) => writeln!(out, "{moves} {score}"),
        Answer::Columns(scores) => {
            let scores = Vec::from_iter(
                scores
                    .iter()
                    .map(|it| it.map_or("-".into(), |it| it.to_string())),
            );
            writeln!(out, "{moves} {}", scores.join(" "))
        }
    }
}
