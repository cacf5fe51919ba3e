use c4_coach::{Advice, Hint};
use c4_engine::Outcome;

use crate::*;

fn hint(game: &Game) -> Option<Hint> {
    Hint::new(game, &move_worths(&mut solver(), game))
}

/// Makes a hint for an early position, leaving the columns that are slow to solve unscored.
fn hint_among(moves: &str, scored: &[(usize, i8)]) -> (u8, Advice) {
    let game = game(moves);
    let worth = |score| Worth::of(Score::new(score).unwrap(), game.position());
    let worths = scored
        .iter()
        .map(|&(number, score)| (Column::ALL[number - 1].into(), worth(score)));
    let hint = Hint::new(&game, &Vec::from_iter(worths)).unwrap();
    (hint.best.column().unwrap().number(), hint.advice)
}

#[test]
fn a_win_at_once_comes_before_a_block() {
    assert_eq!(
        hint_among("121212", &[(1, 18), (2, 0)]),
        (1, Advice::WinIn(1))
    );
}

#[test]
fn the_hint_is_the_most_central_of_the_best_columns() {
    assert_eq!(
        hint_among("4455", &[(3, 18), (6, 18)]),
        (3, Advice::WinIn(2))
    );
}

#[test]
fn a_lost_player_is_still_told_to_block() {
    let all_lose: Vec<_> = (1..=7).map(|number| (number, -18)).collect();
    assert_eq!(hint_among("44553", &all_lose), (2, Advice::MustBlock));
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(hint(&game("1212121")), None);
}

#[test]
fn following_the_hints_ends_the_game_when_they_say() {
    let (mut solver, mut kinds) = (solver(), Vec::new());
    for start in late_games(100) {
        let score = solver.score(start.position(), Limits::NONE).unwrap();
        let mut game = start.clone();
        while let Some(hint) = Hint::new(&game, &move_worths(&mut solver, &game)) {
            game.play(hint.best).unwrap();
        }
        let discs = game.discs()[start.discs().len()..].iter();
        let by_winner = discs.filter(|disc| Some(disc.player) == game.position().winner());
        let moves = by_winner.count() as u8;
        assert_eq!(moves_to_end(&start, score), moves, "{start}");
        let expected = match score.outcome() {
            Outcome::Win => Advice::WinIn(moves),
            Outcome::Draw => Advice::HoldDraw,
            Outcome::Loss => Advice::HoldOut,
        };
        let advice = hint(&start).unwrap().advice;
        assert!([expected, Advice::MustBlock].contains(&advice), "{start}");
        kinds.push(advice);
    }
    for kind in [
        Advice::WinIn(3),
        Advice::MustBlock,
        Advice::HoldDraw,
        Advice::HoldOut,
    ] {
        assert!(kinds.contains(&kind), "no case of {kind:?}");
    }
}
