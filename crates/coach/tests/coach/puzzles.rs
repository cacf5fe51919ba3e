use std::collections::{BTreeSet, HashSet};

use c4_coach::{Puzzle, Theme, Verdict};
use c4_engine::{Outcome, Status};

use crate::*;

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..Puzzle::count()).map(|index| Puzzle::get(index).unwrap())
}

fn best_columns(solver: &mut Solver, position: Position) -> Vec<Column> {
    let scores = column_scores(solver, position);
    let top = *scores.iter().max().unwrap();
    let is_best = |column: &Column| top.is_some() && scores[column.index()] == top;
    Column::ALL.into_iter().filter(is_best).collect()
}

#[test]
fn every_puzzle_has_one_best_move_at_each_step_until_the_last() {
    let mut solver = solver();
    for puzzle in puzzles() {
        let mut game = puzzle.start.clone();
        let score = solver.score(game.position(), Limits::NONE).unwrap();
        assert_eq!(moves_to_end(&game, score), puzzle.win_in(), "{game}");
        for (step, &column) in puzzle.solution.iter().enumerate() {
            let best = best_columns(&mut solver, game.position());
            let is_last_of_several = step > 0 && step + 1 == puzzle.solution.len();
            if step % 2 == 0 && !is_last_of_several {
                assert_eq!(best, [column], "{game}");
            }
            assert!(best.contains(&column), "{game}");
            game.play(column).unwrap();
        }
        assert_eq!(
            game.status(),
            Status::Won(puzzle.start.position().to_move())
        );
    }
}

#[test]
fn there_are_a_thousand_and_none_is_another_or_its_mirror_image() {
    assert!(include_str!("../../puzzles.txt").starts_with("c4-puzzles 1\n"));
    assert!(Puzzle::count() >= 1000);
    assert_eq!(Puzzle::get(Puzzle::count()), None);
    let mut seen = HashSet::new();
    for position in puzzles().map(|puzzle| puzzle.start.position()) {
        assert!(!seen.contains(&position), "\n{position}");
        seen.extend([position, position.mirrored()]);
    }
}

#[test]
fn the_grades_share_out_the_puzzles_and_get_longer() {
    let (mut next, mut shorter) = (0, 0);
    for grade in 1..=5 {
        let indices = Puzzle::of_grade(grade);
        assert_eq!(indices.start, next);
        next = indices.end;
        let puzzles: Vec<_> = indices.filter_map(Puzzle::get).collect();
        assert!(puzzles.iter().all(|puzzle| puzzle.grade == grade));
        let moves: usize = puzzles.iter().map(|it| usize::from(it.win_in())).sum();
        assert!(moves / puzzles.len() > shorter, "grade {grade}");
        shorter = moves / puzzles.len();
    }
    assert_eq!(next, Puzzle::count());
    assert!(Puzzle::of_grade(0).is_empty() && Puzzle::of_grade(6).is_empty());
}

#[test]
fn the_daily_puzzle_does_not_repeat_within_600_days() {
    for first in [i64::MIN, -300, 20_000, i64::MAX - 600] {
        let indices: BTreeSet<_> = (first..first + 600).map(Puzzle::daily).collect();
        assert_eq!(indices.len(), 600);
        let grades = indices.into_iter().map(|it| Puzzle::get(it).unwrap().grade);
        assert_eq!(grades.collect::<BTreeSet<_>>(), [2, 3, 4].into());
    }
}

#[test]
fn each_weeks_puzzles_run_from_an_easy_monday_to_a_hard_sunday() {
    for monday in (4..30_000).step_by(7) {
        let week: Vec<_> = (monday..monday + 7).map(Puzzle::daily).collect();
        assert!(week.is_sorted());
        assert!(Puzzle::of_grade(2).contains(&week[0]) && Puzzle::of_grade(4).contains(&week[6]));
    }
}

fn verdict(mind: &mut Mind, game: Game) -> Verdict {
    match &referee::ask(mind, &Question::Judge(game))[..] {
        [Answer::Verdict(verdict), Answer::Done] => verdict.clone(),
        other => panic!("a try was answered with {other:?}"),
    }
}

#[test]
fn a_slower_win_is_called_a_slower_win() {
    let mut mind = mind();
    assert_eq!(verdict(&mut mind, game("3554514763676")), Verdict::Right);
    assert_eq!(
        verdict(&mut mind, game("3554514763674")),
        Verdict::Slower(4)
    );
}

#[test]
fn a_wrong_move_is_answered_by_its_refutation() {
    let (mut mind, mut referee) = (mind_with_book(), referee::Referee(solver()));
    let mut wrong = 0;
    for Puzzle {
        start, solution, ..
    } in puzzles().step_by(40)
    {
        let scores = column_scores(&mut referee.0, start.position());
        for (column, score) in Column::ALL.into_iter().zip(scores) {
            let Some(score) = score else { continue };
            match verdict(&mut mind, game(&format!("{start}{column}"))) {
                Verdict::Unproved => panic!("the classic game is always proved"),
                Verdict::Right => assert_eq!(column, solution[0]),
                Verdict::Slower(moves) => {
                    assert!(column != solution[0] && score.outcome() == Outcome::Win);
                    assert_eq!(moves, moves_to_end(&start, score));
                }
                Verdict::Wrong(reason) => {
                    assert_ne!(score.outcome(), Outcome::Win);
                    assert_eq!(referee.check_reason(&start, &reason), column);
                    wrong += 1;
                }
            }
        }
    }
    assert!(wrong > 50, "{wrong}");
}

#[test]
fn a_theme_says_how_the_solution_ends() {
    for puzzle in puzzles() {
        let moves = puzzle.solution.iter().map(Column::to_string);
        let line = game(&(puzzle.start.to_string() + &moves.collect::<String>()));
        let last = *line.discs().last().unwrap();
        let last_turn = line.first_moves(line.discs().len() - 2);
        let open = referee::wins(last_turn.position(), last.player);
        let is_own_row =
            last.cell.row.level().is_multiple_of(2) == (last.player == c4_engine::Player::Red);
        let is_true = match puzzle.theme() {
            Theme::Win => puzzle.win_in() == 1,
            Theme::DoubleThreat => open.len() > 1,
            Theme::StackedThreats => open.contains(&referee::below(last.cell).unwrap()),
            Theme::OddEven => open.is_empty() && is_own_row,
            Theme::Zugzwang => open.is_empty(),
            _ => false,
        };
        assert!(is_true, "{line}: {:?}", puzzle.theme());
    }
}
