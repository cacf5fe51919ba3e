//! The study view.

use accesskit::Role;
use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
};
use connect_four::engine::{Game, Rules};

use crate::table::Table;

impl Table {
    /// Whether the board shows this game, which need not be the table's own.
    pub fn shows_game(&self, moves: &str) -> bool {
        let position = moves.parse::<Game>().unwrap().position();
        let names = Rules::CLASSIC.cells().map(|cell| {
            let disc = position
                .disc_at(cell)
                .map_or("empty".into(), |disc| disc.to_string());
            format!(
                "Row {}, column {}: {disc}",
                Rules::CLASSIC.row_number(cell.row),
                cell.column
            )
        });
        names.eq(self.names(Role::GridCell))
    }

    pub fn wait_for_review(&mut self) {
        self.wait_until(|table| table.names(Role::Image).concat().starts_with("From move 0"));
    }

    /// By Tab and Enter alone.
    pub fn tab_to(&mut self, name: &str) {
        let is_found = (0..80).any(|_| {
            self.press(&[Tab]);
            self.focused().starts_with(name)
        });
        assert!(is_found, "{name}");
        self.press(&[Enter]);
    }
}

fn reviewed(moves: &str) -> Table {
    let mut table = Table::new();
    table.type_text(moves);
    table.click("Review");
    table.wait_for_review();
    table
}

fn labels(table: &Table, part: &str) -> Vec<String> {
    let mut labels = table.names(Role::Label);
    labels.retain(|label| label.contains(part));
    labels
}

#[test]
fn only_a_finished_game_offers_its_review() {
    assert!(!Table::after("4").has_button("Review"));
}

#[test]
fn a_review_opens_on_the_deciding_mistake_with_the_board_in_sight() {
    let mut table = reviewed("1122334");
    let story = table.names(Role::Image).concat();
    assert!(
        story.starts_with("From move 0: Red is winning. From move 1: Yellow is winning."),
        "{story}"
    );
    assert!(story.ends_with("From move 6: Red is winning."), "{story}");
    assert!(table.dialog().is_empty() && table.shows_game("112233"));
    assert!(table.shows_text("Move 6 gave the game away"));
    assert!(table.shows_text(
        "Red had three in a line, and Yellow did not block column 4. Column 4 was better."
    ));
    table.settle();
    assert_eq!(table.ringed_cells(), "r5c3 r6c1 r6c2 r6c3 r6c4");
}

#[test]
fn a_blunder_in_a_lost_game_is_explained() {
    let mut table = reviewed("4141474");
    assert!(table.shows_text("Move 4 was a blunder") || table.shows_text("Move 6 was a blunder"));
    table.click("Move 6: Yellow, column 7, row 6");
    assert!(table.mentions("Yellow did not block column 4."));
}

#[test]
fn next_mistake_goes_round_every_mistake() {
    let mut table = reviewed("1122334");
    table.wait_until(|table| table.has_button("Move 1: Red, column 1, row 6, a mistake"));
    table.click("Next mistake");
    assert!(table.shows_text("Move 1 gave the game away") && table.shows_game("1"));
    let comes_round = (0..6).any(|_| {
        table.press(&[KeyJ]);
        assert!(table.has_button("Try it again"));
        table.shows_game("112233")
    });
    assert!(comes_round);
}

#[test]
fn a_line_is_labelled_and_leaves_the_game_and_the_score_as_they_were() {
    let mut table = reviewed("1122334");
    let saved = table.machine.file("game.toml");
    table.click("Try it again");
    assert!(table.shows_game("11223"));
    table.click_columns("45");
    assert!(table.shows_game("1122345") && table.shows_text("Trying a line"));
    table.click("Back to the game");
    assert!(table.shows_game("112233") && !table.shows_text("Trying a line"));
    table.click("Show the line");
    table.type_text(&"y".repeat(42));
    assert_eq!(table.status(), "Red wins!");
    table.click("Done");
    assert_eq!(
        table.score(),
        "Player 1 (Red) 1, Player 2 (Yellow) 0, draws 0"
    );
    table.settle();
    table.assert_discs_at_rest();
    assert_eq!(table.machine.file("game.toml"), saved);
}

#[test]
fn the_board_follows_a_finger_along_the_graph() {
    let mut table = reviewed("1122334");
    let graph = table.all(Role::Image)[0].rect;
    let along = |share: f32| Vec2::new(graph.min.x.lerp(graph.max.x, share), graph.center().y);
    table.touch(1, TouchPhase::Started, along(0.08));
    for (share, moves) in [(0.08, ""), (0.45, "112"), (1.5, "1122334")] {
        table.touch(1, TouchPhase::Moved, along(share));
        table.update();
        assert!(table.shows_game(moves), "{moves}");
    }
    table.touch(1, TouchPhase::Ended, table.cell(1, 1).rect.center());
    table.update();
    assert!(table.shows_game("1122334"));
}

#[test]
fn outcomes_and_threats_can_be_shown_for_any_position() {
    let mut table = Table::new();
    table.type_text("447313567455572");
    table.choose(&["Menu", "Study a position", "More", "Show the threats"]);
    assert_eq!(
        labels(&table, "Row "),
        [
            "Row 3, column 6: empty. Yellow would make four here, in an even row",
            "Row 4, column 6: empty. Yellow would make four here, in an odd row"
        ]
    );
    table.choose(&["More", "Show each column's outcome"]);
    table.wait_until(|table| labels(table, "Column 6: Win in 2").len() == 1);
    assert_eq!(
        labels(&table, ": Win").len()
            + labels(&table, ": Loss").len()
            + labels(&table, ": Draw").len(),
        7
    );
}

#[test]
fn the_computer_never_moves_in_a_study_and_plays_on_when_asked() {
    let mut table = Table::new();
    table.set_up_against("Milk", "Yellow", "44");
    table.choose(&["Menu", "Study a position"]);
    table.click_columns("5");
    table.assert_stays_at("44");
    assert!(table.shows_game("445"));
    table.choose(&["More", "Play on from here"]);
    table.wait_until(|table| table.moves().len() == 4);
    assert!(table.moves().starts_with("445"));
}

#[test]
fn a_position_is_set_up_in_any_order_and_an_impossible_one_says_why() {
    let mut table = Table::new();
    table.choose(&["Menu", "Study a position", "More", "Set up a position"]);
    table.choose(&["Drop in column 1", "Red", "Drop in column 2"]);
    assert!(table.mentions("Red has 2 and Yellow has 0.") && !table.has_button("Study it"));
    table.choose(&[
        "Drop in column 2",
        "Yellow",
        "Drop in column 7",
        "Undo",
        "Drop in column 1",
        "Study it",
    ]);
    assert!(table.shows_game("1122") && table.has_button("Next move"));
    table.wait_until(|table| table.shows_text("Neither can force a win."));
    assert!(!table.button("Next mistake").is_enabled() && !table.mentions("Move 4"));
    assert!(!table.button("Previous move").is_enabled());
    table.choose(&["Done", "Done"]);
    assert!(table.is_empty());
}

#[test]
fn another_solvers_link_is_studied_without_touching_the_tables_game() {
    let mut table = Table::after("7");
    table.choose(&["Menu", "Study a position", "More", "Link or moves"]);
    table.type_text("see https://example.org/?pos=4453");
    table.press(&[Enter]);
    assert!(table.shows_game("4453"));
    assert_eq!(table.moves(), "7");
}

#[test]
fn a_review_is_finished_by_keys_and_by_screen_reader() {
    let ways: [fn(&mut Table, &str); 2] = [Table::tab_to, Table::reader_clicks];
    for press in ways {
        let mut table = Table::after("1122334");
        press(&mut table, "Review");
        table.wait_for_review();
        press(&mut table, "Previous move");
        press(&mut table, "Next move");
        assert!(
            table
                .announced()
                .ends_with("did not block column 4. Column 4 was better.")
        );
        press(&mut table, "Try it again");
        press(&mut table, "Drop in column 4");
        table.wait_until(|table| table.shows_text("Well done!"));
        assert!(table.announced().ends_with("Yellow is winning."));
        press(&mut table, "Done");
        assert_eq!(table.status(), "Red wins!");
    }
}

#[test]
fn a_try_at_a_mistake_is_judged_and_the_next_touch_is_the_next_try() {
    let mut table = reviewed("4455376");
    assert!(table.shows_game("4455"));
    table.click("Try it again");
    table.type_text("5");
    table.wait_until(|table| table.mentions("Not that one. Red gets two threats at once"));
    table.type_text("3");
    table.wait_until(|table| table.shows_text("Well done!"));
    assert!(table.shows_game("4453") && table.shows_text("Yellow is winning."));
}

#[test]
fn the_line_plays_by_itself_until_it_is_stopped() {
    let mut table = reviewed("4455376");
    table.click("Show the line");
    table.wait_until(|table| table.shows_game("44553"));
    table.reader_clicks("Stop");
    table.pass(3.0);
    assert!(table.shows_game("44553") && !table.has_button("Stop"));
}

#[test]
fn a_loss_with_no_mistake_opens_at_its_trap_and_says_that_red_can_always_win() {
    let mut table = reviewed("4524464531443655336");
    table.wait_until(|table| table.mentions("Red can always win"));
    assert!(table.shows_game("45244645314436553") && table.mentions("Red gets "));
}

#[test]
fn a_review_opens_at_the_last_explained_mistake_with_the_deciding_one_a_touch_away() {
    let mut table = reviewed("447313567455572616");
    assert!(table.shows_game("447313567455572") && table.mentions("on top of another"));
    table.click("Turning point");
    assert!(table.shows_text("Move 5 gave the game away") && !table.has_button("Turning point"));
}

#[test]
fn below_the_board_the_graph_has_a_label_and_no_numbered_moves() {
    let mut table = reviewed("1122334");
    table.resize(390.0, 664.0, 1.0);
    let buttons = table.names(Role::Button);
    assert!(!buttons.iter().any(|name| name.starts_with("Move ")));
    assert!(table.shows_text("Who is winning"));
}

#[test]
fn no_review_blames_the_moves_that_were_invented_for_a_position() {
    let ways: [fn(&mut Table); 2] = [
        |table| {
            table.choose(&["Menu", "Study a position", "More", "Set up a position"]);
            table.click_columns("112233");
            table.choose(&["Study it", "More", "Play on from here"]);
        },
        |table| table.paste(".......\n.......\n.......\n.......\nYYY....\nRRR...."),
    ];
    let assert_starts_at_position = |table: &mut Table| {
        table.wait_until(|table| table.names(Role::Image).concat().contains("From move"));
        assert_eq!(table.names(Role::Image), ["From move 6: Red is winning."]);
        assert!(!table.button("Next mistake").is_enabled());
        table.click("Done");
    };
    for way in ways {
        let mut table = Table::new();
        way(&mut table);
        table.type_text("4");
        let mut table = table.restart();
        table.click("Review");
        assert_starts_at_position(&mut table);
        table.choose(&["Menu", "My games"]);
        let names = table.names(Role::Button);
        table.click(
            names
                .iter()
                .find(|name| name.contains("Winner: Red"))
                .unwrap(),
        );
        assert_starts_at_position(&mut table);
    }
}
