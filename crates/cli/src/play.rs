//! `c4 play`: two people at one terminal.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_engine::{Column, Game};

use crate::lines::{Line, Lines};

const HOW_TO_MOVE: &str = "Type a column, 1 to 7, or q to quit.";

pub fn run() -> io::Result<ExitCode> {
    let mut input = Lines::new(io::stdin().lock());
    let mut out = io::stdout().lock();
    let mut game = Game::new();
    writeln!(out, "Connect Four\n{HOW_TO_MOVE}")?;
    print_board(&mut out, &game)?;
    while !game.status().is_over() {
        write!(out, "{}: ", game.status())?;
        out.flush()?;
        let number = match input.read()? {
            None => break,
            Some(Line::Text(text)) if is_quit(&text) => break,
            Some(Line::Text(text)) => text.parse().ok(),
            Some(Line::TooLong) => None,
        };
        match number.map(|number| game.play(Column::from_number(number)?)) {
            None => writeln!(out, "{HOW_TO_MOVE}")?,
            Some(Err(refusal)) => writeln!(out, "{refusal}")?,
            Some(Ok(accepted)) => {
                writeln!(out, "{accepted}")?;
                print_board(&mut out, &game)?;
            }
        }
    }
    if game.status().is_over() {
        writeln!(out, "{}", game.status())?;
    } else {
        writeln!(out)?;
    }
    if !game.discs().is_empty() {
        writeln!(out, "Moves: {game}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn is_quit(text: &str) -> bool {
    text.eq_ignore_ascii_case("q") || text.eq_ignore_ascii_case("quit")
}

fn print_board(out: &mut impl Write, game: &Game) -> io::Result<()> {
    writeln!(out, "\n1234567\n{}\n", game.position())
}
