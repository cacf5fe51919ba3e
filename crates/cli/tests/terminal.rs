//! These tests run `c4 play` and `c4 show` as processes.

use assert_cmd::{Command, assert::Assert};

fn c4(args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_c4"));
    command.args(args).write_stdin(input).assert()
}

fn play(input: impl Into<Vec<u8>>) -> String {
    let run = c4(&["play"], input).success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn show_prints_the_board_and_then_the_status() {
    let shown = "..R....\n..R....\n..R....\n..RY...\n..YY...\n..RY...\nRed wins!\n";
    c4(&["show", "333434343"], "").success().stdout(shown);
    c4(&["show", "3,3-3", "434", "3 4 3"], "").stdout(shown);
}

#[test]
fn show_prints_the_empty_board() {
    for moves in ["", "-"] {
        let shown = ".......\n".repeat(6) + "Red's turn\n";
        c4(&["show", moves], "").success().stdout(shown);
    }
}

#[test]
fn show_names_the_place_of_a_refused_move() {
    c4(&["show", "3333333"], "")
        .code(2)
        .stdout("")
        .stderr("Move 7: Column 3 is full. Please choose another.\n");
}

#[test]
fn show_reads_links_records_and_its_own_diagram() {
    let shown = ".......\n".repeat(4) + "...Y...\n..YRR..\nRed's turn\n";
    for text in [
        "See https://example.org/?pos=4453.",
        "1. d1 d2 2. e1 c1",
        &shown,
    ] {
        c4(&["show", text], "").success().stdout(shown.clone());
    }
    c4(&["show", &shown.replacen('.', "R", 1)], "")
        .code(2)
        .stderr("The disc on a6 floats: the cell under it is empty.\n");
}

#[test]
fn a_list_with_a_zero_is_told_of_the_flag_that_reads_it() {
    c4(&["show", "[0, 6]"], "").code(2).stderr(
        "These moves seem to count columns from 0. Here they are 1 to 7. \
         Add --from-zero to read them.\n",
    );
    let shown = ".......\n".repeat(5) + "R.....Y\nRed's turn\n";
    c4(&["show", "--from-zero", "[0, 6]"], "").stdout(shown);
}

#[test]
fn two_people_play_to_a_win() {
    let screen = play("\u{feff}1\r\n1\r\n2\n 2 \n3\n3\n4");
    assert!(screen.contains("Red's turn: Successful move for red player in column 1\n"));
    assert!(screen.contains("Yellow's turn: Successful move for yellow player in column 3\n"));
    assert!(screen.contains("Player red wins!\n"));
    assert!(screen.ends_with("YYY....\nRRRR...\n\nRed wins!\nMoves: 1122334\n"));
}

#[test]
fn a_full_board_is_a_draw() {
    let moves = "321431145545262543616772774732621667533514";
    let screen = play(moves.chars().flat_map(|c| [c, '\n']).collect::<String>());
    assert!(screen.ends_with(&format!("Draw\nMoves: {moves}\n")));
    assert!(!screen.contains("wins"));
}

#[test]
fn a_refused_move_does_not_cost_the_turn() {
    let mut input = b"3\n3\n3\n3\n3\n3\n3\n9\nfour\n\xff\n".to_vec();
    input.extend("4".repeat(100_000).bytes());
    input.extend(b"\n2\nq\n5\n");
    let screen = play(input);
    assert!(screen.contains("Red's turn: Column 3 is full. Please choose another.\n"));
    assert!(screen.contains("Red's turn: There is no column 9."));
    assert_eq!(screen.matches("Red's turn: Type a column").count(), 3);
    assert!(screen.ends_with("Moves: 3333332\n"));
}

#[test]
fn show_never_plays_a_score() {
    let shown = ".......\n".repeat(4) + "...Y...\n..YRR..\nRed's turn\n";
    for flags in [&["solve"][..], &["solve", "--columns"]] {
        let answer = c4(flags, "4453").success().get_output().stdout.clone();
        c4(&["show", str::from_utf8(&answer).unwrap()], "").stdout(shown.clone());
    }
    c4(&["show", "5554224333234511764415115 4"], "")
        .code(2)
        .stderr(
            "The number after the moves could be a move or a score. \
         Join it to the moves, or leave it out.\n",
        );
}

#[test]
fn show_takes_other_rules_and_refuses_impossible_ones() {
    let shown = ".....\n.....\n.....\n...Y.\nYellow's turn\n";
    c4(&["show", "5x4-popout:44p4"], "").success().stdout(shown);
    for (game, cause) in [
        (
            "10x6:1",
            "There is no board of that size. Please choose from 4x4 to 9x9.\n",
        ),
        (
            "5x4:6",
            "Move 1: There is no column 6. Please choose 1 to 5.\n",
        ),
        (
            "popout:4p4",
            "Move 2: You have no disc at the bottom of column 4.\n",
        ),
        ("8x7:44p4", "Move 3: Only PopOut has that move.\n"),
    ] {
        c4(&["show", game], "").code(2).stderr(cause);
    }
}

#[test]
fn two_people_play_popout_on_another_board() {
    let input = "1\np1\n=\n5\np\n2\nP 1\n";
    let run = c4(&["play", "--game", "4x4-popout"], input).success();
    let screen = str::from_utf8(&run.get_output().stdout).unwrap();
    for said in [
        "\n1234\n....\n",
        "Yellow's turn: You have no disc at the bottom of column 1.\n",
        "Yellow's turn: The draw can be taken only when the board is full.\n",
        "Yellow's turn: There is no column 5. Please choose 1 to 4.\n",
        "Yellow's turn: Type a column, 1 to 4, p and a column to pop,",
        "Red's turn: Successful pop for red player in column 1\n",
        "Moves: 4x4-popout:12p1\n",
    ] {
        assert!(screen.contains(said), "{screen}");
    }
    c4(&["play", "--game", "3x3"], "").code(2).stdout("");
    assert!(play("p1\n").contains("Only PopOut has that move."));
}

#[test]
fn a_plan_is_six_rows_and_a_sentence_and_no_plan_exits_with_1() {
    let found = c4(&["plan", "444444355535123"], "").success();
    let text = String::from_utf8_lossy(&found.get_output().stdout).into_owned();
    let lines = Vec::from_iter(text.lines());
    let discs = lines[..6]
        .join("/")
        .replace(|sign: char| sign.is_ascii_digit(), ".");
    assert_eq!(discs, "...Y.../...R.../...YY../..RRY../..RYR../RYRRY..");
    assert!(lines[6].starts_with("Red cannot fail: win if you can, block if you must"));
    c4(&["plan", "3"], "")
        .code(1)
        .stdout("There is no plan, because neither side can force a win.\n");
    c4(&["plan", "8x7:4"], "")
        .code(2)
        .stderr("Only the classic game has plans.\n");
}
