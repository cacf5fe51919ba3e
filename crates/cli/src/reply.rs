//! `c4 move`: the computer's reply to some moves.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_coach::Level;

use crate::{
    computer::{Computer, fresh_seed},
    moves::Moves,
};

#[derive(clap::Args)]
#[command(mut_arg("moves", |moves| moves.required(false)))]
pub struct Flags {
    /// How well to play, from 1 to 8, which is perfect in the classic game
    #[arg(long, value_name = "N", default_value = "8")]
    level: Level,
    /// The same seed, level and moves always give the same move [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    moves: Moves,
}

pub fn run(flags: &Flags) -> io::Result<ExitCode> {
    let game = match flags.moves.read() {
        Ok(reading) => reading.game,
        Err(error) => return crate::refuse(error),
    };
    let seed = flags.seed.unwrap_or_else(fresh_seed);
    match Computer::new()?.choose(&game, flags.level, seed) {
        Ok(next) => writeln!(io::stdout(), "{next}").map(|()| ExitCode::SUCCESS),
        Err(refusal) => crate::refuse(refusal),
    }
}
