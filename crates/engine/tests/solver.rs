//! These tests check the solver against another solver's scores, and against itself.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use c4_engine::{Book, Column, Game, Limits, Outcome, Position, Score, Solver};

struct Case {
    moves: &'static str,
    position: Position,
    score: Score,
    columns: Vec<Option<Score>>,
}

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

/// `cases/scores.txt` has the moves, the score and the seven columns' scores, from BitBully.
fn cases(fewest_discs: usize) -> impl Iterator<Item = Case> {
    let case = |line: &'static str| {
        let fields: Vec<_> = line.split(' ').collect();
        let score = |index: usize| Score::new(fields[index].parse().ok()?);
        Case {
            moves: fields[0],
            position: position(fields[0]),
            score: score(1).unwrap(),
            columns: (2..9).map(score).collect(),
        }
    };
    let cases = include_str!("cases/scores.txt").lines().map(case);
    cases.filter(move |case| case.position.disc_count() >= fewest_discs)
}

fn solver() -> Solver {
    Solver::new(16 << 20).unwrap()
}

fn assert_solves(mut solver: Solver, fewest_discs: usize) {
    for case in cases(fewest_discs) {
        assert_eq!(
            solver.score(case.position, Limits::NONE),
            Ok(case.score),
            "{}",
            case.moves
        );
        let columns = solver.column_scores(case.position, Limits::NONE);
        assert_eq!(columns, Ok(case.columns), "{}", case.moves);
    }
}

#[test]
fn recorded_positions_have_their_scores() {
    assert_solves(solver(), 10);
}

#[test]
fn threads_find_the_same_scores() {
    for threads in [2, 5] {
        assert_solves(
            solver().with_threads(NonZeroUsize::new(threads).unwrap()),
            12,
        );
    }
}

#[test]
fn a_table_of_any_size_finds_the_same_scores() {
    for bytes in [0, 100, 70_001] {
        assert_solves(Solver::new(bytes).unwrap(), 18);
    }
}

#[test]
fn the_shipped_book_agrees_with_the_recorded_scores() {
    let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
    for case in cases(0) {
        let children = Column::ALL.map(|column| case.position.after(column));
        let columns = children
            .into_iter()
            .zip(case.columns)
            .filter_map(|(child, score)| Some((child?, -score?)));
        for (position, score) in columns.chain([(case.position, case.score)]) {
            assert!(
                book.get(position).is_none_or(|found| found == score),
                "\n{position}"
            );
        }
    }
    assert_solves(solver().with_book(book), 12);
}

#[test]
fn red_wins_the_empty_board_and_only_from_the_centre() {
    let mut solver = solver().with_book(Book::from_bytes(Book::shipped_bytes()).unwrap());
    let (empty, no_search) = (Position::default(), Limits::nodes(0));
    assert_eq!(solver.score(empty, no_search).ok(), Score::new(1));
    let columns = [-2, -1, 0, 1, 0, -1, -2].map(Score::new);
    assert_eq!(solver.column_scores(empty, no_search), Ok(columns.into()));
}

#[test]
fn outcomes_are_the_signs_of_scores_and_take_fewer_nodes() {
    let (mut weak, mut strong) = (solver(), solver());
    for case in cases(12) {
        assert_eq!(
            weak.outcome(case.position, Limits::NONE),
            Ok(case.score.outcome())
        );
        let outcomes = case.columns.iter().map(|it| it.map(Score::outcome));
        assert_eq!(
            weak.column_outcomes(case.position, Limits::NONE),
            Ok(outcomes.collect())
        );
        strong.column_scores(case.position, Limits::NONE).unwrap();
    }
    assert!(weak.nodes() < strong.nodes());
}

#[test]
fn a_mirror_image_has_its_columns_reversed() {
    let mut solver = solver();
    for mut case in cases(13) {
        let mirror = |digit: u8| char::from(b'1' + b'7' - digit);
        let mirrored = position(&case.moves.bytes().map(mirror).collect::<String>());
        assert_eq!(mirrored, case.position.mirrored());
        case.columns.reverse();
        assert_eq!(
            solver.column_scores(mirrored, Limits::NONE),
            Ok(case.columns)
        );
    }
}

#[test]
fn a_position_is_worth_its_best_column_and_best_play_ends_when_its_score_says() {
    let (mut parents, mut children) = (solver(), solver());
    for case in cases(14) {
        let (mut position, mut played) = (case.position, 0);
        loop {
            let score = parents.score(position, Limits::NONE).unwrap();
            let columns = children.column_scores(position, Limits::NONE).unwrap();
            let Some((Some(best), column)) = columns.into_iter().zip(Column::ALL).max() else {
                break;
            };
            assert_eq!(best, score, "\n{position}");
            position = position.after(column).unwrap();
            played += 1;
        }
        assert_eq!(
            played,
            case.score.discs_to_end(case.position),
            "{}",
            case.moves
        );
    }
}

#[test]
fn a_finished_game_has_a_score_and_no_columns() {
    for (moves, value) in [
        ("1122334", -18),
        ("321431145545262543616772774732621667533514", 0),
    ] {
        let score = solver().score(position(moves), Limits::NONE).unwrap();
        assert_eq!(
            (score.value(), score.discs_to_end(position(moves))),
            (value, 0)
        );
        assert_eq!(
            solver().column_scores(position(moves), Limits::NONE),
            Ok(vec![None; 7])
        );
    }
}

#[test]
fn a_budget_is_kept_and_asking_again_carries_on() {
    for threads in [1, 2] {
        let mut solver = solver().with_threads(NonZeroUsize::new(threads).unwrap());
        let mut stops = 0;
        for case in cases(10).take(20) {
            let mut before = solver.nodes();
            while let Err(stopped) = solver.column_scores(case.position, Limits::nodes(5000)) {
                assert!(solver.nodes() - before <= 5000);
                assert!(
                    stopped.score.contains(&case.score),
                    "{}: {stopped}",
                    case.moves
                );
                (before, stops) = (solver.nodes(), stops + 1);
            }
            assert_eq!(
                solver.column_scores(case.position, Limits::NONE),
                Ok(case.columns)
            );
        }
        assert!(stops > 20);
    }
}

#[test]
fn a_solver_that_forgets_searches_like_a_new_one() {
    let is_drawn = |case: &Case| case.score.outcome() == Outcome::Draw;
    let (mut solver, position) = (solver(), cases(12).find(is_drawn).unwrap().position);
    assert_eq!(solver.outcome(position, Limits::NONE), Ok(Outcome::Draw));
    let nodes = solver.nodes();
    assert_eq!(
        solver.sibling().outcome(position, Limits::nodes(0)),
        Ok(Outcome::Draw)
    );
    solver.forget();
    assert_eq!(solver.outcome(position, Limits::NONE), Ok(Outcome::Draw));
    assert_eq!(solver.nodes(), 2 * nodes);
}

#[test]
fn another_thread_can_cancel_a_search() {
    for threads in [1, 2] {
        let mut solver = solver().with_threads(NonZeroUsize::new(threads).unwrap());
        let cancel = AtomicBool::new(false);
        let limits = Limits::NONE.cancelled_by(&cancel);
        let answer = thread::scope(|scope| {
            let search = scope.spawn(|| solver.score(Position::default(), limits));
            thread::sleep(std::time::Duration::from_millis(20));
            cancel.store(true, Ordering::Relaxed);
            search.join().unwrap()
        });
        assert!(answer.unwrap_err().score.contains(&Score::new(1).unwrap()));
        assert_solves(solver, 16);
    }
}
