//! Plays the levels against each other, for `cargo xtask bench levels`.
//!
//! The arguments are the number of games for each pair, and then the levels to measure. With no
//! level given, all are measured.

use std::{env, error::Error, process::ExitCode, sync::atomic::AtomicBool, time::Instant};

use c4_coach::{Answer, Level, Mind, Question};
use c4_engine::{Book, Column, Game, Move, Player, Status};
use fastrand::Rng;

const TABLE_BYTES: usize = 256 << 20;
const REPLAYS: u64 = 100;
const PERFECT: Level = Level::ALL[7];

#[derive(Clone, Copy)]
enum Entrant {
    Level(Level),
    /// This player wins in one move when it can, and otherwise plays at random.
    Chancer,
}

struct Hall {
    mind: Mind,
    missed: bool,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let games: u64 = arguments.next().map_or(Ok(400), |count| count.parse())?;
    let mut levels: Vec<Level> = arguments.map(|it| it.parse()).collect::<Result<_, _>>()?;
    if levels.is_empty() {
        levels = Level::ALL.into();
    }
    let mut hall = Hall {
        mind: Mind::new(TABLE_BYTES, Book::from_bytes(Book::shipped_bytes())?)?,
        missed: false,
    };
    for level in levels {
        println!("\nLevel {level}");
        hall.match_with_the_one_below(level, games);
        if level != PERFECT {
            hall.lose_to_perfect_red(level, games.div_ceil(40));
        }
    }
    Ok(u8::from(hall.missed).into())
}

impl Hall {
    fn match_with_the_one_below(&mut self, level: Level, games: u64) {
        let below = Level::new(level.number() - 1).map_or(Entrant::Chancer, Entrant::Level);
        let (mut won, mut lost, mut won_as_red) = (0, 0, 0);
        let started = Instant::now();
        for seed in 0..games {
            let side = (seed % 2) as usize;
            let mut seats = [below; 2];
            seats[side] = Entrant::Level(level);
            match self.play(seats, seed).status() {
                Status::Won(winner) if winner == Player::ALL[side] => {
                    won += 1;
                    won_as_red += u64::from(winner == Player::Red);
                }
                Status::Won(_) => lost += 1,
                _ => {}
            }
        }
        let drawn = games - won - lost;
        let millis = started.elapsed().as_secs_f64() * 1000.0 / games as f64;
        println!("  won {won}, drew {drawn}, lost {lost}; {millis:.1} ms a game");
        let percent = |points: u64| 50.0 * points as f64 / games as f64;
        if let Entrant::Level(below) = below {
            let score = percent(2 * won + drawn);
            let figure = format!("scores {score:.1}% against level {below}");
            self.report(&figure, "60% to 85%", (60.0..=85.0).contains(&score));
        } else {
            let figure = format!("loses {:.1}% to win-in-one-else-random", percent(2 * lost));
            self.report(&figure, "at least 50%", 2 * lost >= games);
        }
        if level == PERFECT {
            let as_red = games.div_ceil(2);
            let figure = format!("wins {won_as_red} of {as_red} as Red");
            self.report(&figure, "all", won_as_red == as_red);
        }
    }

    /// Checks that the level always loses to a perfect Red. Then replays Red's moves of the shortest
    /// game against new seeds, to check that the level varies its play.
    fn lose_to_perfect_red(&mut self, level: Level, games: u64) {
        let seats = [PERFECT, level].map(Entrant::Level);
        let mut wins: Vec<_> = (0..games).map(|seed| self.play(seats, seed)).collect();
        wins.retain(|game| game.status() == Status::Won(Player::Red));
        let figure = format!("loses {} of {games} to level 8 as Red", wins.len());
        self.report(&figure, "all", wins.len() as u64 == games);
        if let Some(line) = wins.iter().min_by_key(|game| game.discs().len()) {
            let seeds = games..games + REPLAYS;
            let differing = seeds
                .filter(|&seed| self.departs(line, level, seed))
                .count();
            let figure = format!("departs from {line} with {differing} of {REPLAYS} new seeds");
            self.report(&figure, "at least 90", differing >= 90);
        }
    }

    fn departs(&mut self, line: &Game, level: Level, seed: u64) -> bool {
        let mut game = Game::new();
        line.discs().iter().any(|disc| {
            let column = disc.cell.column;
            (disc.player == Player::Yellow && self.ask(&game, level, seed) != Some(column.into()))
                || game.play(column).is_err()
        })
    }

    fn play(&mut self, seats: [Entrant; 2], seed: u64) -> Game {
        let (mut game, mut rng) = (Game::new(), Rng::with_seed(seed));
        while !game.status().is_over() {
            let column = match seats[game.discs().len() % 2] {
                Entrant::Level(level) => self.ask(&game, level, seed),
                Entrant::Chancer => win_or_any(&game, &mut rng).map(Move::Drop),
            };
            let column = column.expect("a game in progress has a move");
            game.play(column).expect("the move is legal");
        }
        game
    }

    fn ask(&mut self, game: &Game, level: Level, seed: u64) -> Option<Move> {
        let (game, mut chosen) = (game.clone(), None);
        let mut keep = |answer| {
            if let Answer::Move(column) = answer {
                chosen = Some(column);
            }
        };
        let question = Question::Move { game, level, seed };
        self.mind
            .answer(&question, &AtomicBool::new(false), &mut keep);
        chosen
    }

    fn report(&mut self, figure: &str, target: &str, met: bool) {
        let verdict = if met { "" } else { " MISSED" };
        println!("  {figure} (target: {target}){verdict}");
        self.missed |= !met;
    }
}

fn win_or_any(game: &Game, rng: &mut Rng) -> Option<Column> {
    let after = |&column: &Column| game.position().after(column);
    let open: Vec<_> = Column::ALL
        .into_iter()
        .filter(|it| after(it).is_some())
        .collect();
    let win = open
        .iter()
        .find(|it| after(it).is_some_and(|it| it.winner().is_some()));
    win.copied().or_else(|| rng.choice(open))
}
