//! One game is one record, about which the score, the ticks and the ways back all agree.

use accesskit::Role;
use c4_coach::Puzzle;

use crate::{puzzles::solve, table::Table};

const ONE_TO_NOTHING: &str = "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0";

#[test]
fn one_game_never_scores_twice() {
    let ways: [(&[&str], &str); 2] = [
        (
            &[
                "Player 1",
                "Reset the score",
                "Bring the score back",
                "Close",
            ],
            "u1",
        ),
        (&["Menu", "Computer", "Milk"], "uu1"),
    ];
    for (way, keys) in ways {
        let mut table = Table::after("1212121");
        table.choose(way);
        table.type_text(keys);
        assert_eq!(table.score(), ONE_TO_NOTHING);
    }
}

#[test]
fn a_score_outlasts_a_tea_and_a_reload() {
    let mut table = Table::new();
    table.type_text("1212121n1212121n12121232n4");
    table.choose_tea("Milk");
    let mut table = table.restart();
    table.click("Bring it back");
    assert_eq!(
        table.score(),
        "Player 1 (Red) 2, Player 2 (Yellow) 1, draws 0"
    );
}

#[test]
fn a_score_stays_with_the_pair_who_played_for_it() {
    let mut table = Table::new();
    table.set_up_against("Milk", "Yellow", "121212");
    table.choose(&["Drop in column 1", "Next: Chamomile", "You"]);
    assert!(!table.has_button("Bring the score back"));
    table.click("Close");
    table.set_up_against("Mint", "Yellow", "1212123");
    table.wait_until(|table| table.has_button("Rematch"));
    table.paste("44");
    assert_eq!(
        table.score(),
        "Player 1 (Red) 0, Player 2 (Yellow) 0, draws 0"
    );
    table.choose_tea("Milk");
    assert_eq!(table.score(), "You (Red) 1, Milk (Yellow) 0, draws 0");
}

#[test]
fn redo_after_bringing_a_game_back_plays_its_undone_disc() {
    let mut table = Table::after("1212121");
    table.choose(&["Undo", "New game", "Bring it back", "Redo"]);
    assert_eq!(
        (table.moves(), table.score()),
        ("1212121".into(), ONE_TO_NOTHING.into())
    );
}

#[test]
fn a_clean_win_at_a_kiosk_keeps_its_offer_of_initials() {
    let mut table = Table::kiosk("");
    table.choose_tea("Milk");
    table.beat_milk();
    let mut table = table.restart();
    for keys in ["", "nu", "uy"] {
        table.type_text(keys);
        assert!(table.has_button("Leave your initials") && table.mentions("1 of 8 teas beaten"));
    }
}

#[test]
fn studying_a_puzzle_costs_the_game_no_tick_and_leads_back_to_the_puzzle() {
    let mut table = Table::new();
    table.choose_tea("Milk");
    table.type_text("4");
    table.wait_for_turn();
    table.choose(&["Menu", "Puzzles", "Today's puzzle"]);
    solve(&mut table, &Puzzle::get(Puzzle::daily(0)).unwrap());
    table.choose(&["Menu", "Study a position"]);
    let mut table = table.restart();
    table.click("Done");
    assert!(table.shows_text("Solved!"));
    table.click("Done");
    table.beat_milk();
    assert_eq!(table.ticked_teas(), ["Milk"]);
}

#[test]
fn a_hint_that_never_arrives_costs_no_tick() {
    let mut table = Table::new();
    table.choose_tea("Milk");
    table.type_text("h");
    let mut table = table.restart();
    table.beat_milk();
    assert_eq!(table.ticked_teas(), ["Milk"]);
}

#[test]
fn a_child_in_the_second_seat_keeps_her_name_and_her_help_against_a_tea() {
    let mut table = Table::seated();
    table.name_seat("Player 2", "Mia");
    table.give_help("Mia");
    table.choose_tea("Milk");
    assert_eq!(table.score(), "Mia (Red) 0, Milk (Yellow) 0, draws 0");
    assert!(table.button("Mia").name().contains("help"));
}

#[test]
fn links_never_push_out_ones_own_game() {
    let mut table = Table::after("776");
    let by_link = "445362617153";
    for count in 1..=by_link.len() {
        table.paste(&format!("?moves={}", &by_link[..count]));
    }
    for column in "123456".repeat(2).chars() {
        table.paste(&format!("{column}7"));
        table.type_text("4");
    }
    let mut table = table.restart();
    table.click("Back to your game");
    assert_eq!(table.moves(), "776");
}

#[test]
fn a_link_that_continues_the_game_on_the_table_is_that_game() {
    let mut table = Table::after("12121");
    table.paste("?moves=121212");
    table.type_text("1");
    assert_eq!(table.score(), ONE_TO_NOTHING);
    table.type_text(&"u".repeat(9));
    assert!(table.is_empty());
}

#[test]
fn one_touch_on_a_phone_leads_back_to_ones_own_game_after_a_link_is_played_out() {
    let mut table = Table::after("445");
    table.resize(360.0, 640.0, 1.0);
    table.paste("121212");
    table.choose(&["Drop in column 1", "New game"]);
    assert!(table.is_in_sight(&table.button("Back to your game")));
    table.click("Back to your game");
    assert_eq!(table.moves(), "445");
}

#[test]
fn whatever_is_on_the_board_survives_a_reload() {
    let ways: [&[&str]; 4] = [
        &["Learn", "Block"],
        &["Study a position", "Previous move", "Drop in column 1"],
        &[
            "Study a position",
            "More",
            "Set up a position",
            "Drop in column 7",
            "Yellow",
        ],
        &[
            "Study a position",
            "More",
            "Set up a position",
            "Clear the board",
        ],
    ];
    for way in ways {
        let mut table = Table::after("4453");
        table.click("Menu");
        table.choose(way);
        let mut reloaded = table.restart();
        for role in [Role::GridCell, Role::Status] {
            assert_eq!(reloaded.names(role), table.names(role), "{way:?}");
        }
        reloaded.click("Done");
        assert!(reloaded.restart().shows_game("4453"));
    }
}

#[test]
fn a_set_up_position_comes_back_after_clearing_or_studying_and_has_a_link() {
    let mut table = Table::new();
    table.choose(&["Menu", "Study a position", "More", "Set up a position"]);
    table.type_text("443");
    for way in [
        &["Clear the board", "Undo"][..],
        &["Menu", "Study a position", "Done"],
    ] {
        table.choose(way);
        assert!(table.shows_game("443") && table.has_button("Study it"));
    }
    table.choose(&["Menu", "Share", "Copy moves"]);
    let mut other = Table::new();
    other.paste(&table.machine.state().clipboard.clone());
    assert!(other.shows_game("443"));
}

#[test]
fn the_game_and_the_name_of_a_closed_window_are_on_the_table_at_the_next_start() {
    let first = Table::after("776");
    first.machine.state().local_time += 1000;
    let mut second = Table::on(&first.machine.window("game-2.toml"));
    second.paste("44536");
    second.name_seat("Player 2", "Mei");
    second.type_text("1");
    first.machine.state().left_games = vec!["game-2.toml".into()];
    let mut table = first.restart().restart();
    assert!(table.moves() == "445361" && table.score().contains("Mei"));
    table.click("Back to your game");
    assert!(table.moves() == "776" && table.score().contains("Mei"));
}

#[test]
fn what_a_release_stored_for_a_link_or_a_room_joins_the_table() {
    for name in ["link.toml", "room-2.toml"] {
        let machine = Table::after("776").machine;
        machine.put_file(name, include_str!("fixtures/game-1.toml"));
        machine.state().left_games = vec![name.into()];
        Table::on(&machine);
        let mut table = Table::on(&machine);
        assert_eq!(table.moves(), "776");
        assert_eq!(machine.listed_games(), ["Zoë | <b>&\" | 1-0 | 1122334"]);
        table.choose(&["New game", "Back to your game"]);
        assert_eq!(table.moves(), "445");
        assert_eq!(table.score(), "<b>&\" (Red) 1, Zoë (Yellow) 4, draws 2");
    }
}

#[test]
fn a_link_continues_a_game_that_waits() {
    let mut table = Table::after("12121");
    table.paste("776");
    table.paste("?moves=121212");
    table.type_text("1");
    assert_eq!(table.score(), ONE_TO_NOTHING);
    assert!(!table.has_button("Back to your game"));
}

#[test]
fn moves_that_two_people_have_undone_cannot_be_redone_against_a_tea() {
    let mut table = Table::after("1212121");
    table.type_text("uuuuuuu");
    table.hand_over("Yellow");
    table.type_text("yyyy");
    assert!(table.is_empty() && table.ticked_teas().is_empty());
}

#[test]
fn a_closed_windows_points_count_once_if_storage_fails_as_they_join() {
    let first = Table::after("776");
    let mut second = Table::on(&first.machine.window("game-2.toml"));
    second.type_text(&"1212121n".repeat(12));
    first.machine.state().left_games = vec!["game-2.toml".into()];
    first.machine.fill_storage();
    let mut table = first.restart();
    table.machine.free_storage();
    table.type_text("4");
    let score = table.restart().restart().score();
    assert_eq!(score, "Player 1 (Red) 12, Player 2 (Yellow) 0, draws 0");
}

#[test]
fn a_game_by_link_is_one_game_though_each_link_opens_a_new_tab() {
    let first = Table::after("121");
    let mut second = Table::at(&first.machine.window("game-2.toml"), "?moves=1212");
    second.type_text("1");
    let mut third = Table::at(&first.machine.window("game-3.toml"), "?moves=121212");
    third.type_text("1");
    assert_eq!(third.score(), ONE_TO_NOTHING);
    first.machine.state().left_games = vec!["game-2.toml".into(), "game-3.toml".into()];
    let mut table = first.restart();
    assert_eq!(table.score(), ONE_TO_NOTHING);
    table.click("New game");
    assert!(!table.has_button("Back to your game"));
}

#[test]
fn a_link_continues_the_game_on_the_table_before_one_that_waits() {
    let mut table = Table::after("121");
    table.paste("77");
    table.type_text("n12");
    table.paste("?moves=121");
    table.choose(&["New game", "Back to your game"]);
    assert_eq!(table.moves(), "121");
}
