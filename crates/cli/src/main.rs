//! `c4`: Connect Four in the terminal.

mod book;
mod lines;
mod machine;
mod play;
mod show;
mod solve;

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// The exit code for input that was refused, as clap uses for a bad flag.
const REFUSED: u8 = 2;

/// Connect Four in the terminal.
#[derive(Parser)]
#[command(name = "c4", version)]
struct Flags {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a two-player game
    Play,
    /// Print the board and the status after some moves
    Show(show::Flags),
    /// Read a move string a line, and print each with its exact score
    Solve(solve::Flags),
    /// Compute or check an opening book
    #[command(subcommand)]
    Book(book::Command),
}

fn main() -> ExitCode {
    let outcome = match Flags::parse().command {
        Command::Play => play::run(),
        Command::Show(flags) => show::run(&flags),
        Command::Solve(flags) => solve::run(&flags),
        Command::Book(command) => book::run(&command).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error: io::Error| {
        // A reader such as `head` that has seen enough is no fault.
        if error.kind() == ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        eprintln!("c4: {error}");
        ExitCode::FAILURE
    })
}
