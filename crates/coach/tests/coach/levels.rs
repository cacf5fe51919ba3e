use std::collections::BTreeSet;

use c4_engine::{Outcome, Player, Status};

use crate::*;

const PERFECT: Level = Level::STRONGEST;
/// This game has 36 discs, and column 7 is empty.
const ONE_COLUMN_OPEN: &str = "111111222222533333344444455555666666";

fn choices(moves: &str, level: Level) -> BTreeSet<u8> {
    let mut mind = mind();
    let column = |seed| choice(&mut mind, &game(moves), level, seed).number();
    (0..100).map(column).collect()
}

#[test]
fn levels_are_numbered_1_to_8() {
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(Level::new(8), Some(PERFECT));
    assert_eq!([Level::new(0), Level::new(9)], [None, None]);
}

#[test]
fn from_level_3_up_it_takes_a_win() {
    for &level in &Level::ALL[2..] {
        assert_eq!(choices("445536", level), [2].into(), "level {level}");
    }
}

#[test]
fn from_level_3_up_it_blocks_although_it_is_lost() {
    for &level in &Level::ALL[2..] {
        let columns = choices("44553", level);
        assert!(
            columns.is_subset(&[2, 6].into()),
            "level {level}: {columns:?}"
        );
    }
}

#[test]
fn every_level_plays_the_only_open_column() {
    for level in Level::ALL {
        assert_eq!(choices(ONE_COLUMN_OPEN, level), [7].into(), "level {level}");
    }
}

#[test]
fn from_level_3_up_it_never_overlooks_three_in_a_line() {
    let (mut mind, mut wins, mut blocks) = (mind(), 0, 0);
    for (start, seed) in late_games(60).zip(0..) {
        let mut game = start;
        while !game.status().is_over() {
            let position = game.position();
            let replies = |column| {
                position
                    .after(column)
                    .map(winning_columns)
                    .unwrap_or_default()
            };
            // A block takes a cell where the opponent would win after a move elsewhere.
            let threat = |&column: &Column| {
                let mut elsewhere = Column::ALL.into_iter().filter(|&other| other != column);
                elsewhere.any(|other| replies(other).contains(&column))
            };
            let mut required = winning_columns(position);
            wins += required.len();
            if required.is_empty() {
                required = Column::ALL.into_iter().filter(threat).collect();
                blocks += required.len();
            }
            for &level in Level::ALL[2..].iter().filter(|_| !required.is_empty()) {
                let column = choice(&mut mind, &game, level, seed);
                assert!(required.contains(&column), "level {level} after {game}");
            }
            game.play(choice(&mut mind, &game, Level::ALL[0], seed))
                .unwrap();
        }
    }
    assert!(wins > 50 && blocks > 50, "{wins} wins and {blocks} blocks");
}

#[test]
fn a_beginner_misses_a_diagonal_more_often_than_an_upright_line() {
    let mut mind = mind();
    for level in [Level::ALL[0], Level::ALL[1]] {
        let mut blocks = |moves, number| {
            let columns = (0..400).map(|seed| choice(&mut mind, &game(moves), level, seed));
            columns.filter(|column| column.number() == number).count()
        };
        let (upright, diagonal) = (blocks("43434", 4), blocks("122343344", 4));
        assert!(diagonal < upright * 2 / 3, "{diagonal} and {upright}");
    }
}

#[test]
fn a_weak_level_plays_near_the_other_discs() {
    for &level in &Level::ALL[..3] {
        assert_eq!(choices("4", level), [3, 4, 5].into(), "level {level}");
    }
}

#[test]
fn every_level_varies_its_play_by_seed() {
    let mut mind = mind();
    for level in Level::ALL {
        let varies = |game: &Game| {
            let columns = (0..10).map(|seed| choice(&mut mind, game, level, seed));
            columns.collect::<BTreeSet<_>>().len() > 1
        };
        assert!(late_games(40).filter(varies).count() >= 3, "level {level}");
    }
}

#[test]
fn a_move_does_not_depend_on_the_table() {
    let mut used = mind();
    for (game, seed) in late_games(60).zip(0..) {
        ask(&mut used, &Question::Ponder(game.clone()));
        for level in Level::ALL {
            let mut small = Mind::new(16 << 10, Book::default()).unwrap();
            let expected = choice(&mut small, &game, level, seed);
            assert_eq!(choice(&mut used, &game, level, seed), expected, "{game}");
        }
    }
}

#[test]
fn level_8_never_lowers_the_score() {
    let (mut mind, mut solver, mut outcomes) = (mind(), solver(), BTreeSet::new());
    for (game, seed) in late_games(300).zip(0..) {
        let scores = column_scores(&mut solver, game.position());
        let score = scores[choice(&mut mind, &game, PERFECT, seed).index()];
        assert_eq!(score, scores.into_iter().max().unwrap(), "{game}");
        outcomes.extend(score.map(Score::outcome));
    }
    assert_eq!(outcomes.len(), 3);
}

#[test]
fn when_lost_level_8_leaves_fewer_ways_to_win_than_its_other_longest_defences() {
    let (mut mind, mut solver) = (mind(), solver());
    let (mut chosen, mut typical) = (0.0, 0.0);
    for (game, seed) in late_games(600).zip(0..) {
        let position = game.position();
        let scores = column_scores(&mut solver, position);
        let top = *scores.iter().max().unwrap();
        let mut longest = Column::ALL.to_vec();
        longest.retain(|column| scores[column.index()] == top);
        let score = top.unwrap();
        if score.outcome() != Outcome::Loss || score.discs_to_end(position) < 6 || longest.len() < 2
        {
            continue;
        }
        let mut ways = |column| {
            let replies = solver.column_outcomes(position.after(column).unwrap(), Limits::NONE);
            replies
                .unwrap()
                .iter()
                .filter(|&&it| it == Some(Outcome::Win))
                .count() as f64
        };
        chosen += ways(choice(&mut mind, &game, PERFECT, seed));
        typical += longest.iter().map(|&column| ways(column)).sum::<f64>() / longest.len() as f64;
    }
    assert!(chosen < typical, "{chosen} against {typical}");
}

#[test]
fn level_8_as_red_beats_every_level() {
    let mut mind = mind_with_book();
    for level in Level::ALL {
        let mut game = Game::new();
        while let Status::Turn(player) = game.status() {
            let mover = if player == Player::Red {
                PERFECT
            } else {
                level
            };
            game.play(choice(&mut mind, &game, mover, 1)).unwrap();
        }
        assert_eq!(game.status(), Status::Won(Player::Red), "{game}");
    }
}
