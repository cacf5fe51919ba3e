//! These tests run `c4 solve` and `c4 book` as processes.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{self, Stdio},
    time::Duration,
};

use assert_cmd::{Command, assert::Assert};
use c4_engine::{Book, Column, Game, Limits, Position, Score, Solver};

const C4: &str = env!("CARGO_BIN_EXE_c4");
/// Columns 3 to 5 are full after these moves.
const LATE: &str = "55263432533353221752444676411174751";
/// The tests' books start after these 13 moves, where the player to move loses.
const ROOT: &str = "1243412117517";

fn solve(flags: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    Command::new(C4)
        .args(["solve", "--table", "1"])
        .args(flags)
        .write_stdin(input)
        .assert()
}

fn book(action: &str, file: &Path, flags: &[&str]) -> Assert {
    let shared = [
        "--from", ROOT, "--discs", "16", "--table", "4", "--sample", "1000",
    ];
    Command::new(C4)
        .args(["book", action])
        .arg(file)
        .args(shared)
        .args(flags)
        .assert()
}

fn errors(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

fn read(file: &Path) -> Book {
    Book::from_bytes(&fs::read(file).unwrap()).unwrap()
}

fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

#[test]
fn a_test_set_comes_back_as_it_went_in() {
    let set = format!("4455 18\n{ROOT} -8\n{LATE} 4\n");
    for flags in [
        &[][..],
        &["--no-book"],
        &["--threads", "1"],
        &["--threads", "3"],
    ] {
        solve(flags, set.clone())
            .success()
            .stdout(set.clone())
            .stderr("");
    }
}

#[test]
fn columns_are_seven_scores_with_a_dash_for_a_full_one() {
    solve(&["--columns"], LATE).stdout(format!("{LATE} -3 4 - - - 4 -3\n"));
    solve(&["--columns", "--weak"], LATE).stdout(format!("{LATE} -1 1 - - - 1 -1\n"));
}

#[test]
fn a_dash_is_the_empty_board() {
    solve(&[], "-").success().stdout("- 1\n");
    solve(&["--columns"], "-").stdout("- -2 -1 0 1 0 -1 -2\n");
}

#[test]
fn weak_scores_are_signs() {
    let draw = "321431145545262543616772774732621667533514";
    solve(&["--weak"], format!("4455\n44553\n{draw}"))
        .stdout(format!("4455 1\n44553 -1\n{draw} 0\n"));
}

#[test]
fn stats_go_to_standard_error() {
    let run = solve(&["--stats", "--no-book"], ROOT).stdout(format!("{ROOT} -8\n"));
    let stats = errors(&run);
    let fields: Vec<_> = stats
        .split_whitespace()
        .filter_map(|field| field.split_once('='))
        .collect();
    let names: Vec<_> = fields.iter().map(|(name, _)| *name).collect();
    assert_eq!(names, ["positions", "nodes", "seconds", "cpu_seconds"]);
    assert!(fields[1].1.parse::<u64>().unwrap() > 0);
}

#[test]
fn a_windows_file_reads_like_a_clean_one() {
    solve(&[], "\u{feff}4455\r\n\r\n  \r\n44553\tlost\r\n")
        .success()
        .stdout("4455 18\n44553 -18\n");
}

#[test]
fn moves_with_spaces_between_are_one_game_and_a_score_is_still_a_score() {
    solve(
        &[],
        "4 4 5 3\n4, 4, 5, 3\n4 4 5 3 -2\n4 4\n4455 18\n1 2\n4 -1",
    )
    .success()
    .stdout("4453 -2\n4453 -2\n4453 -2\n44 1\n4455 18\n1 2\n4 -1\n");
}

#[test]
fn every_answer_comes_when_nobody_reads_the_errors() {
    let (reader, errors) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = process::Command::new(C4);
    command
        .args(["solve", "--table", "1", "--stats"])
        .stderr(errors);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(b"48\n4455\n")
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &*output.stdout),
        (Some(2), &b"4455 18\n"[..])
    );
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let long = "4".repeat(1_000_000);
    let input = format!("48\n\n3333333\n4455\n1122334\n{long}\n4455,1\n4\r4\n4\0\nx\n44553");
    solve(&[], input)
        .code(2)
        .stdout("4455 18\n44553 -18\n")
        .stderr(
            "Line 1: Move 2: There is no column 8. Please choose 1 to 7.\n\
         Line 3: Move 7: Column 3 is full. Please choose another.\n\
         Line 5: The game is over: Red has won.\n\
         Line 6: It is longer than 4096 bytes.\n\
         Line 7: Its comma could start a move or a score. Put a space before a score.\n\
         Line 8: It has a lone carriage return. Please end lines with LF or CRLF.\n\
         Line 9: It has a zero byte, as UTF-16 does. Please use UTF-8.\n\
         Line 10: Move 1: 'x' is not a column. Please use 1 to 7.\n",
        );
}

#[test]
fn no_threads_is_refused() {
    assert!(errors(&solve(&["--threads", "0"], "").code(2)).contains("--threads"));
}

#[test]
fn each_answer_comes_before_the_next_question() {
    let mut command = process::Command::new(C4);
    let mut c4 = command
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(c4.stdout.take().unwrap()).lines();
    for (moves, answer) in [("4455", "4455 18"), ("44553", "44553 -18")] {
        writeln!(c4.stdin.as_ref().unwrap(), "{moves}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(c4.wait().unwrap().success());
}

#[test]
fn a_book_has_every_position_with_the_solvers_score() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("test.book");
    book("build", &file, &["--max-bytes", "0"]).success();
    let (book, mut solver) = (read(&file), Solver::new(1 << 20).unwrap());
    let mut level = vec![position(ROOT)];
    for _ in 13..=16 {
        level.retain(|position| position.winner().is_none());
        for &position in &level {
            assert_eq!(
                book.get(position),
                solver.score(position, Limits::NONE).ok()
            );
        }
        level = level
            .iter()
            .flat_map(|parent| Column::ALL.map(|column| parent.after(column)))
            .flatten()
            .collect();
    }
    assert_eq!(book.depth(), 16);
}

#[test]
fn a_build_carries_on_from_a_partial_book_and_goes_deeper_within_its_size() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, resumed] = ["whole", "resumed"].map(|name| folder.path().join(name));
    book("build", &whole, &["--max-bytes", "0"]).success();
    let (leaf, mut partial) = (position(&format!("{ROOT}333")), Book::default());
    partial.extend([(leaf, read(&whole).get(leaf).unwrap())]);
    fs::write(&resumed, partial.to_bytes()).unwrap();
    book("check", &resumed, &[]).success();
    book("build", &resumed, &["--max-bytes", "0"]).success();
    assert_eq!(read(&resumed), read(&whole));

    book("build", &resumed, &["--max-bytes", "3000"]).success();
    assert!((2990..=3000).contains(&fs::read(&resumed).unwrap().len()));
    assert!(read(&resumed).depth() > 16);
}

#[test]
fn the_check_finds_a_wrong_score() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("test.book");
    let (root, child) = (position(ROOT), position(&format!("{ROOT}3")));
    for (scores, cause) in [
        (vec![(root, 0)], "disagrees with the solver"),
        (vec![(root, -8), (child, 7)], "disagrees with its columns"),
        (vec![(position("4"), -1)], "do not follow from"),
    ] {
        let mut wrong = Book::default();
        wrong.extend(
            scores
                .into_iter()
                .map(|(position, score)| (position, Score::new(score).unwrap())),
        );
        fs::write(&file, wrong.to_bytes()).unwrap();
        assert!(errors(&book("check", &file, &[]).code(1)).contains(cause));
    }
}

#[test]
fn a_build_leaves_a_file_that_is_not_a_book_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("letter.txt");
    fs::write(&file, "Dear Red").unwrap();
    let run = book("build", &file, &[]).code(1);
    assert!(errors(&run).ends_with("letter.txt: This is not an opening book.\n"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "Dear Red");
}

#[test]
fn solve_reads_what_show_reads() {
    let input =
        "44 53\n44-53\nd d e c\n1. 4 4 2. 5 3\nhttps://tea.example/?moves=4453！\n4,4,5,3 2";
    solve(&[], input).success().stdout("4453 -2\n".repeat(6));
    let diagram = "......./".repeat(4) + "...Y.../..YRR..";
    solve(&[], diagram.clone()).stdout(format!("{diagram} -2\n"));
}

#[test]
fn solve_takes_other_boards_and_refuses_popout() {
    let answers = "6x4: -1\n9x9:4455 38\n4455 18\n";
    solve(&[], "6x4:\n9x9:4455\n4455").success().stdout(answers);
    solve(&[], answers).success().stdout(answers);
    solve(&["--columns", "--weak"], "4x4:1111").stdout("4x4:1111 - 0 0 0\n");
    solve(&[], "popout:44")
        .code(2)
        .stderr("Line 1: PopOut has no scores, because its discs never run out.\n");
}

#[test]
fn no_part_of_a_line_is_dropped_in_silence() {
    for (line, cause) in [
        ("3 2 4 4 0 1", "seem to count columns from 0"),
        ("4453 2 1", "could be a move or a score"),
        ("4453 popout", "'p' is not a column"),
    ] {
        let error = errors(&solve(&[], line).code(2).stdout(""));
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[cfg(unix)]
#[test]
fn endless_input_ends_when_nobody_reads_the_answers() {
    for line in ["99\n", "\n", "4455\n"] {
        let (reader, output) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = process::Command::new(C4);
        command
            .args(["solve", "--table", "1"])
            .stdin(Stdio::piped());
        let mut c4 = command
            .stderr(output.try_clone().unwrap())
            .stdout(output)
            .spawn()
            .unwrap();
        // These lines overfill the pipe, so writing them fails only if `c4` ends first.
        let written = c4
            .stdin
            .take()
            .unwrap()
            .write_all(line.repeat(1 << 20).as_bytes());
        c4.wait().unwrap();
        assert!(written.is_err(), "{line:?}");
    }
}

#[test]
fn a_wrong_book_fails_its_check_when_nobody_reads_the_report() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut wrong = Book::default();
    wrong.extend([(position(ROOT), Score::new(0).unwrap())]);
    fs::write(&file, wrong.to_bytes()).unwrap();
    let (reader, output) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = process::Command::new(C4);
    command.args(["book", "check", "--from", ROOT, "--discs", "13"]);
    let run = command.arg(file.path()).stdout(output).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn more_threads_than_the_memory_holds_are_refused_with_a_number_that_works() {
    let limited = |threads: &str| {
        let script = "ulimit -v 1000000 && exec \"$0\" solve --no-book --threads \"$1\"";
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, C4, threads])
            .write_stdin(ROOT)
            .assert()
    };
    limited("1024").code(1).stderr(
        "c4: There is not enough memory for 1024 threads. Please use --threads 7 or fewer.\n",
    );
    limited("7").success().stdout(format!("{ROOT} -8\n"));
}

#[test]
fn a_book_that_is_too_deep_is_refused_at_once() {
    for action in ["check", "build"] {
        Command::new(C4)
            .args(["book", action, "unused.book", "--discs", "20"])
            .timeout(Duration::from_secs(5))
            .assert()
            .code(1)
            .stderr(
                "c4: There are too many positions of 20 discs. Please use --discs 12 or fewer.\n",
            );
    }
}
