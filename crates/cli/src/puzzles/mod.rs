//! `c4 puzzles`: finds "win in N" positions in games between the weaker levels.

mod proof;
mod shelf;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use c4_coach::{Level, Worth};
use c4_engine::{Game, Limits, Outcome, Solver};
use fastrand::Rng;

use crate::computer::Computer;
use shelf::Shelf;

const TABLE_BYTES: usize = 32 << 20;
/// Positions with fewer discs than this are too slow to prove.
const FEWEST_DISCS: usize = 12;
const FIRST_LOOK: Limits<'_> = Limits::nodes(2_500);
const LONGEST_WIN: u8 = 9;

#[derive(clap::Args)]
pub struct Flags {
    /// How many puzzles of each of the five grades
    #[arg(long, value_name = "N", default_value_t = 204, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    each: u16,
    /// Chooses the games that are searched
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub fn run(flags: &Flags) -> io::Result<ExitCode> {
    let mut computer = Computer::new()?;
    let mut solver = Solver::new(TABLE_BYTES).map_err(io::Error::other)?;
    let mut shelf = Shelf::new(flags.each.into());
    let mut rng = Rng::with_seed(flags.seed);
    while !shelf.is_full() {
        let mut game = play_game(&mut computer, &mut rng);
        let mut found = Vec::new();
        while game.take_back().is_some() && game.discs().len() >= FEWEST_DISCS {
            // The loop goes backwards through the game, and earlier positions are slower still to
            // solve.
            let Ok(score) = solver.score(game.position(), FIRST_LOOK) else {
                break;
            };
            let win_in = Worth::of(score, game.position()).moves_to_end();
            let is_short_win = score.outcome() == Outcome::Win && win_in <= LONGEST_WIN;
            if is_short_win && shelf.has_room_up_to(proof::most_difficulty(win_in)) {
                found.extend(proof::prove(&game, &mut solver));
            }
        }
        // Each game gives at most one puzzle, so that no two puzzles look alike.
        shelf.add_hardest(found);
    }
    write!(io::stdout().lock(), "{shelf}")?;
    Ok(ExitCode::SUCCESS)
}

/// Plays a game between levels 3 to 5, which reach the positions that people do and need no solver.
fn play_game(computer: &mut Computer, rng: &mut Rng) -> Game {
    let levels = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(2..5))]);
    let (mut game, seed) = (Game::new(), rng.u64(..));
    loop {
        let column = computer.choose(&game, levels[game.discs().len() % 2], seed);
        if column.and_then(|column| game.play(column)).is_err() {
            return game;
        }
    }
}
