use c4_coach::Review;
use c4_engine::{Outcome, Player, Status};

use crate::*;

fn review(mind: &mut Mind, game: &Game) -> Review {
    let answers = ask(mind, &Question::Review(game.clone()));
    let [progress @ .., Answer::Review(review), Answer::Done] = &answers[..] else {
        panic!("a review was answered with {answers:?}");
    };
    let total = progress.len();
    let steps: Vec<_> = (1..=total)
        .map(|done| Answer::Progress { done, total })
        .collect();
    assert_eq!(progress, steps);
    review.clone()
}

fn for_player(player: Player, red_score: Worth) -> Worth {
    if player == Player::Red {
        red_score
    } else {
        -red_score
    }
}

#[test]
fn the_move_that_lost_is_the_last_chance_missed() {
    let review = review(&mut mind_with_book(), &game("4455667"));
    assert_eq!(review.scores[..3], [41, 40, 39].map(Worth::Win));
    assert_eq!(review.scores[4..], [3, 2, 1, 0].map(Worth::Win));
    assert_eq!(review.deciding_move(), Some(3));
    let better = review.better_line.unwrap().discs()[3].cell.column;
    assert!([3, 6].contains(&better.number()));
}

#[test]
fn a_win_that_was_never_in_doubt_has_no_deciding_move() {
    let review = review(&mut mind_with_book(), &game("4141414"));
    assert_eq!((review.deciding_move(), review.better_line), (None, None));
}

#[test]
fn a_review_agrees_with_the_solver_and_its_line_proves_the_better_move() {
    let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
    let (mut mind, mut solver) = (mind_with_book(), solver().with_book(book));
    // These games are a win for Red, a win for Yellow and a draw.
    for moves in [
        "434344343467555523222",
        "44324356545523357443365666",
        "744534443333477377111551551127252222666666",
    ] {
        let game = game(moves);
        let review = review(&mut mind, &game);
        assert_eq!(review.scores.len(), moves.len() + 1);
        for (count, &score) in review.scores.iter().enumerate().rev() {
            let position = game.first_moves(count).position();
            let expected = solver.score(position, Limits::NONE).unwrap();
            assert_eq!(
                for_player(position.to_move(), score),
                Worth::of(expected, position)
            );
        }

        let index = review.deciding_move().unwrap();
        let better_outcome = review.best_score(index).outcome().unwrap();
        let line = review.better_line.unwrap();
        let player = game.discs()[index].player;
        assert_ne!(game.status(), Status::Won(player));
        let outcome = |score: &Worth| for_player(player, *score).outcome().unwrap();
        let (before, later) = review.scores[index..].split_first().unwrap();
        assert_eq!(better_outcome, outcome(before));
        assert!(later.iter().all(|score| outcome(score) < better_outcome));

        let start = game.first_moves(index);
        assert_eq!(line.first_moves(index), start);
        assert_ne!(line.discs()[index], game.discs()[index]);
        let best = solver.score(start.position(), Limits::NONE).unwrap();
        let length = best.discs_to_end(start.position());
        assert_eq!(line.discs().len(), index + length);
        let end = match better_outcome {
            Outcome::Win => Status::Won(player),
            _ => Status::Draw,
        };
        assert_eq!(line.status(), end);
        for count in index..line.discs().len() {
            let position = line.first_moves(count).position();
            let score = solver.score(position, Limits::NONE).unwrap();
            assert_eq!(
                if position.to_move() == player {
                    score
                } else {
                    -score
                },
                best
            );
        }
    }
}
