//! These tests read games in the forms that people paste.

use c4_engine::{Book, Column, Game, Player, Position, ReadError, Reader};
use fastrand::Rng;

struct Case {
    typed: String,
    game: Game,
    is_diagram: bool,
}

fn cases() -> Vec<Case> {
    let lines = include_str!("cases/notation.jsonl").lines();
    let case = |line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name| case[name].as_str().unwrap();
        Case {
            typed: field("typed").into(),
            game: field("moves").parse().unwrap(),
            is_diagram: field("form").contains("diagram"),
        }
    };
    lines.map(case).collect()
}

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

fn cause(text: &str) -> String {
    Game::read(text).unwrap_err().to_string()
}

/// Returns a diagram with `rows` at the bottom, and empty rows above them.
fn diagram(rows: &[&str]) -> String {
    ".......\n".repeat(6 - rows.len()) + &rows.join("\n")
}

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new();
    for _ in 0..rng.usize(1..80) {
        _ = game.play(Column::ALL[rng.usize(..7)]);
    }
    game
}

#[test]
fn every_case_reads_whatever_its_letter_case_spacing_and_line_ends() {
    let cases = cases();
    assert_eq!(cases.len(), 30);
    for Case {
        typed,
        game,
        is_diagram,
    } in cases
    {
        for text in [
            typed.to_uppercase(),
            typed.to_lowercase(),
            typed.replace('\n', "\r\n") + "\r\n",
            typed.replace('\n', "\r"),
            typed.replace('\n', " "),
            typed.replace('\n', "  \n\n\t"),
            typed.replace(' ', "\u{a0}"),
            typed.replace(' ', " \t "),
            typed.replace(' ', "\n"),
            typed
                .replace(". ", ".")
                .replace(") ", ")")
                .replace(", ", ","),
            typed.replace('⚪', "⚪\u{fe0f} ").replace("...", "…"),
            format!("\u{feff}  {typed}\n\n"),
            format!("```\n{typed}\n```"),
            typed,
        ] {
            let read = Game::read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(read.position(), game.position(), "{text}");
            assert!(is_diagram || read == game, "{text}");
        }
    }
}

#[test]
fn links_lists_and_records_read_as_they_are_written() {
    for text in [
        "“44-53”",
        "４４５３。",
        "Moves: 4453",
        r#"["d", "d", "e", "c"]"#,
        "4;4;5;3",
        "ddec",
        "d1d2e1c1",
        "1. 4 4 2. 5 3.",
        "1. 4 4 2. 5 3 3.",
        "1: d 2: d 3: e 4: c",
        "(1. d1, d2; 2. e1, c1)",
        "?moves=4453",
        "?m%6Fves=%5B4,4,5,3%5D",
        "example.org/?a=1&moves=4%2C4+5%203&b=2#c",
        "example.org/?a=1&amp;pos=4453",
        "example.org/#pos=4453",
        "example.org/?pos=1&moves=4453",
        "Your turn? <https://example.org/?moves=4453>. See you at 7!",
        "[Look](https://example.org/?moves=4453)here",
    ] {
        assert_eq!(Game::read(text), Ok("4453".parse().unwrap()), "{text}");
    }
    assert_eq!(Game::read("https://example.org/?moves="), Ok(Game::new()));
    assert_eq!(Game::read("1.").unwrap().to_string(), "1");
}

#[test]
fn diagrams_read_with_their_frames_and_labels() {
    let plain = diagram(&["...Y...", "..YRR.."]);
    let numbered = plain.lines().zip((1..=6).rev());
    let numbered = numbered.map(|(row, number)| format!("{number} │{row}│\n"));
    for text in [
        format!("Red to play, I think:\n1234567\n{plain}\nabcdefg"),
        format!("+-------+\n{plain}\n+-------+"),
        format!("{}\n---------", plain.replace('.', "-")),
        format!("{plain}\nSent from https://example.org"),
        plain.replace('\n', "/"),
        plain
            .replace('.', "0 ")
            .replace('R', "1 ")
            .replace('Y', "2 "),
        numbered.collect(),
    ] {
        assert_eq!(
            Game::read(&text).map(|it| it.position()),
            Ok(position("4453")),
            "{text}"
        );
    }
    assert_eq!(
        Game::read(&format!("1234567\n{}", diagram(&[]))),
        Ok(Game::new())
    );
    let noughts_first = Game::read(&diagram(&["..OXO.."])).unwrap();
    assert_eq!(noughts_first.position(), position("345"));
}

#[test]
fn a_bad_text_names_its_cause() {
    for (text, expected) in [
        (" .\n", "There is nothing to read."),
        (&" ".repeat(1_000_001), "It is larger than 1 MB."),
        ("https://example.org/4453", "That link has no game in it."),
        ("?room=ABCD", "That link has no game in it."),
        ("?moves=1111111", "Move 7: Column 1 is full."),
        ("4<b>", "Move 2: '<' is not a column."),
        ("44d", "Move 3: 'd' is not a column."),
        ("d d h", "Move 3: 'h' is not a column."),
        ("4-4-4-4-4-4-4-4-4-4-4-4-4-4-4", "Move 7: Column 4 is full."),
        ("[3, 3, 0]", "These moves seem to count columns from 0."),
        ("[7, 3, 0]", "Move 3: There is no column 0."),
        ("d1 d3", "Move 2: That disc lands on d2."),
        (
            "1. 4 4 3. 5 5",
            "The record's numbers are out of order: 2 should",
        ),
    ] {
        assert!(cause(text).starts_with(expected), "{}", cause(text));
    }
}

#[test]
fn columns_can_be_counted_from_zero() {
    assert_eq!(
        Game::read_from_zero("[3, 0, 6]").unwrap().to_string(),
        "417"
    );
    assert_eq!(Game::read_from_zero("d1 a1").unwrap().to_string(), "41");
    assert_eq!(
        Game::read_from_zero("37"),
        Err(ReadError::PastLastColumn { place: 2, width: 7 })
    );
}

#[test]
fn an_impossible_diagram_names_its_cause() {
    for (rows, expected) in [
        (&["...Y...", "..R...."][..], "The disc on d2 floats"),
        (&["RR.RY.."], "Red has 3 and Yellow has 1."),
        (&["...Y..."], "Red has 0 and Yellow has 1."),
        (
            &["R.....R", "RY..Y.R", "RY..Y.R", "RYY.Y.R"],
            "No order of moves",
        ),
        (
            &["YYY....", "RRRR..Y"],
            "Red has four in a line, but play went on.",
        ),
        (
            &["YYYY...", "RRRR..R"],
            "Yellow has four in a line, but play went on.",
        ),
        (&["...R...", "...Y..."], "No order of moves"),
        (&["..RZ..."], "'Z' in the diagram is not a disc."),
        (&["..RY.."], "A diagram needs 6 rows of 7 cells."),
        (
            &["..RY....", "..RY.."],
            "A diagram needs 6 rows of 7 cells.",
        ),
    ] {
        let cause = cause(&diagram(rows));
        assert!(cause.starts_with(expected), "{rows:?}: {cause}");
    }
    for row in ["..RY...\n", "..RY... "] {
        assert_eq!(Game::read(&row.repeat(7)), Err(ReadError::DiagramSize));
    }
}

#[test]
fn any_game_reads_back_from_its_diagram_and_its_record() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let game = random_game(&mut rng);
        let drawn = format!("{}\n{}", game.position(), game.status());
        assert_eq!(Game::read(&drawn).unwrap().position(), game.position());
        let numbered = game.discs().iter().zip(1..);
        let record = numbered.map(|(disc, number)| format!("{number}. {} ", disc.cell));
        assert_eq!(Game::read(&record.collect::<String>()), Ok(game));
    }
}

#[test]
fn a_board_of_shuffled_discs_is_read_truly_or_refused() {
    let (mut rng, mut read, mut refused) = (Rng::with_seed(2), 0, 0);
    for _ in 0..300 {
        let mut discs = Player::ALL.repeat(21);
        discs.truncate(rng.usize(1..=6) * 7);
        rng.shuffle(&mut discs);
        let cells = std::iter::repeat_n(None, 42 - discs.len());
        let cells: Vec<_> = cells.chain(discs.into_iter().map(Some)).collect();
        let sign = |cell: &Option<Player>| cell.map_or(".", |it| &it.lowercase()[..1]);
        match Game::read(&cells.iter().map(sign).collect::<String>()) {
            Ok(game) => {
                assert!(
                    game.rules()
                        .cells()
                        .map(|it| game.position().disc_at(it))
                        .eq(cells)
                );
                read += 1;
            }
            Err(ReadError::PlayedOn(_) | ReadError::NoOrder) => refused += 1,
            Err(other) => panic!("{other}"),
        }
    }
    assert!(read > 50 && refused > 50, "{read} and {refused}");
}

#[test]
fn damaged_text_is_refused_or_gives_a_game_that_reads_back() {
    let (mut rng, cases) = (Rng::with_seed(3), cases());
    let noise: Vec<_> = "012789agRyXo.):|-/?=&%#[ \n\ré４…🔴\u{fe0f}\0"
        .chars()
        .collect();
    for case in cases.iter().cycle().take(20_000) {
        let mut signs: Vec<_> = case.typed.chars().collect();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..signs.len());
            signs.splice(
                at..at + rng.usize(..2),
                rng.choice(&noise).copied().filter(|_| rng.bool()),
            );
        }
        let text = String::from_iter(signs);
        for game in [Game::read(&text), Game::read_from_zero(&text)]
            .into_iter()
            .flatten()
        {
            assert_eq!(Game::read(&format!("?moves={game}")), Ok(game), "{text}");
        }
    }
}

#[test]
fn a_board_in_another_form_is_read_or_refused_with_its_true_cause() {
    let lines = include_str!("cases/boards.jsonl").lines();
    assert_eq!(lines.clone().count(), 11);
    for line in lines {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let [form, typed, moves] = ["form", "typed", "moves"].map(|it| case[it].as_str().unwrap());
        let expected = match form {
            "array under column numbers" | "a line of our own export" => Ok(position(moves)),
            "red and blue emoji" => Err(ReadError::NotADisc('🔵')),
            "filled and hollow circles" => Err(ReadError::NotADisc('○')),
            "diagram in remark lines" => Err(ReadError::NotADisc('#')),
            "yellow started" => Err(ReadError::DiscCount { red: 3, yellow: 4 }),
            _ => Err(ReadError::UnknownBoard),
        };
        assert_eq!(
            Game::read(typed).map(|it| it.position()),
            expected,
            "{form}"
        );
    }
    let columns = "[1,0,0,0,0,0],".to_owned() + &"[0,0,0,0,0,0],".repeat(6);
    assert_eq!(Game::read(&columns), Err(ReadError::UnknownBoard));
}

#[test]
fn a_line_of_either_export_is_its_game() {
    for text in [
        "2026-12-24 18:30:00 | Ana | [level 4] | 1-0 | 1122334",
        "- |  | ?moves=7 | 1-0 | 1122334\r\n",
        "2,2026-12-24T18:30:00,Ana,[level 4],,red,7,1 1 2 2 3 3 4",
        "2,2026-12-24T18:30:00,\"Ana, \"\"red\"\" | 7\",,,red,7,1 1 2 2 3 3 4",
        "\"2\";\"24/12/2026 18:30\";\"\";\"Tom\";\"red\";\"7\";\"1 1 2 2 3 3 4\"",
        "2,2026-12-24T18:30:00,Ana,Tom,,red,7,1 1 2 2 3 3 4,,",
        "version,ended,red,yellow,notes,result,discs,moves\n2,,,,,red,7,1 1 2 2 3 3 4\n",
    ] {
        assert_eq!(Game::read(text), Ok("1122334".parse().unwrap()), "{text}");
    }
    assert_eq!(Game::read("2,,,,yellow,2,1 2"), Ok("12".parse().unwrap()));
    assert!(
        Game::read("2,,,,,red,7,1 1 2 2").is_err(),
        "it is cut short"
    );
}

#[test]
fn no_game_is_picked_from_several() {
    for text in [
        "2,,,,red,2,4 4\n2,,,,red,2,4 5",
        "a.example/?moves=44 or a.example/?moves=45",
    ] {
        assert_eq!(Game::read(text), Err(ReadError::SeveralGames), "{text}");
    }
    let twice = "[https://a.example/?moves=44](https://a.example/?moves=44)";
    assert_eq!(Game::read(twice), Ok("44".parse().unwrap()));
}

#[test]
fn a_score_after_the_moves_is_never_played() {
    for text in [
        "4453 -2",
        "4453\t−2\n",
        "4453,-2",
        "4453 0",
        "4453 18",
        "Moves: 4453 +2",
        "4 4 5 3 -2",
        "44-53 -2",
        "4453 -5 -5 -2 -3 -4 -2 -2",
    ] {
        assert_eq!(Game::read(text), Ok("4453".parse().unwrap()), "{text}");
    }
    for text in [
        "4453 2",
        "4453,2",
        "4453;2",
        "4453-2",
        "4453 12",
        "4 4 5 3 12",
        "4453 -2 1234 56",
        "1 2",
        "?moves=4453+2",
        "4453 -2\n4455 18",
    ] {
        assert_eq!(Game::read(text), Err(ReadError::MoveOrScore), "{text}");
    }
    for text in [
        "44 53",
        "44 5 3",
        "4 4 5 3",
        "4 453",
        "4,4-5 3",
        "- 4453",
        "4 -4 -5 -3",
    ] {
        assert_eq!(Game::read(text), Ok("4453".parse().unwrap()), "{text}");
    }
}

#[test]
fn no_true_score_of_an_opening_is_played() {
    let book = Book::from_bytes(Book::shipped_bytes()).unwrap();
    let test_set = Reader {
        expects_score: true,
        ..Reader::default()
    };
    let openings = (1..=777)
        .map(|number| number.to_string())
        .chain(["-".into()]);
    for (moves, game) in openings.filter_map(|it| Some((it.clone(), it.parse::<Game>().ok()?))) {
        let score = book.get(game.position()).unwrap().value();
        let columns = Column::ALL.map(|column| {
            let after = game.position().after(column).unwrap();
            (-book.get(after).unwrap()).value()
        });
        let joined = |scores: [i8; 7]| scores.map(|it| it.to_string()).join(" ");
        let tails = [
            score.to_string(),
            score.signum().to_string(),
            joined(columns),
            joined(columns.map(i8::signum)),
        ];
        for line in tails.map(|tail| format!("{moves} {tail}")) {
            assert_eq!(
                test_set.read(&line).map(|it| it.game),
                Ok(game.clone()),
                "{line}"
            );
            let pasted = Game::read(&line);
            assert!(
                pasted == Ok(game.clone()) || pasted == Err(ReadError::MoveOrScore),
                "{line}"
            );
        }
    }
}

#[test]
fn an_unknown_label_is_not_dropped() {
    for text in [
        "popten:4453",
        "Pop 10: 4453",
        "PopOut moves: 4453",
        "?moves=popten:4453",
    ] {
        assert_eq!(Game::read(text), Err(ReadError::UnknownLabel), "{text}");
    }
}

#[test]
fn only_a_diagram_has_an_invented_order() {
    let is_invented = |text: &str| Reader::default().read(text).unwrap().is_order_invented;
    assert!(is_invented(&diagram(&["...Y...", "..YRR.."])));
    assert!(!is_invented("4453") && !is_invented("?moves=4453"));
}

#[test]
fn a_score_that_is_followed_by_its_columns_scores_is_never_played() {
    for expects_score in [true, false] {
        let reader = Reader {
            expects_score,
            ..Reader::default()
        };
        for line in include_str!("cases/scores.txt").lines() {
            let game: Game = line.split(' ').next().unwrap().parse().unwrap();
            match reader.read(line) {
                Err(ReadError::MoveOrScore) if !expects_score => {}
                read => assert_eq!(read.map(|it| it.game), Ok(game), "{line}"),
            }
        }
    }
}

#[test]
fn moves_with_dashes_between_them_are_never_dropped_as_scores() {
    for text in ["4 -4 -5 -3 -2 -1 -6 -7", "4 -4 -5 -3 -2 -1 -6 -7 -1"] {
        assert_eq!(Game::read(text), Err(ReadError::MoveOrScore), "{text}");
    }
}
