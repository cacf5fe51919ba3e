//! A room's round is one record too, and a visit leaves the table's own rounds as they were.

use super::{Server, friends, hear_together, play};
use crate::table::Table;

#[test]
fn a_result_that_is_taken_back_gives_way_to_the_real_one() {
    let server = Server::new();
    let (mut tables, _) = friends(&server);
    let take_back = |tables: &mut [Table; 2]| {
        let [host, guest] = tables;
        host.type_text("u");
        guest.hear_text("Agree");
        guest.click("Agree");
        hear_together(&mut [host, guest], |both| {
            both.iter().all(|table| table.status() == "Red's turn")
        });
        assert_eq!(host.machine.listed_games(), [""; 0]);
    };
    play(&mut tables, "1212121");
    take_back(&mut tables);
    tables[0].choose(&["Resign", "Resign"]);
    tables[0].hear_text("Red has resigned.");
    tables[1].hear_text("Red has resigned.");
    take_back(&mut tables);
    play(&mut tables, "32");
    for table in tables {
        assert_eq!(table.machine.listed_games(), ["<b>Mei |  | 0-1 | 12121232"]);
    }
}

#[test]
fn a_game_that_ends_while_the_tab_is_closed_is_listed_once_by_any_number_of_tabs() {
    let server = Server::new();
    let (mut tables, link) = friends(&server);
    play(&mut tables, "121212");
    let [mut host, guest] = tables;
    let machine = guest.machine.clone();
    drop(guest);
    host.type_text("1");
    host.hear_text("Red wins!");
    let mut guest = Table::on(&machine);
    guest.hear_text("Red wins!");
    let mut tab = guest.beside("game-2.toml");
    tab.paste(&link);
    tab.hear_text("Red wins!");
    assert_eq!(machine.listed_games(), ["<b>Mei |  | 1-0 | 1212121"]);
}

#[test]
fn a_visit_leaves_the_clocks_as_they_were() {
    let server = Server::new();
    for (limit, left) in [
        ("15 s", "Red 0:15, Yellow 0:10"),
        ("2 min", "Red 2:00, Yellow 1:55"),
    ] {
        let mut table = server.page();
        table.set_timer(limit);
        table.type_text("4");
        table.pass(121.0);
        table.choose(&["Rematch", "Drop in column 4"]);
        table.pass(5.1);
        table.invite();
        table.choose(&["Leave", "Leave"]);
        table.update();
        assert_eq!(
            (table.times(), table.status()),
            (left.into(), "Yellow's turn".into())
        );
    }
}

#[test]
fn next_is_still_offered_after_a_visit() {
    let server = Server::new();
    let mut table = server.page();
    table.start_queue(&["Mei", "Tom", "Ana"]);
    table.type_text("1212121");
    table.invite();
    table.choose(&["Leave", "Leave"]);
    assert!(table.has_button("Next: Ana"));
}

#[test]
fn a_room_that_is_opened_from_the_windows_puzzle_has_no_dead_button() {
    let server = Server::new();
    let mut table = Table::kiosk(&format!("idle_minutes = 1\nsite = '{}'", server.url));
    table.leave_until_puzzle();
    table.press(&[bevy::prelude::KeyCode::Space]);
    assert!(table.has_button("Two people"));
    table.click("Menu");
    table.hear(|table| table.has_button("Play on two devices"));
    table.click("Play on two devices");
    table.invitation();
    table.click("Close");
    assert!(table.has_button("Leave") && !table.has_button("Two people"));
}
