//! `c4 show`: the board after some moves.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_engine::Reading;

use crate::moves::Moves;

pub fn run(moves: &Moves) -> io::Result<ExitCode> {
    match moves.read() {
        Ok(Reading { game, .. }) => {
            writeln!(io::stdout(), "{}\n{}", game.position(), game.status())?;
            Ok(ExitCode::SUCCESS)
        }
        Err(error) => crate::refuse(error),
    }
}
