//! `c4 show`: the board after some moves.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_engine::Game;

#[derive(clap::Args)]
pub struct Flags {
    /// The columns played, 1 to 7, as in 4453; spaces, commas and dashes are skipped
    #[arg(required = true)]
    pub moves: Vec<String>,
}

pub fn run(flags: &Flags) -> io::Result<ExitCode> {
    match flags.moves.concat().parse::<Game>() {
        Ok(game) => {
            writeln!(io::stdout(), "{}\n{}", game.position(), game.status())?;
            Ok(ExitCode::SUCCESS)
        }
        Err(error) => crate::refuse(error),
    }
}
