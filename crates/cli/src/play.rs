//! `c4 play`: two people at one terminal, or one against the computer.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_coach::Level;
use c4_engine::{Column, Game, Player};

use crate::{
    computer::{Computer, fresh_seed},
    lines::{Line, Lines},
};

const HOW_TO_MOVE: &str = "Type a column, 1 to 7, or q to quit.";

#[derive(clap::Args)]
pub struct Flags {
    /// Play against the computer, from level 1 to 8, which is perfect
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// The computer's colour; red moves first
    #[arg(
        long,
        value_name = "COLOUR",
        requires = "level",
        default_value = "yellow"
    )]
    computer: Seats,
    /// The same seed and moves always get the same replies [default: a new one]
    #[arg(long, value_name = "S", requires = "level")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Seats {
    Red,
    Yellow,
    Both,
}

impl Seats {
    fn include(self, player: Player) -> bool {
        matches!(
            (self, player),
            (Self::Both, _) | (Self::Red, Player::Red) | (Self::Yellow, Player::Yellow)
        )
    }
}

pub fn run(flags: &Flags) -> io::Result<ExitCode> {
    let mut opponent = match flags.level {
        Some(level) => Some((Computer::new()?, level)),
        None => None,
    };
    let seed = flags.seed.unwrap_or_else(fresh_seed);
    let mut input = Lines::new(io::stdin().lock());
    let mut out = io::stdout().lock();
    let mut game = Game::new();
    writeln!(out, "Connect Four\n{HOW_TO_MOVE}")?;
    print_board(&mut out, &game)?;
    while !game.status().is_over() {
        write!(out, "{}: ", game.status())?;
        out.flush()?;
        let choice = match &mut opponent {
            Some((computer, level)) if flags.computer.include(game.position().to_move()) => {
                let column = computer
                    .choose(&game, *level, seed)
                    .map_err(io::Error::other)?;
                writeln!(out, "{column}")?;
                Some(Ok(column))
            }
            _ => match input.read()? {
                None => break,
                Some(Line::Text(text)) if is_quit(&text) => break,
                Some(Line::Text(text)) => text.parse().ok().map(Column::from_number),
                Some(Line::TooLong) => None,
            },
        };
        match choice.map(|column| game.play(column?)) {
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
