//! Playing the computer.

use bevy::prelude::KeyCode::*;

use crate::table::{DRAW, Machine, Table};

impl Table {
    /// Until Red, the person, is to move or the game is over.
    pub fn wait_for_turn(&mut self) {
        self.wait_until(|table| !table.shows_text("Yellow's turn"));
    }

    fn wait_for_moves(&mut self, count: usize) {
        self.wait_until(|table| table.moves().len() >= count);
        assert_eq!(self.moves().len(), count);
    }

    /// For longer than the computer would take to answer.
    pub fn assert_stays_at(&mut self, moves: &str) {
        self.hurry();
        for _ in 0..20 {
            self.update();
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        assert_eq!(self.moves(), moves);
    }
}

fn against(tea: &str, moves: &str) -> Table {
    let mut table = Table::new();
    match moves {
        "" => table.choose(&["Play the computer", tea]),
        _ => table.set_up_against(tea, "Yellow", moves),
    }
    table
}

#[test]
fn choosing_a_level_seats_the_computer_as_yellow_and_it_hovers_before_it_drops() {
    let mut table = against("Mint", "");
    table.click_columns("4");
    (0..30).for_each(|_| table.update());
    assert_eq!(table.status(), "Yellow's turn");
    assert!(table.has_button("Mint, Yellow · thinking…"));
    table.wait_for_moves(2);
    assert!(table.announced().starts_with("Yellow, column "));
    assert_eq!(table.status(), "Red's turn");
}

#[test]
fn a_click_while_it_is_to_move_drops_nothing_and_the_focus_stays() {
    let mut table = against("Milk", "");
    table.press(&[ArrowUp, Enter, Enter, Digit1]);
    assert_eq!(
        (table.moves(), table.announced()),
        ("4".into(), "It's not your turn!".into())
    );
    table.click_columns("2");
    assert_eq!((table.moves(), table.ghost()), ("4".into(), None));
    table.wait_for_moves(2);
    assert_eq!(table.focused(), "Drop in column 4");
}

#[test]
fn its_old_answer_never_lands() {
    for frames in [0, 3, 35] {
        for key in [KeyN, KeyU] {
            let mut table = against("Mint", "");
            table.type_text("4");
            (0..frames).for_each(|_| table.update());
            table.press(&[key]);
            table.assert_stays_at("");
        }
    }
}

#[test]
fn after_a_change_of_level_the_new_level_answers() {
    let mut table = against("Milk", "44553");
    (0..20).for_each(|_| table.update());
    table.choose(&["Menu", "Computer"]);
    table.assert_stays_at("44553");
    table.click("Mint");
    table.assert_stays_at("");
    table.paste("44553");
    table.hand_over("Yellow");
    table.wait_for_moves(6);
    assert!(["445532", "445536"].contains(&table.moves().as_str()));
}

#[test]
fn undo_and_redo_go_to_the_persons_own_turn() {
    let mut table = against("Chamomile", "");
    table.type_text("4");
    table.wait_for_moves(2);
    let exchange = table.moves();
    table.press(&[KeyU]);
    table.assert_stays_at("");
    table.press(&[KeyY]);
    table.assert_stays_at(&exchange);
}

#[test]
fn its_opening_move_cannot_be_undone_into_a_replay() {
    let mut table = Table::new();
    table.set_up_against("Chamomile", "Red", "");
    table.wait_for_moves(1);
    let opening = table.moves();
    table.press(&[KeyU]);
    table.assert_stays_at(&opening);
}

#[test]
fn it_takes_a_win_as_red() {
    for tea in ["Mint", "Lapsang"] {
        let mut table = Table::new();
        table.set_up_against(tea, "Red", "445536");
        table.wait_for_moves(7);
        assert_eq!(
            (table.moves(), table.status()),
            ("4455362".into(), "Red wins!".into())
        );
    }
}

#[test]
fn it_plays_the_only_open_column() {
    for tea in ["Milk", "Lapsang"] {
        let mut table = against(tea, &DRAW[..41]);
        table.wait_for_moves(42);
        assert_eq!(table.status(), "Draw");
    }
}

#[test]
fn it_plays_itself_to_the_end() {
    let mut table = against("Milk", "");
    table.hand_over("Red");
    table.wait_until(|table| table.open_columns().is_empty());
    table.settle();
    table.assert_discs_at_rest();
}

#[test]
fn a_rematch_gives_it_red_and_a_restart_keeps_its_seat() {
    let mut table = against("Jasmine", "121212");
    table.choose(&["Drop in column 1", "Rematch"]);
    let mut table = table.restart();
    assert_eq!(table.score(), "Jasmine (Red) 0, You (Yellow) 1, draws 0");
    table.wait_for_moves(1);
}

#[test]
fn the_adaptive_level_follows_each_result_once() {
    let mut table = Table::on(&Machine::with_file(
        "progress.toml",
        include_str!("fixtures/progress-1.toml"),
    ));
    table.set_up_against("House blend", "Yellow", "121212");
    assert!(table.has_button("House blend, Yellow · level 6"));
    table.type_text("1uyuy");
    assert!(table.restart().has_button("House blend, Yellow · level 7"));
    table.type_text("n");
    table.paste("1212123");
    table.hand_over("Yellow");
    table.wait_for_moves(8);
    assert_eq!(table.status(), "Yellow wins!");
    assert!(table.has_button("House blend, Yellow · level 6"));
    assert!(table.machine.file("progress.toml").contains("\"4453\""));
}

#[test]
fn with_reduced_motion_it_asks_for_a_frame_after_each_of_its_own_moves() {
    let mut table = Table::with_settings("motion = 'reduced'");
    table.set_up_against("Milk", "Yellow", "44");
    table.hand_over("Red");
    let mut is_awake = true;
    while table.moves().len() == 2 {
        is_awake = table.is_moving();
    }
    assert!(is_awake);
}
