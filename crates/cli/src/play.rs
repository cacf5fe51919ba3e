//! `c4 play`: two people at one terminal, or one against the computer.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_coach::Level;
use c4_engine::{Game, Move, Player, Reader, Reading, Refusal, Rules};

use crate::{
    computer::{Computer, fresh_seed},
    lines::{Line, Lines},
    moves,
};

#[derive(clap::Args)]
pub struct Flags {
    /// The rules, such as 8x7, popout or 6x5-popout, and any moves to start from, as in 8x7:44
    #[arg(
        long,
        value_name = "GAME",
        default_value = "-",
        hide_default_value = true
    )]
    #[arg(value_parser = |text: &str| moves::read(text, Reader::default()))]
    game: Reading,
    /// Play against the computer, from level 1 to 8, which is perfect in the classic game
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
    let mut game = flags.game.game.clone();
    let how_to_move = how_to_move(game.rules());
    writeln!(out, "Connect Four\n{how_to_move}")?;
    print_board(&mut out, &game)?;
    while !game.status().is_over() {
        write!(out, "{}: ", game.status())?;
        out.flush()?;
        let choice = match &mut opponent {
            Some((computer, level)) if flags.computer.include(game.position().to_move()) => {
                let next = computer
                    .choose(&game, *level, seed)
                    .map_err(io::Error::other)?;
                writeln!(out, "{next}")?;
                Some(Ok(next))
            }
            _ => match input.read()? {
                None => break,
                Some(Line::Text(text)) if is_quit(&text) => break,
                Some(Line::Text(text)) => typed_move(&text, game.rules()),
                Some(Line::TooLong) => None,
            },
        };
        match choice.map(|next| game.play(next?)) {
            None => writeln!(out, "{how_to_move}")?,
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
    if !game.history().is_empty() {
        writeln!(out, "Moves: {game}")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn how_to_move(rules: Rules) -> String {
    let pops = match rules.has_pops() {
        true => " p and a column to pop, = to take the draw on a full board,",
        false => "",
    };
    format!("Type a column, 1 to {},{pops} or q to quit.", rules.width())
}

/// Reads `4`, `p4` or `=`. Returns `None` if `text` is none of those.
fn typed_move(text: &str, rules: Rules) -> Option<Result<Move, Refusal>> {
    let column = |number: &str| Some(rules.column(number.trim().parse().ok()?));
    Some(match text.strip_prefix(['p', 'P']) {
        Some(number) => column(number)?.map(Move::Pop),
        None if text == "=" => Ok(Move::Draw),
        None => column(text)?.map(Move::Drop),
    })
}

fn is_quit(text: &str) -> bool {
    text.eq_ignore_ascii_case("q") || text.eq_ignore_ascii_case("quit")
}

fn print_board(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let numbers = String::from_iter(game.rules().columns().map(|it| it.to_string()));
    writeln!(out, "\n{numbers}\n{}\n", game.position())
}
