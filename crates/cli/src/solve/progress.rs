//! Shows a spinner on the terminal while `c4 solve` has long work.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use c4_engine::{Limits, Stopped};
use indicatif::{ProgressBar, ProgressStyle};

/// The spinner appears once the work has taken this long, or one line has taken
/// `SPINNER_AFTER_NODES`.
const SPINNER_AFTER: Duration = Duration::from_millis(500);
const SPINNER_AFTER_NODES: u64 = 2_000_000;

pub struct Progress {
    stderr_is_terminal: bool,
    /// When this is true, the spinner is cleared after each line, so that it does not cover an
    /// answer or the user's typing.
    shares_terminal: bool,
    unseen_work: Duration,
    spinner: Option<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            stderr_is_terminal: io::stderr().is_terminal(),
            shares_terminal: io::stdout().is_terminal() || io::stdin().is_terminal(),
            unseen_work: Duration::ZERO,
            spinner: None,
        }
    }

    /// Runs `ask` for input line `number`, with a spinner if it is slow. `ask` may be called twice,
    /// and must carry on where it stopped.
    pub fn during<T>(
        &mut self,
        number: u64,
        mut ask: impl FnMut(Limits<'_>) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        if !self.stderr_is_terminal {
            return ask(Limits::NONE);
        }
        if self.unseen_work > SPINNER_AFTER {
            self.show(number);
        }
        let start = Instant::now();
        let answer = ask(Limits::nodes(SPINNER_AFTER_NODES)).or_else(|_| {
            self.show(number);
            ask(Limits::NONE)
        });
        self.unseen_work += start.elapsed();
        if self.shares_terminal {
            self.clear();
        }
        answer
    }

    pub fn clear(&mut self) {
        self.unseen_work = Duration::ZERO;
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }

    fn show(&mut self, number: u64) {
        let spinner = self.spinner.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} Solving line {pos} ({elapsed})");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
            let spinner = ProgressBar::new_spinner()
                .with_style(style)
                .with_position(number);
            spinner.enable_steady_tick(Duration::from_millis(100));
            spinner
        });
        spinner.set_position(number);
    }
}
