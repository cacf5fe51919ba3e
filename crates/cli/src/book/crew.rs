//! Solves many positions in parallel. Each thread takes one position at a time, and all threads
//! share one transposition table.

use std::{
    io,
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use c4_engine::{Limits, Position, Score, Solver, Stopped};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Results are reported, and so saved, this often. An interruption loses the work since the last
/// report.
const REPORT_EVERY: Duration = Duration::from_secs(60);

pub type Scores = Vec<(Position, Score)>;
/// A job solves one position and returns the scores that it adds to the book.
pub type Job = fn(&mut Solver, Position, Limits<'_>) -> Result<Scores, Stopped>;

pub fn own_score(
    solver: &mut Solver,
    position: Position,
    limits: Limits<'_>,
) -> Result<Scores, Stopped> {
    Ok(vec![(position, solver.score(position, limits)?)])
}

pub struct Crew {
    pub solver: Solver,
    pub threads: NonZeroUsize,
}

impl Crew {
    /// Does `job` for each of `positions`. Now and then, and at the end, `report` gets the new
    /// scores and how many positions are done, and says whether to go on.
    pub fn work(
        &self,
        title: &str,
        positions: &[Position],
        job: Job,
        mut report: impl FnMut(Scores, usize) -> io::Result<ControlFlow<()>>,
    ) -> io::Result<ControlFlow<()>> {
        let bar = bar(title, positions.len());
        let (next, stop) = (&AtomicUsize::new(0), &AtomicBool::new(false));
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in vec![sender; self.threads.get()] {
                let mut solver = self.solver.sibling();
                let limits = Limits::NONE.cancelled_by(stop);
                thread::Builder::new().spawn_scoped(scope, move || {
                    while let Some(&position) = positions.get(next.fetch_add(1, Relaxed))
                        && let Ok(scores) = job(&mut solver, position, limits)
                        && sender.send(scores).is_ok()
                    {}
                })?;
            }
            let (mut pending, mut reported) = (Vec::new(), Instant::now());
            for (scores, done) in results.iter().zip(1..) {
                bar.inc(1);
                pending.extend(scores);
                if done == positions.len() || reported.elapsed() > REPORT_EVERY {
                    let flow = bar.suspend(|| report(std::mem::take(&mut pending), done));
                    reported = Instant::now();
                    if !matches!(flow, Ok(ControlFlow::Continue(()))) {
                        stop.store(true, Relaxed);
                        return flow;
                    }
                }
            }
            Ok(ControlFlow::Continue(()))
        })
    }
}

fn bar(title: &str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(title.to_owned())
        .with_finish(ProgressFinish::AndClear)
}
