//! These tests check other sizes and PopOut against a plain referee's games and published counts.

use std::collections::HashSet;

use c4_engine::{Book, Draw, Game, Move, Played, Position, Reader, Rules, Status};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn cases() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("cases/variants.tsv").lines().skip(1);
    lines.map(|line| line.split('\t').collect())
}

#[test]
fn recorded_games_have_their_status_rows_and_legal_moves() {
    assert_eq!(cases().count(), 99);
    for case in cases() {
        let game = game(case[0]);
        let legal: Vec<_> = game.legal_moves().map(|next| next.to_string()).collect();
        let rows = game.position().to_string().replace('\n', "/");
        let seen = [
            game.to_string(),
            game.status().to_string(),
            rows,
            legal.join(" "),
        ];
        assert_eq!(seen, case[..4]);
        assert_eq!(
            game.draw() == Some(Draw::Repetition),
            case[4] == "third repetition"
        );
        assert_eq!(Game::read(case[0]).as_ref(), Ok(&game));
    }
}

#[test]
fn the_discs_follow_the_board_and_a_move_can_be_taken_back() {
    for case in cases() {
        let whole = game(case[0]);
        let mut game = Game::with_rules(whole.rules());
        for next in whole.moves() {
            let before = game.clone();
            let played = game.play(next).unwrap().played;
            assert_eq!(game.discs().len(), game.position().disc_count());
            for disc in game.discs() {
                assert_eq!(game.position().disc_at(disc.cell), Some(disc.player));
                let dropped = Move::from(game.history()[usize::from(disc.ply)]);
                assert_eq!(dropped, Move::Drop(disc.cell.column));
            }
            let after = (next != Move::Draw).then(|| game.position());
            assert_eq!(before.position().after(next), after);
            let mut undone = game.clone();
            assert_eq!((undone.take_back(), undone), (Some(played), before));
        }
        let ends: HashSet<_> = game.winning_lines().flatten().collect();
        assert_eq!(ends.is_empty(), game.position().winner().is_none());
        assert!(ends.is_subset(&game.position().winning_cells().collect()));
    }
}

#[test]
fn small_boards_have_as_many_positions_as_tromp_counted() {
    for (width, height, expected) in [(4, 4, 161_029), (4, 5, 1_706_255), (5, 4, 3_945_711)] {
        let rules = Rules::sized(width, height).unwrap();
        let (mut level, mut count) = (HashSet::from([Position::empty(rules)]), 0);
        while !level.is_empty() {
            count += level.len();
            let children =
                |it: Position| rules.columns().filter_map(move |column| it.after(column));
            level = level.into_iter().flat_map(children).collect();
        }
        assert_eq!(count, expected, "{rules}");
    }
}

#[test]
fn a_game_of_popout_is_drawn_at_the_limit_of_its_length() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = game("9x9-popout:");
    while game.moves().len() < Game::MOST_MOVES {
        let mut next = game.clone();
        let legal: Vec<_> = game.legal_moves().collect();
        next.play(rng.choice(legal).unwrap()).unwrap();
        match next.status() {
            Status::Turn(_) => game = next,
            _ if next.draw() == Some(Draw::TooLong) => game = next,
            _ => _ = game.take_back(),
        }
    }
    assert_eq!(game.status(), Status::Draw);
    assert!(matches!(game.history()[0], Played::Drop(_)));
}

#[test]
fn rules_are_read_as_people_write_them() {
    for (text, expected) in [
        ("8X7: 4 4 8", "8x7:448"),
        ("8 × 7：448", "8x7:448"),
        ("８ｘ７：４４８", "8x7:448"),
        ("Moves: 8x7:448", "8x7:448"),
        ("7x6:4453", "4453"),
        ("6x5", "6x5:"),
        ("6x5: 0", "6x5:"),
        ("6x5:3 0", "6x5:3"),
        ("6x5: 3 4", "6x5:34"),
        ("9x5:5599 -20", "9x5:5599"),
        ("9x9: i1 i2 h1", "9x9:998"),
        ("PopOut: 4, 4, P4", "popout:44p4"),
        ("Pop Out: 1. d1 d2 2. pd1", "popout:44p4"),
        ("popout 6x5:44 3", "6x5-popout:443"),
        ("\"7x6-popout:44p4\".", "popout:44p4"),
        ("(https://tea.example/?moves=6x5:).", "6x5:"),
        ("https://tea.example/?moves=6x5，来玩吧", "6x5:"),
        (
            "https://tea.example/?moves=popout%3A44p4，来玩吧",
            "popout:44p4",
        ),
        ("https://tea.example/?moves=popout:4，4，p4", "popout:44p4"),
        (
            "?moves=4x4-popout:4324321214233411=",
            "4x4-popout:4324321214233411=",
        ),
        ("3,-,Ana,Tom,,red,7,9x7:9 9 8 8 7 7 6", "9x7:9988776"),
    ] {
        assert_eq!(Game::read(text), Ok(game(expected)), "{text}");
    }
    assert_eq!(Game::read_from_zero("9x5:0 8 4"), Ok(game("9x5:195")));
}

#[test]
fn a_line_of_a_test_set_is_read_without_its_score() {
    let reader = Reader {
        expects_score: true,
        ..Reader::default()
    };
    for (line, moves) in [
        ("9x5:5599 3", "9x5:5599"),
        ("9x5:5 3", "9x5:5"),
        ("9x5: 3", "9x5:"),
    ] {
        assert_eq!(reader.read(line).unwrap().game, game(moves));
    }
}

#[test]
fn impossible_rules_and_moves_are_refused_with_their_cause() {
    let no_board = "There is no board of that size. Please choose from 4x4 to 9x9.";
    for (text, cause) in [
        ("3x6:1", no_board),
        ("10x7-popout:", no_board),
        (
            "6x5:7",
            "Move 1: There is no column 7. Please choose 1 to 6.",
        ),
        (
            "4x4:11111",
            "Move 5: Column 1 is full. Please choose another.",
        ),
        ("8x7:4z", "Move 2: 'z' is not a column. Please use 1 to 8."),
        ("44p4", "Move 3: Only PopOut has that move."),
        (
            "popout:4p4",
            "Move 2: You have no disc at the bottom of column 4.",
        ),
        (
            "popout:44p",
            "Move 3: 'p' is not a column. Please use 1 to 7.",
        ),
        (
            "popout:44=",
            "Move 3: The draw can be taken only when the board is full.",
        ),
    ] {
        assert_eq!(Game::read(text).unwrap_err().to_string(), cause);
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), cause);
    }
    for text in ["8x7-pop:44", "five-in-a-row:44"] {
        assert_eq!(Game::read(text), Err(c4_engine::ReadError::UnknownLabel));
    }
}

#[test]
fn the_fair_starts_are_the_58_draws_among_the_238_positions_of_three_discs() {
    let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
    let games = (111..=777).filter_map(|moves| moves.to_string().parse::<Game>().ok());
    let mut seen = HashSet::new();
    let distinct = games.filter(|game| seen.insert(game.position()));
    let is_drawn = |game: &Game| book.get(game.position()).unwrap().value() == 0;
    let drawn: Vec<_> = distinct.filter(is_drawn).map(|it| it.to_string()).collect();
    assert_eq!((seen.len(), drawn.len()), (238, 58));
    assert_eq!(
        Vec::from_iter(Game::fair_starts().map(|it| it.to_string())),
        drawn
    );
}
