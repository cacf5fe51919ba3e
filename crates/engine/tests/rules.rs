//! These tests check the rules against recorded games, and against a simple referee without
//! bitboards.

use std::collections::{BTreeSet, HashSet};

use c4_engine::{Column, Game, Player, Refusal, Rules, Status};

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn lit(game: &Game) -> BTreeSet<(usize, usize)> {
    let cells = game.position().winning_cells();
    cells
        .map(|c| (5 - c.row.level(), c.column.index()))
        .collect()
}

fn recorded_games() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("cases/rules.tsv").lines().skip(1);
    lines.map(|line| line.split('\t').collect())
}

fn all_lines() -> Vec<[(usize, usize); 4]> {
    let mut lines = Vec::new();
    for (row, column) in (0..6).flat_map(|row| (0..7).map(move |column| (row, column))) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let line = [0, 1, 2, 3].map(|step: i32| (row + down * step, column + right * step));
            if line.iter().all(|(r, c)| *r < 6 && (0..7).contains(c)) {
                lines.push(line.map(|(r, c)| (r as usize, c as usize)));
            }
        }
    }
    lines
}

#[test]
fn recorded_games_have_their_status_and_winning_cells() {
    for case in recorded_games() {
        let game = game(case[0]);
        let cells: Vec<_> = lit(&game)
            .iter()
            .map(|(row, column)| format!("r{}c{}", row + 1, column + 1))
            .collect();
        assert_eq!(game.status().to_string(), case[1], "{case:?}");
        assert_eq!(cells.join(" "), case[2].trim_matches('-'), "{case:?}");
    }
}

#[test]
fn each_of_the_69_lines_wins_for_each_colour() {
    let wins: HashSet<_> = recorded_games()
        .map(|case| game(case[0]))
        .map(|game| (game.position().winner(), lit(&game)))
        .collect();
    assert_eq!(all_lines().len(), 69);
    for line in all_lines() {
        for player in Player::ALL {
            assert!(wins.contains(&(Some(player), line.into())), "{line:?}");
        }
    }
}

#[test]
fn random_games_agree_with_a_plain_array_referee() {
    let lines = all_lines();
    let mut rng = fastrand::Rng::with_seed(4);
    let mut draws = 0;
    for _ in 0..3000 {
        let mut game = Game::new();
        let mut board = [[None; 7]; 6];
        let mut mover = Player::Red;
        while !game.status().is_over() {
            let column = Column::ALL[rng.usize(..7)];
            let before = game.clone();
            let answer = game.play(column);
            let after = answer.is_ok().then(|| game.position());
            assert_eq!(before.position().after(column), after, "{game}");
            let Some(row) = (0..6).rfind(|&row| board[row][column.index()].is_none()) else {
                assert_eq!(answer, Err(Refusal::ColumnFull(column)));
                assert_eq!(game, before);
                continue;
            };
            board[row][column.index()] = Some(mover);
            let won: BTreeSet<_> = lines
                .iter()
                .filter(|line| line.iter().all(|&(r, c)| board[r][c] == Some(mover)))
                .flatten()
                .copied()
                .collect();
            let status = if !won.is_empty() {
                Status::Won(mover)
            } else if board[0].iter().all(Option::is_some) {
                draws += 1;
                Status::Draw
            } else {
                Status::Turn(mover.opponent())
            };
            assert_eq!(answer.map(|accepted| accepted.status), Ok(status), "{game}");
            let landed = answer.unwrap().played.cell().unwrap();
            assert_eq!(game.rules().row_number(landed.row), row + 1);
            assert_eq!(lit(&game), won, "{game}");
            let discs = game
                .rules()
                .cells()
                .map(|cell| game.position().disc_at(cell));
            assert!(discs.eq(board.into_iter().flatten()), "{game}");
            let mut undone = game.clone();
            undone.take_back();
            assert_eq!(undone, before);
            mover = mover.opponent();
        }
        assert_eq!(Column::ALL.map(|c| game.position().after(c)), [None; 7]);
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    assert!(draws > 0);
}

#[test]
fn answers_use_the_words_of_the_specification() {
    let answer = |moves, player, number| {
        let mut game = game(moves);
        match Column::from_number(number).and_then(|column| game.drop_disc(player, column)) {
            Ok(accepted) => accepted.to_string(),
            Err(refusal) => {
                assert_eq!(game.to_string(), moves);
                refusal.to_string()
            }
        }
    };
    for (moves, player, number, words) in [
        (
            "",
            Player::Red,
            3,
            "Successful move for red player in column 3",
        ),
        ("112233", Player::Red, 4, "Player red wins!"),
        ("1212123", Player::Yellow, 2, "Player yellow wins!"),
        (
            "333333",
            Player::Red,
            3,
            "Column 3 is full. Please choose another.",
        ),
        ("", Player::Yellow, 3, "It's not your turn!"),
        ("1122334", Player::Yellow, 5, "The game is over."),
        (
            "",
            Player::Red,
            0,
            "There is no column 0. Please choose 1 to 7.",
        ),
        (
            "",
            Player::Red,
            8,
            "There is no column 8. Please choose 1 to 7.",
        ),
    ] {
        assert_eq!(answer(moves, player, number), words);
    }
}

#[test]
fn the_board_prints_top_row_first() {
    let board = "..R....\n..R....\n..R....\n..RY...\n..YY...\n..RY...";
    assert_eq!(game("333434343").position().to_string(), board);
}

#[test]
fn separators_read_like_a_clean_string() {
    for moves in [
        "4 4 5 3",
        "4,4, 5,3",
        "44-53",
        "\u{feff}4–4—53\r\n",
        "４、４、５　３",
    ] {
        assert_eq!(game(moves), game("4453"), "{moves}");
    }
    assert_eq!(game("-"), Game::new());
}

#[test]
fn an_impossible_string_names_the_move() {
    for (moves, words) in [
        (
            "33 33 33 3",
            "Move 7: Column 3 is full. Please choose another.",
        ),
        ("11223345", "Move 8: The game is over."),
        ("48", "Move 2: There is no column 8. Please choose 1 to 7."),
        ("4x", "Move 2: 'x' is not a column. Please use 1 to 7."),
        (
            "\u{1b}",
            "Move 1: '\\u{1b}' is not a column. Please use 1 to 7.",
        ),
    ] {
        assert_eq!(moves.parse::<Game>().unwrap_err().to_string(), words);
    }
}

#[test]
fn a_cell_has_no_neighbour_past_an_edge() {
    let rules = Rules::CLASSIC;
    let corner = rules.cells().next().unwrap();
    assert_eq!(rules.offset(corner, -1, 0), None);
    assert_eq!(rules.offset(corner, 0, 7), None);
    assert_eq!(rules.offset(corner, 5, 6), rules.cells().last());
}

#[test]
fn a_winning_line_is_given_by_its_two_ends() {
    for (moves, expected) in [
        ("", &[][..]),
        ("121212", &[]),
        ("1212121", &["a4 a1"]),
        ("112244553", &["a1 e1"]),
        ("12233434464", &["d4 a1"]),
        ("76655454424", &["d4 g1"]),
    ] {
        let game: Game = moves.parse().unwrap();
        let lines: Vec<_> = game
            .winning_lines()
            .map(|[from, to]| format!("{from} {to}"))
            .collect();
        assert_eq!(lines, expected, "{moves}");
    }
}

#[test]
fn the_first_moves_of_a_game_are_a_game() {
    let game: Game = "1212121".parse().unwrap();
    for (count, moves) in [(0, ""), (3, "121"), (7, "1212121"), (99, "1212121")] {
        assert_eq!(game.first_moves(count), moves.parse().unwrap());
    }
}

#[test]
fn a_game_is_its_rules_and_its_moves() {
    let game: Game = "4453".parse().unwrap();
    let mut again = Game::new();
    for next in game.moves() {
        assert!(game.continues(&again) && !again.continues(&game));
        again.play(next).unwrap();
    }
    assert_eq!((again.rules(), again), (Rules::CLASSIC, game));
}
