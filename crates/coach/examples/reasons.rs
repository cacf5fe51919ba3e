//! Has the referee check every reason of many seeded games, and counts those that have a name.
//!
//! Its argument is the number of games. A false reason ends it with a panic that names the game.

#[path = "../tests/coach/referee.rs"]
mod referee;

use std::{collections::BTreeMap, env, error::Error};

use c4_coach::{Level, Mind, Theme};
use c4_engine::{Book, Game, Solver};
use referee::Referee;

const TABLE_BYTES: usize = 256 << 20;

fn main() -> Result<(), Box<dyn Error>> {
    let games: usize = env::args().nth(1).map_or(Ok(10_000), |it| it.parse())?;
    let book = Book::from_bytes(Book::shipped_bytes())?;
    let mut mind = Mind::new(TABLE_BYTES, book.clone())?;
    let mut referee = Referee(Solver::new(TABLE_BYTES)?.with_book(book));
    // Each theme has three counts: mistakes, deciding mistakes and hints.
    let mut themes = BTreeMap::<String, [usize; 3]>::new();
    // Levels 1 to 4 each have two counts: deciding mistakes with a named theme, and all deciding
    // mistakes.
    let mut shares = BTreeMap::<String, [usize; 2]>::new();
    for seed in 0..games {
        let mut levels = [Level::ALL[seed % 4], Level::ALL[seed / 4 % 8]];
        levels.rotate_left(seed / 32 % 2);
        let game = referee::play(&mut mind, Game::new(), levels, seed as u64);
        let mut count =
            |theme, kind: usize| themes.entry(format!("{theme:?}")).or_default()[kind] += 1;

        let mistakes = referee::mistakes(&mut mind, &game);
        referee.check_mistakes(&game, &mistakes);
        mistakes.iter().for_each(|it| count(it.reason.theme, 0));

        let start =
            game.first_moves(fastrand::Rng::with_seed(seed as u64).usize(..game.discs().len()));
        let (hint, reason) = referee::hint(&mut mind, &start);
        referee.check_hint(&start, hint, &reason);
        count(reason.theme, 2);

        let deciding = mistakes
            .iter()
            .rfind(|it| it.played_score.outcome() != it.better_score.outcome());
        if let Some(mistake) = deciding.filter(|it| levels[it.index % 2].number() <= 4) {
            count(mistake.reason.theme, 1);
            let (own, other) = (levels[mistake.index % 2], levels[1 - mistake.index % 2]);
            let rivals = if other.number() <= 4 {
                "1 to 4"
            } else {
                "5 to 8"
            };
            for group in [
                "all".into(),
                format!("by level {own}"),
                format!("against level {other}"),
                format!("against levels {rivals}"),
            ] {
                let [named, all] = shares.entry(group).or_default();
                *named += usize::from(mistake.reason.theme != Theme::BestPlay);
                *all += 1;
            }
        }
        if (seed + 1) % 500 == 0 {
            eprintln!("{} games checked", seed + 1);
        }
    }
    println!(
        "{games} games, and no false reason. Mistakes, deciding mistakes by levels 1 to 4, hints:"
    );
    for (theme, counts) in themes {
        println!("  {theme}: {counts:?}");
    }
    println!("Deciding mistakes by levels 1 to 4 that have a named reason (aim: 80%):");
    for (group, [named, all]) in shares {
        println!(
            "  {group}: {named} of {all}, {:.1}%",
            100.0 * named as f64 / all as f64
        );
    }
    Ok(())
}
