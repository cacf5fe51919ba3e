//! `c4`: Connect Four in the terminal.

mod book;
mod completions;
mod computer;
mod lines;
mod machine;
mod moves;
mod plan;
mod play;
mod puzzles;
mod reasons;
mod reply;
mod review;
mod serve;
mod show;
mod solve;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// Refused input exits with this code, which clap also uses for a bad flag.
const REFUSED: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  c4 play                    Two people at one keyboard
  c4 play --game 8x7-popout  The same on another board, with pops
  c4 show 4453               The board after columns 4, 4, 5 and 3
  echo 4453 | c4 solve       Its exact score
  c4 serve --host 0.0.0.0    The site and its rooms, for every device on the network";

/// Connect Four in the terminal: a game, a perfect solver, and a server for playing by a link.
#[derive(Parser)]
#[command(name = "c4", version, propagate_version = true, after_help = EXAMPLES)]
struct Flags {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game, with another person or against the computer
    Play(play::Flags),
    /// Print the move that the computer plays after some moves
    Move(reply::Flags),
    /// Print who was winning after each move, each mistake with its reason, and the deciding move
    Review(moves::Moves),
    /// Print a few numbers on the board that win against every defence, with no looking ahead
    Plan(moves::Moves),
    /// Print the board and the status after some moves
    Show(moves::Moves),
    /// Read a game a line, and print each with its exact score
    Solve(solve::Flags),
    /// Compute or check an opening book
    #[command(subcommand)]
    Book(book::Command),
    /// Find and prove "win in N" puzzles, and print them as the game's puzzle file
    Puzzles(puzzles::Flags),
    /// Serve the web build, and rooms for playing on two devices
    Serve(serve::Flags),
    /// Print a script that completes c4's commands in a shell
    Completions(completions::Flags),
}

/// Prints a line on standard error. A failed write is ignored, so that a closed standard error
/// neither stops the program nor changes its exit code.
fn remark(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Prints why the input was refused, and returns the exit code for a refusal.
fn refuse(reason: impl Display) -> io::Result<ExitCode> {
    remark(reason);
    Ok(REFUSED.into())
}

fn main() -> ExitCode {
    let outcome = match Flags::parse().command {
        Command::Play(flags) => play::run(&flags),
        Command::Move(flags) => reply::run(&flags),
        Command::Review(flags) => review::run(&flags),
        Command::Plan(flags) => plan::run(&flags),
        Command::Puzzles(flags) => puzzles::run(&flags),
        Command::Show(flags) => show::run(&flags),
        Command::Solve(flags) => solve::run(&flags),
        Command::Serve(flags) => serve::run(flags),
        Command::Completions(flags) => completions::run(&flags),
        Command::Book(command) => book::run(&command).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error: io::Error| {
        // A broken pipe only means that a reader such as `head` has read enough, so it is not an
        // error.
        if error.kind() == ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        remark(format_args!("c4: {error}"));
        ExitCode::FAILURE
    })
}
