use c4_coach::{Reason, Theme, Threat};
use c4_engine::{Cell, Player, Rules};

use crate::{referee::*, *};

fn referee() -> Referee {
    let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
    Referee(Solver::new(32 << 20).unwrap().with_book(book))
}

/// Describes a reason by its theme, its player and the threats that it marks.
fn gist(reason: &Reason) -> String {
    let threats: Vec<_> = reason.threats.iter().map(Cell::to_string).collect();
    format!("{:?} {} {}", reason.theme, reason.player, threats.join(" "))
}

/// Returns the mistake that is the game's last move. The search is cancelled there, which saves
/// solving the opening.
fn last_mistake(mind: &mut Mind, moves: &str) -> c4_coach::Mistake {
    let (cancel, mut found) = (AtomicBool::new(false), None);
    mind.answer(&Question::Mistakes(game(moves)), &cancel, &mut |answer| {
        if let Answer::Mistake(mistake) = answer {
            cancel.store(true, std::sync::atomic::Ordering::Relaxed);
            assert_eq!(found.replace(mistake), None);
        }
    });
    found.filter(|it| it.index + 1 == moves.len()).unwrap()
}

#[test]
fn each_kind_of_mistake_is_named_and_marked() {
    let (mut mind, mut referee) = (mind_with_book(), referee());
    for (moves, expected) in [
        ("5676766677445765754432541", "Win Red d6"),
        ("414147", "Block Red d4"),
        ("221212211134143", "UnderThreat Yellow c3"),
        ("7776566574", "UnderOwnThreat Yellow d2"),
        ("4455", "DoubleThreat Red b1 f1"),
        ("76676654534337243516", "DoubleThreat Yellow g5 d4"),
        ("212221132132333114", "StackedThreats Red e2 e1"),
        ("765455776446321524576243", "OddEven Red c5"),
        ("112312323312214353156767667454572", "Zugzwang Yellow f6"),
        ("11231232331", "LastingThreat Yellow d5"),
        ("212221132132", "BestPlay Red "),
    ] {
        let mistake = last_mistake(&mut mind, moves);
        assert_eq!(gist(&mistake.reason), expected);
        referee.check_reason(&game(&moves[..mistake.index]), &mistake.reason);
    }
}

#[test]
fn a_blunder_counts_in_a_game_that_is_already_lost() {
    let mistakes = mistakes(&mut mind_with_book(), &game("4141474"));
    let moves: Vec<_> = mistakes
        .iter()
        .map(|it| (it.index, it.better.column().unwrap().number()))
        .collect();
    assert_eq!(moves, [(5, 4)]);
}

#[test]
fn the_deciding_mistake_comes_first_then_the_review_then_the_earlier_ones() {
    let (mut mind, game) = (mind_with_book(), game("4455667"));
    let answers = ask(&mut mind, &Question::Mistakes(game.clone()));
    let [
        Answer::Mistake(deciding),
        review @ ..,
        Answer::Mistake(earlier),
        Answer::Done,
    ] = &answers[..]
    else {
        panic!("mistakes were answered with {answers:?}");
    };
    assert_eq!((deciding.index, earlier.index), (3, 2));
    let plain = ask(&mut mind, &Question::Review(game));
    assert_eq!(review, &plain[..plain.len() - 1]);
}

#[test]
fn the_referee_finds_no_false_reason_in_seeded_games() {
    let (mut mind, mut referee, mut checked) = (mind_with_book(), referee(), 0);
    for seed in 0..12 {
        let game = play(
            &mut mind,
            Game::new(),
            [Level::ALL[seed % 4], Level::ALL[seed / 4]],
            seed as u64,
        );
        let mistakes = mistakes(&mut mind, &game);
        referee.check_mistakes(&game, &mistakes);
        checked += mistakes.len();
    }
    assert!(checked > 30, "{checked}");
}

#[test]
#[should_panic(expected = "zugzwang")]
fn the_referee_refuses_a_reason_of_the_wrong_theme() {
    let mut reason = last_mistake(&mut mind_with_book(), "4455").reason;
    reason.theme = Theme::Zugzwang;
    referee().check_reason(&game("445"), &reason);
}

#[test]
fn a_hint_shows_how_it_wins_or_what_it_stops() {
    let mut mind = mind_with_book();
    for (moves, column, expected) in [
        ("121212", 1, "Win Red a4"),
        ("41414", 4, "Block Red d4"),
        ("4455", 3, "DoubleThreat Red b1 f1"),
        ("445", 3, "DoubleThreat Red b1 f1"),
    ] {
        let (hint, reason) = hint(&mut mind, &game(moves));
        assert_eq!(
            (hint.best.column().unwrap().number(), &*gist(&reason)),
            (column, expected)
        );
    }
    let mut referee = referee();
    for game in late_games(100) {
        let (hint, reason) = hint(&mut mind, &game);
        referee.check_hint(&game, hint, &reason);
    }
}

#[test]
fn there_is_no_hint_after_the_end_and_no_verdict_before_a_move() {
    for question in [
        Question::Hint(game("1212121")),
        Question::Judge(Game::new()),
    ] {
        assert_eq!(ask(&mut mind(), &question), [Answer::Done]);
    }
}

#[test]
fn the_threats_are_the_empty_cells_that_make_four() {
    let odd = Threat::all(game("44553").position());
    assert!(odd.len() == 2 && odd.iter().all(|threat| threat.is_odd()));
    assert!(!Threat::all(game("41414").position())[0].is_odd());
    for position in late_games(100).map(|game| game.position()) {
        let all = Player::ALL.map(|player| {
            Rules::CLASSIC
                .cells()
                .map(move |cell| Threat { player, cell })
        });
        let mut expected: Vec<_> = all.into_iter().flatten().collect();
        expected.retain(|it| !threes(position, it.player, it.cell).is_empty());
        assert_eq!(Threat::all(position), expected);
    }
}

#[test]
fn a_trap_is_named_only_if_the_loser_had_no_way_out() {
    let trap = |moves| Reason::of_trap(&game(moves)).as_ref().map(gist);
    assert_eq!(trap("4455376").unwrap(), "DoubleThreat Red b1 f1");
    assert_eq!(
        trap("447313567455572616").unwrap(),
        "StackedThreats Yellow f4 f3"
    );
    assert_eq!((trap("1122334"), trap("44553")), (None, None));
}
