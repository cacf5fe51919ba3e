//! Every stored file keeps the changes of two windows, and a change whose first save failed.

use accesskit::Toggled;
use bevy::prelude::KeyCode::{Enter, Escape};
use c4_coach::Puzzle;

use crate::{
    puzzles::solve,
    table::{Machine, Table},
};

/// Something that a person does, and how a table that was started afterwards shows it.
struct Change {
    make: fn(&mut Table),
    is_shown: fn(&mut Table) -> bool,
}

/// Opens a page of the menu, or one that lies under More.
fn open(table: &mut Table, page: &str) {
    table.click("Menu");
    if !table.has_button(page) {
        table.click("More");
    }
    table.click(page);
}

fn is_chosen(table: &mut Table, page: &str, choice: &str) -> bool {
    open(table, page);
    table.button(choice).toggled() == Some(Toggled::True)
}

fn shows_on(table: &mut Table, page: &str, text: &str) -> bool {
    open(table, page);
    table.mentions(text)
}

fn solve_first(table: &mut Table, grade: &str, win_in: u8) {
    table.choose(&["Menu", "Puzzles"]);
    table.click(grade);
    solve(table, &Puzzle::get(Puzzle::of_grade(win_in).start).unwrap());
}

fn has_solved_one(table: &mut Table, grade: &str) -> bool {
    table.choose(&["Menu", "Puzzles"]);
    table.has_button(&format!("{grade}, Puzzles solved: 1"))
}

fn add_to_queue(table: &mut Table, name: &str) {
    table.choose(&["Menu", "More", "Winner stays on", "Add a name"]);
    table.type_text(name);
    table.press(&[Enter]);
    table.click("Close");
}

fn with_queue() -> Machine {
    let mut table = Table::new();
    table.start_queue(&["Mei", "Tom"]);
    table.machine
}

fn with_pin() -> Machine {
    let machine = Machine::kiosk("");
    machine.put_file("owner.toml", include_str!("fixtures/owner-1.toml"));
    machine
}

/// Checks each change after a failed save, and then both changes from two open windows.
fn assert_both_are_kept(start: fn() -> Machine, changes: [Change; 2]) {
    for change in &changes {
        assert!(!(change.is_shown)(&mut Table::on(&start())));
        let mut table = Table::on(&start());
        table.machine.fill_storage();
        (change.make)(&mut table);
        table.machine.free_storage();
        table.pass(11.0);
        assert!((change.is_shown)(&mut table.restart()), "after a failure");
    }
    let machine = start();
    let mut windows = [Table::on(&machine), Table::on(&machine)];
    for (window, change) in windows.iter_mut().zip(&changes) {
        machine.state().local_time += 1;
        (change.make)(window);
    }
    for change in &changes {
        assert!((change.is_shown)(&mut Table::on(&machine)), "two windows");
    }
}

#[test]
fn the_saved_game() {
    let name = Change {
        make: |table| table.name_seat("Player 1", "Mei"),
        is_shown: |table| table.score().starts_with("Mei"),
    };
    let moves = Change {
        make: |table| table.type_text("45"),
        is_shown: |table| table.moves() == "45",
    };
    let seated = || Machine::with_file("settings.toml", "show_score = true");
    assert_both_are_kept(seated, [name, moves]);
}

#[test]
fn the_settings() {
    let theme = Change {
        make: |table| table.switch_on("Look", "Light"),
        is_shown: |table| is_chosen(table, "Look", "Light"),
    };
    let size = Change {
        make: |table| table.switch_on("Easier to use", "150%"),
        is_shown: |table| is_chosen(table, "Easier to use", "150%"),
    };
    assert_both_are_kept(Machine::default, [theme, size]);
}

#[test]
fn the_progress() {
    let easy = Change {
        make: |table| solve_first(table, "Easy", 2),
        is_shown: |table| has_solved_one(table, "Easy"),
    };
    let medium = Change {
        make: |table| solve_first(table, "Medium", 3),
        is_shown: |table| has_solved_one(table, "Medium"),
    };
    assert_both_are_kept(Machine::default, [easy, medium]);
}

#[test]
fn the_queue() {
    let ida = Change {
        make: |table| add_to_queue(table, "Ida"),
        is_shown: |table| shows_on(table, "Winner stays on", "Ida"),
    };
    let max = Change {
        make: |table| add_to_queue(table, "Max"),
        is_shown: |table| shows_on(table, "Winner stays on", "Max"),
    };
    assert_both_are_kept(with_queue, [ida, max]);
}

#[test]
fn the_timer_and_the_open_puzzle() {
    let timer = Change {
        make: |table| table.set_timer("2 min"),
        is_shown: |table| {
            table.press(&[Escape]);
            is_chosen(table, "Tea timer", "2 min")
        },
    };
    let puzzle = Change {
        make: |table| table.click("Today's puzzle"),
        is_shown: |table| table.mentions("to play and win"),
    };
    assert_both_are_kept(Machine::default, [puzzle, timer]);
}

#[test]
fn my_games() {
    let red = Change {
        make: |table| table.type_text("1212121"),
        is_shown: |table| shows_on(table, "My games", "Winner: Red"),
    };
    let yellow = Change {
        make: |table| table.type_text("12121232"),
        is_shown: |table| shows_on(table, "My games", "Winner: Yellow"),
    };
    let played_in = || Machine::with_file("game.toml", Table::after("7").saved_after("n"));
    assert_both_are_kept(played_in, [red, yellow]);
}

#[test]
fn the_owners_record() {
    let name = Change {
        make: |table| {
            table.open_owners_page();
            table.choose(&["Name and logo", "The shop's name"]);
            table.type_text("Leaf");
        },
        is_shown: |table| table.shows_text("Leaf"),
    };
    let count = Change {
        make: |table| table.type_text("1212121"),
        is_shown: |table| {
            table.open_owners_page();
            table.click("Games played");
            table.mentions("In all: 54.")
        },
    };
    assert_both_are_kept(with_pin, [name, count]);
}

impl Table {
    fn saved_after(mut self, keys: &str) -> String {
        self.type_text(keys);
        self.machine.file("game.toml")
    }
}
