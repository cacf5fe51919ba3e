//! Games as people bring them.

use c4_engine::{Cell, Column, Game, Player, Position, ReadError};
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

/// The lowest rows of a diagram, under empty ones.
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
        Err(ReadError::PastColumnSix { place: 2 })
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
                assert!(Cell::all().map(|it| game.position().disc_at(it)).eq(cells));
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
