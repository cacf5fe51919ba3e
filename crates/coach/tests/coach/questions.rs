use std::sync::atomic::Ordering::Relaxed;

use crate::*;

fn every_question(game: &Game) -> [Question; 4] {
    [
        Question::Move {
            game: game.clone(),
            level: Level::STRONGEST,
            seed: 0,
        },
        Question::Columns(game.clone()),
        Question::Ponder(game.clone()),
        Question::Review(game.clone()),
    ]
}

#[test]
fn columns_are_reported_as_outcomes_and_then_as_scores() {
    for game in late_games(20) {
        let scores = move_worths(&mut solver(), &game);
        let outcomes = Vec::from_iter(
            scores
                .iter()
                .map(|&(next, it)| (next, it.outcome().unwrap())),
        );
        assert_eq!(
            ask(&mut mind(), &Question::Columns(game)),
            [
                Answer::Outcomes(outcomes),
                Answer::Scores(scores),
                Answer::Done
            ]
        );
    }
}

#[test]
fn pondering_gives_up_on_what_it_cannot_solve() {
    assert_eq!(
        ask(&mut mind(), &Question::Ponder(Game::new())),
        [Answer::Done]
    );
}

#[test]
fn a_finished_game_has_no_move_and_no_columns() {
    for question in &every_question(&game("1212121"))[..3] {
        assert_eq!(ask(&mut mind(), question), [Answer::Done]);
    }
}

#[test]
fn a_cancelled_question_is_only_done() {
    for question in every_question(&Game::new()) {
        let mut answers = Vec::new();
        mind().answer(&question, &AtomicBool::new(true), &mut |it| {
            answers.push(it)
        });
        assert_eq!(answers, [Answer::Done]);
    }
}

#[test]
fn a_review_can_be_cancelled_on_the_way() {
    let (cancel, mut answers) = (AtomicBool::new(false), Vec::new());
    mind().answer(&Question::Review(game("1212121")), &cancel, &mut |answer| {
        cancel.store(true, Relaxed);
        answers.push(answer);
    });
    assert_eq!(
        answers,
        [Answer::Progress { done: 1, total: 9 }, Answer::Done]
    );
}
