//! These tests run `c4 move`, `c4 review`, `c4 play --level` and `c4 puzzles` as processes.

use std::collections::BTreeSet;

use assert_cmd::{Command, assert::Assert};
use c4_engine::Game;

fn c4(line: &str, input: &str) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_c4"));
    command.args(line.split(' ')).write_stdin(input).assert()
}

fn printed(line: &str, input: &str) -> String {
    String::from_utf8(c4(line, input).success().get_output().stdout.clone()).unwrap()
}

fn last_game(transcript: &str) -> Game {
    transcript
        .rsplit_once("Moves: ")
        .unwrap()
        .1
        .parse()
        .unwrap()
}

#[test]
fn move_prints_one_column() {
    assert_eq!(printed("move --level 3 --seed 1 445536", ""), "2\n");
    assert_eq!(printed("move --level 8", ""), "4\n");
}

#[test]
fn the_seed_decides_the_move() {
    let column = |seed| printed(&format!("move --level 1 --seed {seed} 44"), "");
    let columns: Vec<_> = (0..6).map(column).collect();
    assert_eq!(columns, (0..6).map(column).collect::<Vec<_>>());
    assert!(BTreeSet::from_iter(columns).len() > 1);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (line, cause) in [
        ("move --level 9 4", "Please choose 1 to 8."),
        ("move --level 3 1212121", "The game is over."),
        ("move 1111111", "Move 7: Column 1 is full."),
        ("review 44x", "Move 3: 'x' is not a column."),
        ("play --level 0", "Please choose 1 to 8."),
        ("play --computer red", "--level"),
        ("move popout:p4", "Move 1: You have no disc"),
        ("puzzles --each 0", "--each"),
    ] {
        let run = c4(line, "").code(2).stdout("");
        let error = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn the_computer_answers_each_move_and_no_refused_one() {
    let transcript = printed("play --level 3 --seed 1", "1\n9\nx\n7\nq\n");
    let moves = last_game(&transcript).to_string();
    assert_eq!((moves.len(), &moves[..1], &moves[2..3]), (4, "1", "7"));
}

#[test]
fn the_computer_can_take_red_or_both_seats() {
    let opening = printed("play --level 8 --computer red", "");
    assert_eq!(last_game(&opening).to_string(), "4");
    let whole = printed("play --level 4 --computer both", "");
    assert!(last_game(&whole).status().is_over());
}

#[test]
fn review_names_the_move_that_lost_and_a_better_line() {
    let review = printed("review 4455667", "");
    assert!(
        review.contains("   4  Yellow  5       Red wins in 2 (a mistake)\n"),
        "{review}"
    );
    assert!(review.contains("Yellow lost the game with move 4, in column 5.\n"));
    let line: Game = review.rsplit_once(": ").unwrap().1.parse().unwrap();
    assert!(line.to_string().starts_with("445") && line.status().is_over());
    assert!(printed("review 4141414", "").ends_with("Red never let the win slip.\n"));
}

#[test]
fn review_does_not_end_a_game_that_goes_on() {
    let review = printed("review 4453354655266", "");
    assert!(
        review.contains("Red allowed a forced win with move"),
        "{review}"
    );
    assert!(printed("review 41", "").ends_with("Red has not let the win slip so far.\n"));
}

#[test]
fn review_gives_each_mistake_its_reason() {
    for (moves, said) in [
        (
            "4141474",
            "   6  Yellow  7       Red wins in 1 (a mistake)\n",
        ),
        (
            "4141474",
            "Move 6, Yellow: column 7 loses sooner; column 4 holds out longer.\n",
        ),
        ("4141474", "Red's three is left unblocked on d4.\n"),
        (
            "4455667",
            "After column 5, by move 5 Red has a double threat, on b1 and f1.\n",
        ),
        ("4455667", "  Best play from there: 4455326\n"),
        (
            "41414",
            "Red has an even threat on d4.\nYellow's turn: column 4 is best.\n",
        ),
    ] {
        let review = printed(&format!("review {moves}"), "");
        assert!(review.contains(said), "{review}");
    }
}

#[test]
fn move_review_and_play_take_other_games() {
    assert_eq!(printed("move --level 3 9x9:919192", ""), "9\n");
    // Red's pop lowers its other disc in column 4 into the second row, beside three more.
    assert_eq!(printed("move --level 3 popout:4441122337", ""), "p4\n");
    let review = printed("review 4x4-popout:1212p1", "");
    assert!(review.contains("   5  Red     p1      "), "{review}");
    let review = printed("review 5x4:22334", "");
    assert!(
        review.contains("Yellow allowed a forced win with move 4"),
        "{review}"
    );
    let whole = last_game(&printed(
        "play --game 5x4-popout --level 4 --computer both --seed 1",
        "",
    ));
    assert!(whole.status().is_over() && whole.rules().has_pops());
}

#[test]
fn move_and_review_read_what_show_reads() {
    assert_eq!(
        printed("move --level 3 --seed 1 --from-zero 3 3 4 4 2 5", ""),
        "2\n"
    );
    assert_eq!(
        printed("review 1. d1 a1 2. d2", ""),
        printed("review 414", "")
    );
}

#[test]
fn puzzles_prints_a_win_for_each_grade() {
    let file = printed("puzzles --each 1", "");
    let lines: Vec<_> = file.lines().collect();
    assert_eq!((lines[0], lines.len()), ("c4-puzzles 1", 11));
    for (pair, grade) in lines[1..].chunks(2).zip(1..) {
        assert_eq!(pair[0], format!("grade {grade}"));
        let start: Game = pair[1].split_once(' ').unwrap().0.parse().unwrap();
        let end: Game = pair[1].parse().unwrap();
        assert_eq!(end.position().winner(), Some(start.position().to_move()));
    }
}

#[test]
fn review_of_a_diagram_gives_who_is_winning_and_blames_no_move() {
    for (moves, verdict) in [
        (
            "4455",
            "With best play: Red wins in 2\nRed's turn: column 3 is best.\n",
        ),
        ("44553", "With best play: Red wins in 1\n"),
        ("4455667", "Red wins!\n"),
    ] {
        let diagram = moves.parse::<Game>().unwrap().position().to_string();
        let review = printed(&format!("review {diagram}"), "");
        assert!(
            review.starts_with(&diagram) && review.contains(verdict),
            "{review}"
        );
        for blame in ["Move", "mistake", "with move", "from there"] {
            assert!(!review.contains(blame), "{review}");
        }
    }
}
