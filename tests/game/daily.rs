//! The daily puzzle: its greeting, its week, its streak and its links.

use accesskit::Role;
use bevy::prelude::KeyCode::Escape;
use c4_coach::Puzzle;

use crate::{
    puzzles::solve,
    table::{DAY, Machine, Table},
};

/// The 28th of December 2026.
pub const MONDAY: i64 = 20_815;

pub fn on_day(machine: &Machine, day: i64) -> Table {
    machine.state().local_time = day * DAY + DAY / 2;
    Table::on(machine)
}

fn puzzle(day: i64) -> Puzzle {
    Puzzle::get(Puzzle::daily(day)).unwrap()
}

impl Table {
    /// Opens today's puzzle from the menu, and solves it.
    pub fn solve_todays(&mut self) {
        let today = self.machine.state().local_time / DAY;
        self.choose(&["Menu", "Puzzles", "Today's puzzle"]);
        solve(self, &puzzle(today));
    }

    fn week(&self) -> Vec<String> {
        let buttons = self.names(Role::Button).into_iter();
        let days = buttons.filter_map(|name| Some(name.get(3..)?.strip_prefix(": ")?.to_owned()));
        days.collect()
    }
}

#[test]
fn the_streak_counts_each_day_once_and_ends_at_a_missed_one() {
    let (machine, mut last_day) = (Machine::default(), None);
    for (day, streak) in [
        (10, "1"),
        (10, "1"),
        (11, "2"),
        (12, "3"),
        (14, "1 · Best: 3"),
    ] {
        let mut table = on_day(&machine, day);
        // Only on the same day is the solved puzzle still on the board.
        assert_eq!(table.has_button("Done"), last_day.replace(day) == Some(day));
        table.solve_todays();
        assert!(table.shows_text(&format!("Streak: {streak}")), "day {day}");
    }
}

#[test]
fn the_daily_puzzle_is_the_same_all_day_on_every_table() {
    let at = |time| {
        let machine = Machine::default();
        machine.state().local_time = time;
        let mut table = Table::on(&machine);
        table.click("Today's puzzle");
        table
    };
    let cells = |time| at(time).names(Role::GridCell);
    assert_eq!(cells(20_000 * DAY), cells(20_001 * DAY - 1));
    assert_ne!(cells(20_000 * DAY), cells(20_001 * DAY));
    let mut table = at(20_000 * DAY);
    solve(&mut table, &puzzle(20_000));
    table.choose(&["Menu", "Puzzles", "Today's puzzle, Solved! · Streak: 1"]);
}

#[test]
fn a_new_day_greets_a_solver_unless_a_game_is_under_way() {
    assert!(!on_day(&Machine::default(), MONDAY).has_button("Solve it"));
    for (yesterdays_moves, is_greeted) in [("", true), ("1212121", true), ("44", false)] {
        let mut table = on_day(&Machine::default(), MONDAY);
        table.solve_todays();
        table.press(&[Escape]);
        table.type_text(yesterdays_moves);
        assert!(!table.has_button("Solve it"));
        let mut table = on_day(&table.machine, MONDAY + 1);
        table.resize(360.0, 640.0, 1.0);
        assert_eq!(table.has_button("Solve it"), is_greeted);
        if is_greeted {
            for name in ["Solve it", "Mon: solved", "Sun: not yet solved"] {
                assert!(table.is_in_sight(&table.button(name)), "{name}");
            }
            table.click("Solve it");
            solve(&mut table, &puzzle(MONDAY + 1));
        }
    }
}

#[test]
fn the_week_shows_each_day_and_a_missed_one_can_be_opened() {
    let machine = Machine::default();
    on_day(&machine, MONDAY).solve_todays();
    let mut table = on_day(&machine, MONDAY + 1);
    table.choose(&["Solve it", "Hint", "Done"]);
    table.restart().solve_todays();
    let mut table = on_day(&machine, MONDAY + 4);
    assert_eq!(
        table.week()[..5],
        [
            "solved",
            "solved with help",
            "missed",
            "missed",
            "not yet solved"
        ]
    );
    assert!(!table.button("Sat: not yet solved").is_enabled());
    table.click("Thu: missed");
    assert!(table.mentions("Thu 2026-12-31"));
    solve(&mut table, &puzzle(MONDAY + 3));
    assert!(table.week()[3] == "solved later" && table.shows_text("Thu 2026-12-31 · Best: 2"));
}

#[test]
fn a_puzzle_counts_for_the_day_on_which_it_was_opened() {
    let machine = Machine::default();
    on_day(&machine, MONDAY).solve_todays();
    let mut table = on_day(&machine, MONDAY + 1);
    table.click("Solve it");
    machine.state().local_time += DAY;
    table.update();
    let mut table = table.restart();
    solve(&mut table, &puzzle(MONDAY + 1));
    assert!(table.shows_text("Tue 2026-12-29 · Streak: 2"));
}

#[test]
fn a_day_solved_with_the_clock_a_year_ahead_does_not_freeze_the_streak() {
    let machine = Machine::default();
    for day in [MONDAY, MONDAY + 365] {
        on_day(&machine, day).solve_todays();
    }
    let mut table = on_day(&machine, MONDAY + 1);
    table.solve_todays();
    assert!(table.shows_text("Streak: 2"));
}

#[test]
fn a_streak_in_a_stored_file_goes_on() {
    for (fixture, streak) in [
        (
            include_str!("fixtures/progress-2-streak.toml"),
            "Streak: 10",
        ),
        (include_str!("fixtures/progress-3.toml"), "Streak: 3"),
    ] {
        let mut table = on_day(&Machine::with_file("progress.toml", fixture), MONDAY + 2);
        table.solve_todays();
        assert!(table.restart().shows_text(streak));
    }
}

#[test]
fn a_shared_result_has_a_sign_for_each_move_and_opens_unsolved_a_day_later() {
    let day = (MONDAY..).find(|&day| puzzle(day).win_in() == 3).unwrap();
    let (machine, solution) = (Machine::default(), puzzle(day).solution);
    machine.state().site = Some("https://tea.example/?room=BCDFGHJK".into());
    machine.state().share_sheet = Some(String::new());
    let mut table = on_day(&machine, day);
    table.click("Today's puzzle");
    let (start, open) = (table.names(Role::GridCell), table.open_columns());
    let wrong = open
        .chars()
        .find(|&column| solution[0].to_string() != column.to_string());
    for keys in [
        format!("{}", wrong.unwrap()),
        format!("u{}", solution[0]),
        format!("h{}", solution[2]),
        solution[4].to_string(),
    ] {
        keys.chars()
            .for_each(|key| table.type_text(&key.to_string()));
        table.settle();
    }
    table.click("Share");
    let post = machine.state().share_sheet.clone().unwrap();
    let [heading, signs, link] = post.lines().collect::<Vec<_>>()[..] else {
        panic!("{post}");
    };
    let date = heading.strip_prefix("Connect Four · ").unwrap();
    assert_eq!(
        (signs, link),
        ("❌💡✅", &*format!("https://tea.example/?puzzle={date}"))
    );
    table.choose(&["Menu", "Share", "Copy link"]);
    assert_eq!(machine.state().clipboard, link);

    let reader = Table::after("776").machine;
    reader.state().local_time = (day + 2) * DAY - 1;
    let (saved, mut pasted) = (reader.file("game.toml"), Table::on(&reader));
    pasted.paste(&post);
    for mut table in [Table::at(&reader, link), pasted] {
        assert_eq!(table.names(Role::GridCell), start);
        table.click("Done");
        assert_eq!(
            (table.moves(), reader.file("game.toml")),
            ("776".into(), saved.clone())
        );
    }
}

#[test]
fn any_other_puzzle_is_shared_unsolved_and_a_bad_link_says_so() {
    let (mut table, first) = (Table::new(), Puzzle::get(0).unwrap());
    table.paste(&format!("?puzzle={}", first.start));
    solve(&mut table, &first);
    table.choose(&["Menu", "Share", "Copy moves"]);
    assert_eq!(
        table.machine.state().clipboard,
        format!("?puzzle={}", first.start)
    );
    for (link, cause) in [
        ("?puzzle=2026-13-01", "no puzzle"),
        ("?puzzle=", "no puzzle"),
        ("?tea=9", "no tea"),
    ] {
        assert!(
            Table::at(&Machine::default(), link).mentions(cause),
            "{link}"
        );
    }
}

#[test]
fn a_win_against_a_tea_shares_a_link_to_it_and_the_readers_game_waits() {
    let mut table = Table::new();
    table.set_up_against("Mint", "Yellow", "121212");
    table.choose(&["Drop in column 1", "Share"]);
    let post = table.machine.state().clipboard.clone();
    assert_eq!(post, "I beat Mint at Connect Four. Can you?\n?tea=3");
    let mut reader = Table::at(&Table::after("776").machine, &post);
    assert_eq!(reader.score(), "You (Red) 0, Mint (Yellow) 0, draws 0");
    reader.type_text("4");
    reader.wait_for_turn();
    reader.choose(&["New game", "Back to your game"]);
    assert_eq!(reader.moves(), "776");
}

#[test]
fn neither_a_glance_at_yesterdays_puzzle_nor_next_weeks_link_spoils_today() {
    let machine = Machine::default();
    on_day(&machine, MONDAY).solve_todays();
    on_day(&machine, MONDAY + 1).click("Solve it");
    let mut table = on_day(&machine, MONDAY + 2);
    assert!(table.has_button("Solve it"));
    table.paste("?puzzle=2027-01-04");
    solve(&mut table, &puzzle(MONDAY + 7));
    assert_eq!(on_day(&machine, MONDAY + 7).week()[0], "not yet solved");
}
