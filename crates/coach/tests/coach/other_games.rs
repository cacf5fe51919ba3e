//! These tests ask about PopOut and about other boards, where a budget limits what is proved.

use c4_coach::{Advice, Hint, Reason, Theme, Verdict};
use c4_engine::{Draw, Status};

use crate::{referee::*, *};

const PERFECT: Level = Level::STRONGEST;
const GAMES: [&str; 6] = [
    "4x4:",
    "6x5:",
    "9x9:",
    "popout:",
    "4x4-popout:",
    "8x7-popout:",
];

fn quick_mind() -> Mind {
    mind().with_budget(8_000)
}

fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    game.play(next).unwrap();
    game
}

fn any_choice(mind: &mut Mind, game: &Game, level: Level, seed: u64) -> Move {
    let game = game.clone();
    match ask(mind, &Question::Move { game, level, seed })[..] {
        [Answer::Move(next), Answer::Done] => next,
        ref other => panic!("a move was answered with {other:?}"),
    }
}

fn worths(mind: &mut Mind, game: &Game) -> Vec<(Move, Worth)> {
    match &ask(mind, &Question::Columns(game.clone()))[..] {
        [
            Answer::Outcomes(outcomes),
            Answer::Scores(worths),
            Answer::Done,
        ] => {
            let mut proved = worths
                .iter()
                .filter_map(|&(next, it)| Some((next, it.outcome()?)));
            assert!(proved.all(|it| outcomes.contains(&it)), "{game}");
            assert!(
                game.legal_moves().eq(worths.iter().map(|it| it.0)),
                "{game}"
            );
            worths.clone()
        }
        other => panic!("the columns were answered with {other:?}"),
    }
}

/// Returns what `next` is worth if it wins or loses within `plies`, by trying every line of play.
fn decided_within(game: &Game, next: Move, plies: u16) -> Option<Worth> {
    let child = after(game, next);
    match child.status() {
        Status::Won(winner) if winner == game.position().to_move() => Some(Worth::Win(1)),
        Status::Won(_) => Some(Worth::Loss(1)),
        Status::Turn(_) if plies > 1 => {
            let replies = child
                .legal_moves()
                .map(|it| decided_within(&child, it, plies - 1));
            match replies.map(|it| it.unwrap_or(Worth::Draw)).max()? {
                Worth::Win(plies) => Some(Worth::Loss(plies + 1)),
                Worth::Loss(plies) => Some(Worth::Win(plies + 1)),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Plays a game of PopOut in which neither side wins if it can help it, and half of the moves go
/// back to an earlier board if they can. Such a game has full boards and repetitions.
fn wandering_game(rules: &str, rng: &mut Rng) -> Game {
    let (mut game, mut seen) = (game(rules), Vec::new());
    while !game.status().is_over() && game.history().len() < 80 {
        seen.push(game.position());
        let mut games = Vec::from_iter(game.legal_moves().map(|next| after(&game, next)));
        rng.shuffle(&mut games);
        let goes_back = rng.bool();
        let appeal = |it: &Game| {
            (
                !it.status().is_over(),
                goes_back && seen.contains(&it.position()),
            )
        };
        game = games.into_iter().max_by_key(appeal).unwrap();
    }
    game
}

#[test]
fn a_short_win_or_loss_at_popout_is_found_exactly_when_every_line_shows_it() {
    let (mut mind, mut rng, mut decided, mut draws) = (quick_mind(), Rng::with_seed(1), 0, vec![]);
    for rules in ["4x4-popout:", "4x4-popout:", "5x4-popout:", "4x7-popout:"].repeat(2) {
        let whole = wandering_game(rules, &mut rng);
        for game in (6..whole.history().len()).map(|count| whole.first_moves(count)) {
            for (next, worth) in worths(&mut mind, &game) {
                let is_short = matches!(worth, Worth::Win(..=5) | Worth::Loss(..=5));
                let expected = decided_within(&game, next, 5);
                assert_eq!(is_short.then_some(worth), expected, "{game} {next}");
                let draw = after(&game, next).draw();
                assert_eq!(worth == Worth::Draw, draw.is_some(), "{game} {next}");
                decided += usize::from(is_short);
                draws.extend(draw);
            }
        }
    }
    assert!(decided > 300, "{decided}");
    assert!(draws.contains(&Draw::FullBoard) && draws.contains(&Draw::Repetition));
}

#[test]
fn every_level_plays_every_game_whatever_it_was_asked_before() {
    let mut used = quick_mind();
    for (rules, seed) in GAMES.into_iter().zip(0..) {
        let mut game = game(rules);
        while !game.status().is_over() {
            let level = Level::ALL[(game.history().len() + seed as usize) % 8];
            let mut fresh = Mind::new(0, Book::default()).unwrap().with_budget(8_000);
            let expected = any_choice(&mut fresh, &game, level, seed);
            ask(&mut used, &Question::Hint(game.clone()));
            assert_eq!(
                any_choice(&mut used, &game, level, seed),
                expected,
                "{game}"
            );
            game.play(expected).unwrap();
        }
    }
}

#[test]
fn from_level_3_up_it_wins_by_a_pop_and_does_not_lose_to_one() {
    let (mut mind, mut rng, mut wins, mut escapes) = (quick_mind(), Rng::with_seed(2), 0, 0);
    for _ in 0..10 {
        let whole = wandering_game("5x4-popout:", &mut rng);
        for game in (0..whole.history().len()).map(|count| whole.first_moves(count)) {
            let worth = |next, plies| decided_within(&game, next, plies).unwrap_or(Worth::Draw);
            let best = game.legal_moves().map(|next| worth(next, 2)).max().unwrap();
            for level in [Level::ALL[2], Level::ALL[3], PERFECT] {
                let next = any_choice(&mut mind, &game, level, 1);
                // Level 3 does not look ahead, so it may still open a win for the opponent.
                match level.number() {
                    3 => assert_eq!(worth(next, 1), best.max(Worth::Draw), "{game}"),
                    _ => assert_eq!(worth(next, 2), best, "{game}"),
                }
                if matches!(next, Move::Pop(_)) {
                    *if best == Worth::Draw {
                        &mut escapes
                    } else {
                        &mut wins
                    } += 1;
                }
            }
        }
    }
    assert!(wins > 10 && escapes > 10, "{wins} and {escapes}");
}

#[test]
fn on_a_small_board_level_8_is_perfect_and_the_referee_finds_no_false_reason() {
    let (mut mind, mut referee) = (mind(), Referee(solver()));
    for (rules, seed) in ["4x4:", "5x4:", "4x5:", "5x5:", "4x7:"]
        .into_iter()
        .zip(0..)
    {
        let whole = play(&mut mind, game(rules), [Level::ALL[1], Level::ALL[2]], seed);
        referee.check_mistakes(&whole, &mistakes(&mut mind, &whole));
        for game in (2..whole.history().len()).map(|count| whole.first_moves(count)) {
            let scores = column_scores(&mut referee.0, game.position());
            let score = scores[choice(&mut mind, &game, PERFECT, seed).index()];
            assert_eq!(score, scores.into_iter().max().unwrap(), "{game}");
            let (hint, reason) = hint(&mut mind, &game);
            referee.check_hint(&game, hint, &reason);
        }
    }
}

#[test]
fn what_a_small_budget_proves_is_what_the_solver_finds() {
    let (mut mind, mut solver, mut counts) = (mind().with_budget(2_000), solver(), [0; 2]);
    for seed in 0..6 {
        let whole = play(&mut mind, game("5x5:"), [Level::ALL[3]; 2], seed);
        for game in (0..whole.history().len()).map(|count| whole.first_moves(count)) {
            let exact = move_worths(&mut solver, &game);
            for (found, exact) in worths(&mut mind, &game).into_iter().zip(exact) {
                let is_estimate = matches!(found.1, Worth::Estimate(_));
                assert!(is_estimate || found == exact, "{game}");
                counts[usize::from(is_estimate)] += 1;
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn a_hint_says_only_what_is_proved() {
    let mut mind = quick_mind();
    for (text, advice, has_reason) in [
        ("9x9:", Advice::Unproved, false),
        ("9x9:4455", Advice::WinIn(2), true),
        ("9x9:51515", Advice::MustBlock, true),
        ("popout:", Advice::Unproved, false),
        ("popout:4455", Advice::WinIn(2), true),
    ] {
        let hint = Hint::new(&game(text), &worths(&mut mind, &game(text))).unwrap();
        let answers = ask(&mut mind, &Question::Hint(game(text)));
        let reason = answers.iter().find(|it| matches!(it, Answer::Reason(_)));
        assert_eq!(
            (hint.advice, reason.is_some()),
            (advice, has_reason),
            "{text}"
        );
    }
}

#[test]
fn a_verdict_says_only_what_is_proved() {
    let verdict = |text| match &ask(&mut quick_mind(), &Question::Judge(game(text)))[..] {
        [Answer::Verdict(verdict), Answer::Done] => verdict.clone(),
        other => panic!("a try was answered with {other:?}"),
    };
    assert_eq!(verdict("9x9:5"), Verdict::Unproved);
    assert_eq!(verdict("9x9:44553"), Verdict::Right);
    assert!(matches!(verdict("9x9:515159"), Verdict::Wrong(it) if it.theme == Theme::Block));
}

#[test]
fn a_review_of_any_game_ends_and_its_reasons_are_true() {
    let (mut mind, mut named, mut pops) = (quick_mind(), 0, 0);
    for (rules, seed) in GAMES.repeat(4).into_iter().zip(0..) {
        let game = play(
            &mut mind,
            game(rules),
            [Level::ALL[seed as usize % 4]; 2],
            seed,
        );
        for answer in ask(&mut mind, &Question::Mistakes(game.clone())) {
            if let Answer::Review(review) = &answer {
                assert_eq!(review.scores.len(), game.history().len() + 1);
                assert!(review.scores.last().unwrap().outcome().is_some(), "{game}");
            }
            let Answer::Mistake(mistake) = answer else {
                continue;
            };
            let (index, reason) = (mistake.index, &mistake.reason);
            assert!(mistake.played_score < mistake.better_score, "{game}");
            assert!(reason.line.continues(&game.first_moves(index)), "{game}");
            assert!(reason.line.status().is_over(), "{game}");
            assert!(
                marks_are_true(reason) && theme_is_true(index, reason),
                "{game}: {reason:?}"
            );
            let worth = match reason.line.moves().nth(index) == Some(mistake.played) {
                true => mistake.played_score,
                false => mistake.better_score,
            };
            let length = (reason.line.history().len() - index) as u16;
            assert!([Worth::Win(length), Worth::Draw, Worth::Loss(length)].contains(&worth));
            named += usize::from(reason.theme != Theme::BestPlay);
            pops += usize::from(
                reason
                    .line
                    .moves()
                    .skip(index)
                    .any(|it| matches!(it, Move::Pop(_))),
            );
        }
        if let Some(trap) = Reason::of_trap(&game) {
            assert!(marks_are_true(&trap), "{game}");
        }
    }
    assert!(named > 20 && pops > 0, "{named} and {pops}");
}

#[test]
fn worths_rank_from_a_quick_loss_to_a_quick_win() {
    use Worth::{Draw, Estimate, Loss, Win};
    let all = [
        Loss(2),
        Loss(40),
        Estimate(-1),
        Draw,
        Estimate(1),
        Win(41),
        Win(1),
    ];
    assert!(all.is_sorted() && all.map(|it| -it).iter().rev().is_sorted());
    assert_eq!(all.map(Worth::moves_to_end), [1, 20, 0, 0, 0, 21, 1]);
}
