//! Plays the levels against each other, for `cargo xtask bench levels`.
//!
//! The arguments are the number of games for each pair, the rules, such as `7x6` or `popout`, and
//! then the levels to measure. With no level given, all are measured.

use std::{env, error::Error, process::ExitCode, sync::atomic::AtomicBool, time::Instant};

use c4_coach::{Answer, Level, Mind, Question};
use c4_engine::{Book, Game, Move, Player, Rules, Status};
use fastrand::Rng;

const TABLE_BYTES: usize = 256 << 20;
const REPLAYS: u64 = 100;
const PERFECT: Level = Level::STRONGEST;

#[derive(Clone, Copy)]
enum Entrant {
    Level(Level),
    /// This player wins in one move when it can, and otherwise plays at random.
    Chancer,
}

struct Hall {
    mind: Mind,
    rules: Rules,
    missed: bool,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let games: u64 = arguments.next().map_or(Ok(400), |count| count.parse())?;
    let rules = arguments
        .next()
        .unwrap_or_default()
        .parse::<Game>()?
        .rules();
    let mut levels: Vec<Level> = arguments.map(|it| it.parse()).collect::<Result<_, _>>()?;
    if levels.is_empty() {
        // Only the classic game has a target for level 1, which has no level below it.
        levels = Level::ALL[usize::from(rules != Rules::CLASSIC)..].into();
    }
    let mut hall = Hall {
        mind: Mind::new(TABLE_BYTES, Book::from_bytes(Book::shipped_bytes())?)?,
        rules,
        missed: false,
    };
    for level in levels {
        println!("\nLevel {level} on {rules}");
        hall.match_with_the_one_below(level, games);
        if level != PERFECT && rules == Rules::CLASSIC {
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
            match self.rules {
                Rules::CLASSIC => {
                    self.report(&figure, "60% to 85%", (60.0..=85.0).contains(&score))
                }
                _ => self.report(&figure, "at least 55%", score >= 55.0),
            }
        } else {
            let figure = format!("loses {:.1}% to win-in-one-else-random", percent(2 * lost));
            self.report(&figure, "at least 50%", 2 * lost >= games);
        }
        if level == PERFECT && self.rules.with_pops(false) == Rules::CLASSIC {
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
        let (mut game, mut rng) = (Game::with_rules(self.rules), Rng::with_seed(seed));
        while !game.status().is_over() {
            let next = match seats[game.history().len() % 2] {
                Entrant::Level(level) => self.ask(&game, level, seed),
                Entrant::Chancer => win_or_any(&game, &mut rng),
            };
            let next = next.expect("a game in progress has a move");
            game.play(next).expect("the move is legal");
        }
        game
    }

    fn ask(&mut self, game: &Game, level: Level, seed: u64) -> Option<Move> {
        let (game, mut chosen) = (game.clone(), None);
        let mut keep = |answer| {
            if let Answer::Move(next) = answer {
                chosen = Some(next);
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

fn win_or_any(game: &Game, rng: &mut Rng) -> Option<Move> {
    let (position, moves) = (game.position(), Vec::from_iter(game.legal_moves()));
    let winner = |next| position.after(next)?.winner();
    let win = moves
        .iter()
        .find(|&&next| winner(next) == Some(position.to_move()));
    win.copied().or_else(|| rng.choice(moves))
}
