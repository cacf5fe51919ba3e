//! Runs a solver as a child process, and reads its answers and statistics.

use std::{
    ffi::OsString,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::set::Set;
use crate::project;

#[derive(Clone)]
pub struct SolverProgram {
    pub name: String,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

/// A solver reports these statistics about its own run, without its start-up.
#[derive(Clone, Copy)]
pub struct Stats {
    pub nodes: f64,
    /// The searches took this many seconds of wall-clock time.
    pub seconds: f64,
    /// The run took this many seconds of CPU time, including reading and printing.
    pub cpu_seconds: f64,
}

impl Stats {
    /// Estimates the CPU time of one thread's searches. Both clocks can only overstate it:
    /// wall-clock time on a busy machine, and CPU time when positions are very quick.
    pub fn work(self) -> f64 {
        self.seconds.min(self.cpu_seconds)
    }
}

impl SolverProgram {
    pub fn peer(source: &str) -> Result<Self> {
        let (name, command) = source.split_once('=').context("expected NAME=COMMAND")?;
        let mut words = command.split_whitespace().map(OsString::from);
        let program = words.next().context("the command is empty")?;
        Ok(Self {
            name: name.to_owned(),
            program,
            arguments: words.collect(),
        })
    }

    pub fn c4(name: &str, flags: &[&str]) -> Self {
        Self {
            name: name.to_owned(),
            program: project::target().join("release/c4").into(),
            arguments: ["solve", "--stats"]
                .iter()
                .chain(flags)
                .map(OsString::from)
                .collect(),
        }
    }

    /// Solves every position of the set, and fails if any score is wrong.
    pub fn solve(&self, set: &Set) -> Result<Stats> {
        let mut child = self.start()?;
        let mut input = child.stdin.take().context("no standard input")?;
        let questions: String = set
            .cases
            .iter()
            .map(|(moves, _)| format!("{moves}\n"))
            .collect();
        let (answers, stats) = thread::scope(|scope| {
            // A write error is ignored, because a solver that stops reading fails the check of its
            // answers.
            scope.spawn(move || input.write_all(questions.as_bytes()));
            self.finish(child)
        })?;
        let mut answers = answers.lines();
        for (_, right) in &set.cases {
            let answer = answers.next().unwrap_or("nothing");
            ensure!(
                answer == right,
                "{} answered {answer}, not {right}",
                self.name
            );
        }
        Ok(stats)
    }

    /// Asks one question at a time. Returns each answer with how long it took to come.
    pub fn ask_in_turn(&self, questions: &[String]) -> Result<(Vec<(String, Duration)>, Stats)> {
        let mut child = self.start()?;
        let mut input = child.stdin.take().context("no standard input")?;
        let mut output = BufReader::new(child.stdout.take().context("no standard output")?).lines();
        let mut ask = |question: &str| {
            let start = Instant::now();
            input.write_all(format!("{question}\n").as_bytes())?;
            let answer = output
                .next()
                .with_context(|| format!("{} stopped", self.name))??;
            anyhow::Ok((answer, start.elapsed()))
        };
        // An easy position goes first and is not timed, so that the solver's start-up is left out.
        ask("321431145545262543616772774732621667533")?;
        let answers = questions
            .iter()
            .map(|question| ask(question))
            .collect::<Result<_>>()?;
        drop(input);
        Ok((answers, self.finish(child)?.1))
    }

    fn start(&self) -> Result<Child> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
            .spawn()
            .with_context(|| format!("could not start {}", self.program.display()))
    }

    fn finish(&self, child: Child) -> Result<(String, Stats)> {
        let output = child.wait_with_output()?;
        let report = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {report}", self.name);
        let field = |name: &str| {
            let value = report
                .split_whitespace()
                .find_map(|field| field.strip_prefix(name)?.parse().ok());
            value.with_context(|| format!("{} did not report {name}", self.name))
        };
        let stats = Stats {
            nodes: field("nodes=")?,
            seconds: field("seconds=")?,
            cpu_seconds: field("cpu_seconds=")?,
        };
        Ok((String::from_utf8_lossy(&output.stdout).into_owned(), stats))
    }
}
