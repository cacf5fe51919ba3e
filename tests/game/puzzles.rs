//! Puzzles.

use accesskit::Role;
use c4_coach::Puzzle;
use connect_four::engine::{Column, Limits, Solver};

use crate::table::{Machine, Table};

fn discs(table: &Table) -> usize {
    table
        .names(Role::GridCell)
        .iter()
        .filter(|name| !name.ends_with("empty"))
        .count()
}

fn open_grade(table: &mut Table, grade: &str) -> String {
    table.choose(&["Menu", "Puzzles"]);
    let name = table
        .names(Role::Button)
        .into_iter()
        .find(|name| name.starts_with(grade))
        .unwrap();
    table.click(&name);
    name
}

pub fn solve(table: &mut Table, puzzle: &Puzzle) {
    let solver = puzzle.start.position().to_move();
    for (column, moves_left) in puzzle
        .solution
        .iter()
        .step_by(2)
        .zip((1..=puzzle.win_in()).rev())
    {
        assert!(table.shows_text(&format!("{solver} to play and win in {moves_left}.")));
        table.click_columns(&column.to_string());
        table.settle();
    }
    assert_eq!(table.status(), format!("{solver} wins!"));
    assert!(table.shows_text("Solved!"));
}

#[test]
fn a_solved_puzzle_is_remembered_and_the_game_is_untouched() {
    let mut table = Table::after("44");
    let medium = Puzzle::of_grade(3);
    assert_eq!(open_grade(&mut table, "Medium"), "Medium");
    solve(&mut table, &Puzzle::get(medium.start).unwrap());
    let mut table = table.restart();
    assert_eq!(table.moves(), "44");
    assert_eq!(
        open_grade(&mut table, "Medium"),
        "Medium, Puzzles solved: 1"
    );
    solve(&mut table, &Puzzle::get(medium.start + 1).unwrap());
    table.click("Next puzzle");
    solve(&mut table, &Puzzle::get(medium.start + 2).unwrap());
    table.click("Done");
    table.settle();
    table.assert_discs_at_rest();
}

#[test]
fn the_game_pours_out_whole_before_a_puzzle_comes_in() {
    let mut table = Table::after("35541177");
    table.settle();
    open_grade(&mut table, "Easy");
    assert_eq!(
        table
            .cells_that_look(connect_four::Look::Leaving)
            .split(' ')
            .count(),
        8
    );
}

pub fn worst_column(puzzle: &Puzzle) -> String {
    let mut solver = Solver::new(1 << 22).unwrap();
    let scores = solver
        .column_scores(puzzle.start.position(), Limits::nodes(u64::MAX))
        .unwrap();
    let columns = scores.into_iter().zip(Column::ALL);
    columns
        .filter(|(score, _)| score.is_some())
        .min()
        .unwrap()
        .1
        .to_string()
}

fn at_puzzle(start: &str) -> Table {
    let bookmark = format!("version = 1\npuzzle = '{start}'\nanswered = 0");
    Table::on(&Machine::with_file("game.puzzle.toml", bookmark))
}

#[test]
fn a_wrong_move_is_answered_by_its_refutation_and_a_hint_gives_the_right_one() {
    let mut table = Table::new();
    open_grade(&mut table, "Hard");
    let puzzle = Puzzle::get(Puzzle::of_grade(4).start).unwrap();
    let right = puzzle.solution[0].to_string();
    let (before, wrong) = (discs(&table), worst_column(&puzzle));
    table.type_text(&wrong.repeat(2));
    assert_eq!(discs(&table), before + 1);
    table.wait_until(|table| table.has_button("Try again"));
    assert!(table.shows_text("That only draws. Look for a win."));
    table.wait_until(|table| discs(table) > before + 1);
    assert!(
        table.mentions("to play and win in") && table.shows_text("Hard"),
        "the task stays"
    );
    table.click("Try again");
    assert_eq!(discs(&table), before);
    table.choose(&["Hint", "Hint"]);
    assert_eq!(table.lit_columns(), right);
}

#[test]
fn a_slower_win_is_called_one() {
    let mut table = at_puzzle("355451476367");
    table.click_columns("4");
    table.wait_until(|table| table.mentions("a slower win"));
    table.settle();
    assert!(table.shows_game("355451476367") && table.mentions("a slower win"));
}

#[test]
fn a_puzzle_is_finished_by_keys_and_by_screen_reader() {
    let ways: [fn(&mut Table, &str); 2] = [Table::tab_to, Table::reader_clicks];
    for press in ways {
        let mut table = Table::new();
        press(&mut table, "Today's puzzle");
        for column in Puzzle::get(Puzzle::daily(0))
            .unwrap()
            .solution
            .iter()
            .step_by(2)
        {
            table.settle();
            assert!(table.announced().contains("to play and win in"));
            press(&mut table, &format!("Drop in column {column}"));
        }
        assert!(table.announced().ends_with("Solved!"));
    }
}

#[test]
fn a_players_own_mistake_comes_back_as_a_puzzle() {
    let mut table = Table::new();
    table.set_up_against("Mint", "Yellow", "121232");
    table.click_columns("7");
    let has_kept = |table: &Table| {
        let files = &table.machine.state().files;
        files
            .get("progress.toml")
            .is_some_and(|file| String::from_utf8_lossy(file).contains("\"1212322\""))
    };
    table.wait_until(has_kept);
    let mut table = table.restart();
    table.choose(&["Menu", "Puzzles", "Your own mistakes"]);
    while !table.shows_game("121232") {
        assert!(table.shows_text("Red to play: find a better move."));
        table.click("Next puzzle");
    }
    table.click_columns("2");
    assert!(table.shows_text("Solved!"));
}

#[test]
fn a_full_list_of_mistakes_drops_a_solved_one_first_and_otherwise_says_so() {
    let starts: Vec<_> = (0..50)
        .map(|n| format!("7{}{}{}", n / 49 + 1, n / 7 % 7 + 1, n % 7 + 1))
        .collect();
    let mistakes: Vec<_> = starts.iter().map(|start| format!("{start}4")).collect();
    for solved in [&starts[1..], &[]] {
        let file = format!("version = 2\nlevel = 2\nsolved = {solved:?}\nmistakes = {mistakes:?}");
        let mut table = Table::on(&Machine::with_file("progress.toml", file));
        table.set_up_against("Mint", "Yellow", "121232");
        table.click_columns("7");
        table.wait_until(|table| {
            let file = table.machine.file("progress.toml");
            file.contains("\"1212322\"") && mistakes.iter().any(|old| !file.contains(old))
        });
        let keeps_oldest = table.machine.file("progress.toml").contains(&mistakes[0]);
        assert_eq!(keeps_oldest, !solved.is_empty());
        assert_eq!(table.mentions("the oldest has made room"), !keeps_oldest);
    }
}

#[test]
fn try_again_is_offered_before_the_refutation_plays_and_a_touch_is_the_next_try() {
    let mut table = at_puzzle("1537427353336661");
    table.type_text("3");
    table.wait_until(|table| table.has_button("Try again"));
    assert!(table.shows_game("15374273533366613") && table.mentions("Not that one. "));
    table.type_text("6");
    assert!(table.shows_game("15374273533366616") && !table.has_button("Try again"));
}

#[test]
fn an_own_mistake_is_solved_by_just_the_moves_that_are_no_mistake() {
    let tried = |mistake: &str, column| {
        let bookmark = format!("version = 2\nmistake = '{mistake}'");
        let mut table = Table::on(&Machine::with_file("game.puzzle.toml", bookmark));
        table.type_text(column);
        table.wait_until(|table| {
            ["Solved!", "slower win", "Not that one"]
                .into_iter()
                .any(|text| table.mentions(text))
        });
        table.shows_text("Solved!")
    };
    assert!(!tried("4366735", "4"), "column 5 wins at once");
    assert!(tried("354535542", "4"), "column 4 wins too");
}

#[test]
fn a_review_from_my_games_keeps_its_mistakes() {
    let games = "# Connect Four games, version 2\n2026-12-26 | Ana | Bo | 1-0 | 1122334\n";
    let mut table = Table::on(&Machine::with_file("games-1.txt", games));
    table.choose(&["Menu", "My games", "Ana – Bo"]);
    table.wait_for_review();
    table.wait_until(|table| table.machine.state().files.contains_key("progress.toml"));
    assert!(table.machine.file("progress.toml").contains("\"112234\""));
}

#[test]
fn a_puzzles_trick_is_named_by_a_hint_and_not_before() {
    let mut table = Table::at(
        &Machine::default(),
        "https://tea.example/?puzzle=2026-12-28",
    );
    let trick = "Odd and even rows";
    assert!(table.mentions("Red to play and win in 2") && !table.mentions(trick));
    table.type_text("h");
    assert!(
        table.mentions(&format!("Play for this: {trick}.")),
        "{}",
        table.announced()
    );
}
