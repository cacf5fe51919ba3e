//! The tea timer.

use accesskit::Role;
use bevy::prelude::KeyCode;
use connect_four::{Board, Ending, engine::Player};

use crate::table::Table;

fn timed(limit: &str, moves: &str) -> Table {
    let mut table = Table::new();
    table.set_timer(limit);
    table.type_text(moves);
    table
}

impl Table {
    pub fn times(&self) -> String {
        let mut labels = self.names(Role::Label);
        labels.retain(|label| label.len() < 12 && label.contains(':'));
        labels.join(", ")
    }
}

#[test]
fn it_is_off_until_chosen_and_waits_for_the_first_disc() {
    let mut table = Table::after("4");
    assert_eq!(table.times(), "");
    table.type_text("n");
    table.set_timer("15 s");
    table.pass(100.0);
    assert_eq!(table.times(), "Red 0:15, Yellow 0:15");
}

#[test]
fn each_move_has_its_own_time_or_all_share_one() {
    for (limit, left) in [
        ("30 s", "Red 0:30, Yellow 0:27"),
        ("2 min", "Red 1:53, Yellow 1:45"),
    ] {
        let mut table = timed(limit, "");
        for (column, seconds) in [("4", 12.1), ("4", 7.1), ("5", 3.1)] {
            table.type_text(column);
            table.pass(seconds);
        }
        assert_eq!(table.times(), left);
    }
}

#[test]
fn it_pauses_with_the_menu_and_a_puzzle_and_survives_a_reload() {
    let mut table = timed("2 min", "4");
    table.pass(20.1);
    table.press(&[KeyCode::KeyM]);
    table.pass(600.0);
    table.choose(&["Puzzles", "Today's puzzle"]);
    table.pass(600.0);
    table.click("Done");
    assert_eq!(table.times(), "Red 2:00, Yellow 1:40");
    let mut table = table.restart();
    table.pass(10.1);
    assert_eq!(table.times(), "Red 2:00, Yellow 1:30");
}

#[test]
fn it_is_spoken_once_when_low_and_wakes_the_game_once_a_second() {
    let mut table = Table::with_settings("speech = true");
    table.set_timer("60 s");
    table.type_text("4");
    table.pass(5.0);
    assert!(table.pass(50.0) <= 52);
    assert_eq!(table.announced(), "Yellow: 10 seconds left");
    let speech = table.machine.state().speech.join("|");
    assert_eq!(speech.matches("seconds left").count(), 1, "{speech}");
}

#[test]
fn running_out_ends_the_round_for_good_and_it_counts_once() {
    let mut table = timed("15 s", "445");
    table.pass(15.1);
    let mut table = table.restart();
    table.type_text("1");
    assert_eq!(
        (table.status(), table.moves()),
        ("Red wins!".into(), "445".into())
    );
    assert!(table.shows_text("Yellow ran out of time.") && table.open_columns().is_empty());
    let ending = table.app.world().resource::<Board>().ending();
    assert_eq!(ending, Some(Ending::OutOfTime(Player::Yellow)));
    table.click("Rematch");
    assert_eq!(table.times(), "Red 0:15, Yellow 0:15");
    assert_eq!(
        table.score(),
        "Player 2 (Red) 0, Player 1 (Yellow) 1, draws 0"
    );
    assert!(!table.has_button("Bring it back"));
    assert_eq!(
        table
            .machine
            .file("games-1.txt")
            .matches("1-0 | 445")
            .count(),
        1
    );
}

#[test]
fn undo_and_bringing_a_game_back_restore_its_times() {
    let mut table = timed("2 min", "4");
    table.pass(30.1);
    table.type_text("5");
    table.pass(120.1);
    assert_eq!(table.status(), "Yellow wins!");
    table.type_text("u");
    assert_eq!(
        (table.moves(), table.status(), table.times()),
        (
            "45".into(),
            "Red's turn".into(),
            "Red 2:00, Yellow 1:30".into()
        )
    );
    table.pass(9.1);
    table.choose(&["New game", "Bring it back"]);
    assert_eq!(table.times(), "Red 1:51, Yellow 1:30");
    table.click("New game");
    let mut table = table.restart();
    table.click("Bring it back");
    assert_eq!(table.times(), "Red 1:51, Yellow 1:30");
}

#[test]
fn undoing_and_redoing_a_game_leaves_the_times_that_it_had() {
    let mut table = timed("2 min", "");
    for column in "4453".chars() {
        table.type_text(&column.to_string());
        table.pass(10.1);
    }
    let before = table.times();
    table.type_text("uuuu");
    table.pass(5.0);
    table.type_text("yyyy");
    assert_eq!(
        (before, table.times()),
        (
            "Red 1:40, Yellow 1:40".into(),
            "Red 1:40, Yellow 1:40".into()
        )
    );
}

#[test]
fn a_review_says_who_ran_out_of_time_also_from_my_games() {
    let mut table = timed("15 s", "445");
    table.pass(15.1);
    for way in [
        &["Review"][..],
        &["Done", "New game", "Menu", "My games", "Red – Yellow"],
    ] {
        table.choose(way);
        assert!(table.has_button("Previous move") && table.shows_text("Yellow ran out of time."));
    }
}

#[test]
fn two_people_cannot_consult_the_solver_while_their_clock_runs() {
    let mut table = timed("2 min", "445");
    table.choose(&["Menu", "Study a position"]);
    assert!(table.mentions("The timer is running.") && !table.has_button("Next move"));
}

#[test]
fn version_2_of_its_file_opens_whole() {
    let file = include_str!("fixtures/timer-2.toml");
    let table = Table::on(&crate::table::Machine::with_file("game.timer.toml", file));
    assert_eq!(table.times(), "Red 3:00, Yellow 3:00");
}

#[test]
fn only_the_person_is_timed_against_a_tea() {
    let mut table = timed("15 s", "");
    table.choose_tea("Milk");
    table.type_text("4");
    table.wait_for_turn();
    assert_eq!(table.times(), "Red 0:15");
    table.pass(15.5);
    assert!(table.shows_text("This one goes to Milk") && !table.button("Hint").is_enabled());
}

#[test]
fn a_shops_warning_pauses_it_and_clearing_switches_it_off() {
    let mut table = Table::kiosk("idle_minutes = 1");
    table.set_timer("2 min");
    table.type_text("4");
    table.pass(79.0);
    table.press(&[KeyCode::Space]);
    assert_eq!(table.times(), "Red 2:00, Yellow 1:00");
    table.type_text("4");
    table.pass(85.0);
    table.type_text(" 4");
    assert_eq!((table.moves(), table.times()), ("4".into(), "".into()));
}

#[test]
fn version_1_of_its_file_opens_whole() {
    let table = Table::after("445");
    let file = include_bytes!("fixtures/timer-1.toml").into();
    table
        .machine
        .state()
        .files
        .insert("game.timer.toml".into(), file);
    assert_eq!(table.restart().times(), "Red 1:59, Yellow 2:47");
}

#[test]
fn the_times_are_in_sight_on_the_smallest_screen_beside_a_queue() {
    let mut table = Table::new();
    table.start_queue(&["Mei", "Tom", "Ana"]);
    table.set_timer("5 min");
    table.resize(320.0, 480.0, 1.0);
    table.type_text("4");
    let mut times = table.all(Role::Label);
    times.retain(|seen| seen.name().ends_with(" 5:00"));
    assert_eq!(times.len(), 2);
    assert!(times.iter().all(|time| table.is_in_sight(time)));
}
