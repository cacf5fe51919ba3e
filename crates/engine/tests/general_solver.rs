//! These tests check the solver on boards other than the classic one.

use std::collections::HashMap;

use c4_engine::{Game, Limits, Position, Rules, Score, Solver};
use fastrand::Rng;

fn position(text: &str) -> Position {
    text.parse::<Game>().unwrap().position()
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    let columns = position.rules().columns();
    columns.filter_map(move |column| position.after(column))
}

/// Returns a position with `empty` cells, in which no move has allowed a win at once.
fn late_position(rules: Rules, empty: usize, rng: &mut Rng) -> Position {
    let is_safe = |&child: &Position| children(child).all(|it| it.winner().is_none());
    let mut position = Position::empty(rules);
    while position.disc_count() + empty < rules.cell_count() {
        let safe = Vec::from_iter(children(position).filter(is_safe));
        position = rng.choice(safe).unwrap_or(Position::empty(rules));
    }
    position
}

/// Fills `scores` with `position` and everything that can follow it, from the rules alone.
fn minimax(position: Position, scores: &mut HashMap<Position, i8>) -> i8 {
    if position.winner().is_some() {
        return -1 - (position.rules().cell_count() - position.disc_count()) as i8 / 2;
    } else if let Some(&score) = scores.get(&position) {
        return score;
    }
    let score = children(position).map(|it| -minimax(it, scores)).max();
    scores.insert(position, score.unwrap_or(0));
    score.unwrap_or(0)
}

#[test]
fn every_board_has_the_scores_of_a_plain_minimax() {
    // All the boards share one small table, the classic one too, so their entries often meet.
    let (mut solver, mut rng) = (Solver::new(1 << 12).unwrap(), Rng::with_seed(1));
    for size in (0..36).cycle().take(4 * 36) {
        let (rules, mut scores) = (
            Rules::sized(4 + size % 6, 4 + size / 6).unwrap(),
            HashMap::new(),
        );
        minimax(late_position(rules, 13, &mut rng), &mut scores);
        for (position, expected) in scores {
            let score = solver.score(position, Limits::NONE).unwrap();
            assert_eq!(score.value(), expected, "\n{position}");
        }
    }
}

#[test]
fn small_empty_boards_have_their_published_values() {
    // Tromp and Steininger give the result, and the move on which the game ends.
    for (rules, value, last_move) in [
        ("4x4:", 0, 16),
        ("5x4:", 0, 20),
        ("6x4:", -1, 24),
        ("5x5:", 0, 25),
        ("6x5:", 0, 30),
        ("4x6:", 0, 24),
        ("4x7:", 0, 28),
    ] {
        let score = Solver::new(8 << 20)
            .unwrap()
            .score(position(rules), Limits::NONE)
            .unwrap();
        let found = (score.value(), score.discs_to_end(position(rules)));
        assert_eq!(found, (value, last_move), "{rules}");
    }
}

#[test]
fn every_question_agrees_with_the_score_and_best_play_ends_when_it_says() {
    let (mut solver, mut rng) = (Solver::new(1 << 20).unwrap(), Rng::with_seed(2));
    for (width, height) in [(9, 5), (5, 5), (7, 6), (8, 7), (5, 9)].repeat(8) {
        let start = late_position(Rules::sized(width, height).unwrap(), 20, &mut rng);
        let outcome = solver.outcome(start, Limits::NONE).unwrap();
        let score = solver.score(start, Limits::NONE).unwrap();
        assert_eq!(outcome, score.outcome());
        for target in (score.value() - 2..=score.value() + 2).filter_map(Score::new) {
            solver.forget();
            assert_eq!(
                solver.reaches(start, target, Limits::NONE),
                Ok(score >= target)
            );
        }
        let mut position = start;
        loop {
            let scores = solver.column_scores(position, Limits::NONE).unwrap();
            assert_eq!(scores.len(), width);
            match scores.into_iter().zip(start.rules().columns()).max() {
                Some((Some(_), column)) => position = position.after(column).unwrap(),
                _ => break,
            }
        }
        let played = position.disc_count() - start.disc_count();
        assert_eq!(played, score.discs_to_end(start), "\n{start}");
    }
}

#[test]
fn the_quickest_win_on_the_largest_board_has_the_highest_score() {
    let score = Solver::new(0)
        .unwrap()
        .score(position("9x9:4455"), Limits::NONE);
    assert_eq!((score, Score::MAX.value()), (Ok(Score::MAX), 38));
}

#[test]
fn a_budget_is_kept_and_asking_again_carries_on() {
    let (mut solver, mut stops) = (Solver::new(4 << 20).unwrap(), 0);
    let mut before = 0;
    let score = loop {
        match solver.score(position("6x4:"), Limits::nodes(10_000)) {
            Ok(score) => break score,
            Err(stopped) => assert!(stopped.score.contains(&Score::new(-1).unwrap())),
        }
        assert!(solver.nodes() - before <= 10_000);
        (before, stops) = (solver.nodes(), stops + 1);
    };
    assert!(score.value() == -1 && stops > 3, "{score} after {stops}");
}

#[test]
fn a_sibling_keeps_another_board_out_of_the_shared_table() {
    let mut solver = Solver::new(1 << 20).unwrap();
    let mut sibling = solver.sibling();
    assert!(sibling.score(position("5x4:"), Limits::NONE).is_ok());
    assert!(sibling.score(position("5x4:"), Limits::nodes(0)).is_ok());
    assert!(solver.score(position("5x4:"), Limits::nodes(0)).is_err());
}

#[test]
fn popout_has_no_score() {
    let stopped = Solver::new(0)
        .unwrap()
        .score(position("popout:4455"), Limits::NONE);
    assert_eq!(stopped.unwrap_err().score.end().value(), 18);
}
