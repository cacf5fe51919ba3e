//! Other boards, PopOut and Fair start, played as a guest plays them.

use accesskit::Role;
use bevy::prelude::{KeyCode::*, *};
use connect_four::{
    Board, ConnectFourPlugin, Look,
    engine::{Book, Game, Move, Outcome},
};

use crate::table::{Machine, Table};

const FULL_BOARD: &str = "4x4-popout:4324321214233411";

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn playing(moves: &str) -> Table {
    let mut table = Table::new();
    table.choose_rules(game(moves).rules());
    game(moves).moves().for_each(|next| table.make(next));
    table
}

/// Returns the moves whose buttons are enabled, as they are written.
fn offered_moves(table: &Table) -> String {
    let enabled = table
        .controls()
        .into_iter()
        .filter(|seen| seen.is_enabled());
    let moves = enabled.filter_map(|seen| match seen.name().rsplit_once(' ')? {
        ("Drop in column", column) => Some(column.to_owned()),
        ("Pop column", column) => Some(format!("p{column}")),
        ("Take the", "draw") => Some("=".into()),
        _ => None,
    });
    Vec::from_iter(moves).join(" ")
}

#[test]
fn every_recorded_game_typed_in_has_its_status_its_board_and_its_buttons() {
    let cases = include_str!("../../crates/engine/tests/cases/variants.tsv");
    let mut table = Table::new();
    for line in cases.lines().skip(1) {
        let case = Vec::from_iter(line.split('\t'));
        let (rules, moves) = case[0].split_once(':').unwrap();
        table.paste(&format!("{rules}:"));
        table.type_text(moves.trim_end_matches('='));
        if moves.ends_with('=') {
            table.click("Take the draw");
        }
        let seen = [
            table.moves(),
            table.status(),
            table.rows(),
            offered_moves(&table),
        ];
        assert_eq!(seen, case[..4]);
        table.settle();
        table.assert_discs_at_rest();
    }
}

#[test]
fn one_touch_on_a_picture_starts_its_game_and_new_game_keeps_it() {
    let mut table = Table::new();
    for (name, start) in [
        ("PopOut", "popout:"),
        ("Little", "6x5:"),
        ("Big", "8x7:"),
        ("Grand", "9x7:"),
        ("Classic", ""),
    ] {
        table.choose_game(name);
        assert_eq!((table.dialog(), table.moves()), ("".into(), start.into()));
        assert_eq!(
            table.all(Role::GridCell).len(),
            game(start).rules().cell_count()
        );
        table.type_text("12n");
        assert_eq!(table.moves(), start);
    }
}

#[test]
fn choosing_a_game_keeps_the_tea_and_the_game_before_can_be_brought_back() {
    let mut table = Table::new();
    table.choose_tea("Mint");
    table.type_text("4");
    table.wait_for_turn();
    let before = table.moves();
    table.choose_game("Big");
    assert_eq!(table.announced(), "New game. 8 by 7");
    assert_eq!(table.score(), "You (Red) 0, Mint (Yellow) 0, draws 0");
    table.click("Bring it back");
    assert_eq!(table.moves(), before);
}

#[test]
fn any_size_stops_at_four_and_nine() {
    let mut table = playing("9x4:");
    table.choose_game("Any size");
    let buttons = ["Fewer columns", "More columns", "Fewer rows", "More rows"];
    assert_eq!(
        buttons.map(|name| table.button(name).is_enabled()),
        [true, false, false, true]
    );
}

#[test]
fn nine_columns_are_played_by_finger_on_a_small_phone() {
    for start in ["9x7:", "9x9:", "9x9-popout:"] {
        let mut table = playing(start);
        table.resize(360.0, 640.0, 3.0);
        let cells = table.all(Role::GridCell);
        assert!(cells[0].rect.width() >= 37.0, "{:?}", cells[0].rect);
        for (index, cell) in cells.iter().rev().take(9).enumerate() {
            // A finger lands up to 18 pixels from where it was aimed.
            table.tap(cell.rect.center() + Vec2::X * [18.0, -18.0][index % 2]);
        }
        assert_eq!(table.moves(), format!("{start}987654321"));
    }
}

#[test]
fn a_popped_disc_falls_out_and_its_column_slides_down_with_a_sound() {
    let mut table = playing("popout:4445");
    table.settle();
    table.machine.state().sounds.clear();
    let before = Vec::from_iter(table.having::<connect_four::Piece>().iter().map(|it| it.0));
    let tops = |table: &Table| Vec::from_iter(before.iter().map(|&it| table.rect(it).min.y));
    let (resting, cell) = (tops(&table), table.all(Role::GridCell)[0].rect.height());
    table.click("Pop column 4");
    (0..4).for_each(|_| table.update());
    let falls = tops(&table)
        .into_iter()
        .zip(resting)
        .map(|(now, then)| now - then);
    let on_the_way = falls.filter(|&fall| fall > 0.0 && fall < cell);
    assert_eq!(on_the_way.count(), 3);
    assert_eq!(table.cells_that_look(Look::Leaving), "r6c4");
    assert_eq!(table.machine.state().sounds.len(), 1);
    assert_eq!(table.announced(), "Red pops column 4");
    table.settle();
    table.assert_discs_at_rest();
    assert_eq!(table.ringed_cells(), "r6c4");

    table.type_text("u");
    assert!(
        table
            .announced()
            .starts_with("Taken back: Red pops column 4")
    );
    assert_eq!(table.cells_that_look(Look::Leaving), "");
    table.settle();
    table.assert_discs_at_rest();
}

#[test]
fn a_number_pops_only_straight_after_the_pop_key() {
    let mut table = playing("popout:45");
    table.type_text("p5");
    assert_eq!(
        table.announced(),
        "You have no disc at the bottom of column 5."
    );
    table.type_text("4");
    table.type_text("p");
    assert_eq!(table.focused(), "Pop column 5");
    table.press(&[Enter]);
    assert_eq!(table.focused(), "Drop in column 5");
    assert_eq!(table.moves(), "popout:454p5");
}

#[test]
fn a_gamepad_reaches_pop_by_going_up() {
    let mut table = playing("popout:45");
    let pad = table.connect_gamepad();
    use GamepadButton::{DPadUp, South};
    table.press_on_pad(pad, &[DPadUp, South]);
    assert_eq!(table.moves(), "popout:45p4");
}

#[test]
fn one_switch_pops_and_takes_the_draw() {
    let mut table = Table::with_settings("scanning = true");
    table.paste(&FULL_BOARD[..FULL_BOARD.len() - 1]);
    for name in [
        "Drop in column 1",
        "Pop column 2",
        "Drop in column 2",
        "Take the draw",
    ] {
        crate::scanning::pick(&mut table, name);
    }
    assert_eq!(table.moves(), format!("{FULL_BOARD}p22="));
}

#[test]
fn a_pop_waits_to_be_confirmed() {
    let mut table = Table::with_settings("confirm = true");
    table.paste("popout:45");
    for moves in ["popout:45", "popout:45p4"] {
        table.pass(1.0);
        table.tap(
            table
                .all(Role::Button)
                .iter()
                .find(|it| it.name() == "Pop column 4")
                .unwrap()
                .rect
                .center(),
        );
        assert_eq!(table.moves(), moves);
        assert_eq!(
            table.announced() == "Pop column 4. Choose it again to confirm.",
            moves == "popout:45"
        );
    }
}

#[test]
fn a_pop_that_makes_the_other_sides_four_says_so() {
    for (moves, winner, is_lost) in [
        (
            "popout:7667677113156623375171221535356p322p23225p6p776p1134p5p454p7447p3",
            "Red",
            true,
        ),
        (
            "popout:7665355343437752442151711233611727266625p7",
            "Red",
            false,
        ),
    ] {
        let table = playing(moves);
        assert_eq!(table.status(), format!("{winner} wins!"));
        assert_eq!(
            table.shows_text("That pop gave the other side four in a row."),
            is_lost
        );
    }
}

#[test]
fn the_board_is_read_aloud_by_its_own_size() {
    let mut table = playing("4x5-popout:121p2");
    for (key, said) in [
        ("l", "Last move: Yellow pops column 2"),
        ("r", "Row 5, from the left: Red, empty, empty, empty"),
    ] {
        table.type_text(key);
        assert_eq!(table.announced(), said);
    }
}

#[test]
fn a_draw_by_repetition_says_why_and_is_scored() {
    let table = playing("popout:73p7p326p2p6");
    assert!(table.shows_text("The same board came up three times."));
    assert!(table.score().ends_with("draws 1"));
}

#[test]
fn a_fair_start_is_a_proved_draw_that_stands_through_undo_reload_and_rematch() {
    let mut table = Table::seated();
    table.choose_game("Fair start");
    let (start, book) = (
        table.moves(),
        Book::from_bytes(Book::shipped_bytes()).unwrap(),
    );
    assert_eq!(
        book.get(game(&start).position()).unwrap().outcome(),
        Outcome::Draw
    );
    assert_eq!((start.len(), &*table.status()), (3, "Yellow's turn"));
    table.type_text("4");
    let mut table = table.restart();
    table.type_text("uuu");
    assert_eq!(table.moves(), start);
    while !table.has_button("Rematch") {
        table.make(game(&table.moves()).legal_moves().next().unwrap());
    }
    assert!(table.machine.file("games-1.txt").contains("| fair #"));
    table.click("Rematch");
    assert_eq!(table.moves(), start);
    assert!(table.score().starts_with("Player 2 (Red)"));
    table.type_text("n");
    assert!(table.moves().len() == 3 && table.moves() != start);
}

#[test]
fn a_review_blames_nobody_for_a_fair_start() {
    let mut table = Table::new();
    table.choose_game("Fair start");
    while !table.has_button("Review") {
        table.make(game(&table.moves()).legal_moves().next().unwrap());
    }
    table.click("Review");
    table.wait_until(|table| table.names(Role::Image).concat().contains("From move"));
    assert!(
        table
            .names(Role::Image)
            .concat()
            .starts_with("From move 3: Neither")
    );
    table.type_text("n");
    assert_eq!(table.rows().matches(['R', 'Y']).count(), 3);
    assert!(!table.button("Previous move").is_enabled());
    assert!(table.mentions("Neither can force a win."));
}

#[test]
fn other_games_are_saved_listed_exported_and_imported() {
    let moves = [format!("{FULL_BOARD}="), "9x7:9898989".into()];
    let mut table = Table::new();
    for moves in &moves {
        table.choose_rules(game(moves).rules());
        game(moves).moves().for_each(|next| table.make(next));
        assert_eq!(&table.restart().moves(), moves);
    }
    table.choose(&["Menu", "My games"]);
    assert!(table.mentions("Draw · PopOut, 4 by 4") && table.mentions("9 by 7"));
    let exported = crate::games::exported(&mut table);
    assert!(exported.contains(",7,9x7:9 8 9 8 9 8 9"), "{exported}");
    let mut other = Table::new();
    other.choose(&["Menu", "My games"]);
    crate::games::import(&mut other, &*exported);
    assert_eq!(other.machine.listed_games(), table.machine.listed_games());
    other.click("Close");
    other.paste(exported.lines().find(|line| line.ends_with('=')).unwrap());
    assert_eq!(other.moves(), moves[0]);
}

#[test]
fn a_link_opens_the_same_game() {
    for moves in ["6x5:", "popout:44p4", &format!("{FULL_BOARD}=")] {
        let machine = Machine::default();
        machine.state().site = Some("https://tea.example/".into());
        let mut table = Table::on(&machine);
        table.paste(moves);
        table.choose(&["Menu", "Share", "Copy link"]);
        let link = machine.state().clipboard.clone();
        assert_eq!(Table::at(&Machine::default(), &link).moves(), moves);
    }
}

#[test]
fn impossible_rules_are_refused_with_their_cause() {
    let mut table = Table::after("4");
    table.paste("10x7:44");
    assert!(table.mentions("There is no board of that size."));
    assert_eq!(table.moves(), "4");
}

#[test]
fn a_tea_plays_each_game_to_its_end_and_only_a_classic_win_earns_a_tick() {
    for name in ["Little", "PopOut", "Grand", "Fair start"] {
        let mut table = Table::new();
        table.choose_tea("Milk");
        table.choose_game(name);
        table.play_out();
        assert!(table.mentions("You beat Milk"), "{}", table.moves());
        table.choose(&["Menu", "Computer"]);
        assert!(!table.button("Milk").name().contains("beaten"));
    }
}

#[test]
fn a_hint_finds_a_winning_pop_and_owns_up_to_a_guess() {
    let won = game("4x4-popout:21423p1p21p42241p421133p131p3p24p23444p44p1");
    let mut table = Table::seated();
    table.paste(&won.first_moves(won.moves().len() - 1).to_string());
    table.give_help("Player 1");
    table.type_text("hh");
    table.wait_until(|table| table.mentions("You can win in 1."));
    assert_eq!(
        won.moves().last(),
        Some(Move::Pop(won.rules().column(1).unwrap()))
    );
    assert!(
        table.mentions("Try a pop in column 1."),
        "{:?}",
        table.names(Role::Label)
    );

    table.paste("9x9:55");
    table.type_text("hh");
    table.wait_until(|table| table.mentions("Try column"));
    assert!(table.mentions("This is only a guess."));
}

#[test]
fn a_review_of_a_large_board_explains_the_end_and_claims_nothing_of_the_opening() {
    let mut table = playing("9x9:9898979");
    table.click("Review");
    table.wait_until(|table| table.names(Role::Image).concat().contains("From move"));
    let graph = table.names(Role::Image).concat();
    assert!(
        graph.starts_with("From move 0: It is too early to tell."),
        "{graph}"
    );
    assert!(graph.ends_with("Red is winning."), "{graph}");
    assert!(
        table.mentions("did not block column 9"),
        "{:?}",
        table.names(Role::Label)
    );
}

#[test]
fn a_kiosk_goes_back_to_classic_for_the_next_guest() {
    let mut table = Table::kiosk("");
    table.choose_game("Grand");
    table.pass(1821.0);
    table.press(&[Space, Escape]);
    table.settle();
    assert!(table.is_empty() && table.moves().is_empty());
}

#[test]
fn an_owner_can_withhold_other_games() {
    let mut table = Table::kiosk("other_games = false");
    table.click("Menu");
    assert!(!table.has_button("Other games"));
    table.click("Close");
    table.paste("8x7:44");
    assert!(table.mentions("This table plays only the classic game."));
    assert_eq!(table.moves(), "");
}

#[test]
fn an_app_that_does_not_ask_for_other_games_never_sees_one() {
    let mut app = App::new();
    let moves = Some("8x7:44".into());
    app.add_plugins((MinimalPlugins, ConnectFourPlugin))
        .insert_resource(connect_four::Launch { moves, ..default() })
        .update();
    assert_eq!(app.world().resource::<Board>().game(), &Game::new());
}

#[test]
fn whoever_is_to_start_makes_the_first_move_after_a_fair_start() {
    let mut table = Table::new();
    table.follow(&["menu", "other-games", "fair-start"]);
    table.choose_tea("Milk");
    table.pass(3.0);
    assert_eq!(table.moves().len(), 3);
    table.type_text("4");
    table.wait_until(|table| table.moves().len() == 5);
}

#[test]
fn a_double_tap_pops_one_disc() {
    let mut table = playing("popout:4412");
    table.double_tap("Pop column 4");
    assert_eq!(table.moves(), "popout:4412p4");
}

#[test]
fn the_pop_key_keeps_the_column_if_nothing_can_be_popped_and_outlasts_an_arrow() {
    use bevy::prelude::KeyCode::{ArrowRight, Digit4, KeyP};
    let mut table = playing("popout:");
    table.press(&[KeyP]);
    assert_eq!(table.focused(), "Drop in column 4");
    let mut table = playing("popout:4435p4");
    table.press(&[KeyP, ArrowRight, Digit4]);
    assert_eq!(table.moves(), "popout:4435p4p4");
}

#[test]
fn a_person_who_starts_against_a_tea_still_starts_after_a_change_of_game() {
    let mut table = Table::new();
    table.choose_tea("Milk");
    for (name, discs) in [("Fair start", 3), ("Classic", 0)] {
        table.choose_game(name);
        table.pass(3.0);
        assert_eq!(table.moves().len(), discs);
        assert!(!table.mentions("thinking"));
    }
}

#[test]
fn the_seats_stay_on_a_phone_once_the_rule_of_popout_has_been_read() {
    let mut table = Table::new();
    table.resize(360.0, 640.0, 1.0);
    table.set_timer("2 min");
    table.choose_game("PopOut");
    assert!(table.mentions("pop one of yours"));
    table.type_text("1212");
    assert!(table.has_button("Player 1"));
    table.type_text("121");
    table.click("Rematch");
    assert!(table.has_button("Player 1") && !table.mentions("pop one of yours"));
}

#[test]
fn a_game_that_is_withheld_midway_is_followed_by_the_classic_one() {
    let mut table = Table::kiosk("");
    table.choose_game("PopOut");
    table.type_text("4");
    table.open_owners_page();
    table.choose(&["For guests", "Other games", "Close"]);
    assert_eq!(table.moves(), "popout:4");
    table.click("New game");
    assert_eq!(table.moves(), "");
}

#[test]
fn a_win_in_another_game_says_why_it_earns_no_initials() {
    let mut table = Table::kiosk("");
    table.choose_tea("Milk");
    table.choose_game("Little");
    table.beat_milk();
    assert!(
        table.mentions("Ticks and prizes are for Classic")
            && !table.has_button("Leave your initials")
    );
}
