//! The specification's scenarios, in its order.

use accesskit::Role;

use crate::table::Table;

#[test]
fn the_game_starts_empty_with_red_to_move() {
    let table = Table::new();
    assert_eq!(table.names(Role::Heading), ["Connect Four"]);
    assert_eq!(table.names(Role::Grid), ["Board"]);
    assert_eq!(table.all(Role::Row).len(), 6);
    for row in table.all(Role::Row) {
        let roles: Vec<_> = table
            .subtree(row.entity)
            .iter()
            .map(|seen| seen.role())
            .collect();
        assert_eq!(roles[1..], [Role::GridCell; 7]);
    }
    assert!(table.is_empty());
    assert_eq!(table.names(Role::GridCell)[0], "Row 1, column 1: empty");
    assert_eq!(table.open_columns(), "1234567");
    assert_eq!(table.status(), "Red's turn");
}

#[test]
fn discs_stack_and_turns_alternate() {
    let mut table = Table::after("4");
    assert!(table.has_cell("Row 6, column 4: Red"));
    assert_eq!(table.status(), "Yellow's turn");
    table.click_columns("4");
    assert!(table.has_cell("Row 5, column 4: Yellow"));
    assert_eq!(table.status(), "Red's turn");
    table.click_columns("1");
    assert!(table.has_cell("Row 6, column 1: Red"));
    assert!(table.has_cell("Row 4, column 4: empty"));
}

#[test]
fn a_full_column_disables_its_button() {
    let mut table = Table::after("33333");
    assert!(table.drop_button(3).is_enabled());
    table.click_columns("3");
    assert!(table.has_cell("Row 1, column 3: Yellow"));
    assert_eq!(table.open_columns(), "124567");
    assert_eq!(table.status(), "Red's turn");
}

fn ends(moves: &str, before: &str, last: &str, after: &str) -> Table {
    let mut table = Table::after(moves);
    assert_eq!(table.status(), before);
    table.click_columns(last);
    assert_eq!(table.status(), after);
    assert_eq!(table.open_columns(), "");
    table
}

#[test]
fn four_across_wins() {
    ends("112233", "Red's turn", "4", "Red wins!");
}

#[test]
fn four_upright_wins() {
    ends("1212123", "Yellow's turn", "2", "Yellow wins!");
}

#[test]
fn a_rising_diagonal_wins() {
    let table = ends("1223343446", "Red's turn", "4", "Red wins!");
    assert!(table.has_cell("Row 3, column 4: Red"));
}

#[test]
fn a_falling_diagonal_wins() {
    ends("7665545442", "Red's turn", "4", "Red wins!");
}

#[test]
fn no_disc_drops_after_a_win() {
    let mut table = Table::after("1122334");
    assert_eq!(table.open_columns(), "");
    table.click_columns("5");
    assert!(table.has_cell("Row 6, column 5: empty"));
    assert_eq!(table.status(), "Red wins!");
}

#[test]
fn the_last_disc_can_win() {
    let moves = "24341364573636725272477317656625412345111";
    ends(moves, "Yellow's turn", "5", "Yellow wins!");
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let moves = "32143114554526254361677277473262166753351";
    ends(moves, "Yellow's turn", "4", "Draw");
}

#[test]
fn new_game_empties_the_board() {
    let mut table = Table::after("1122334");
    table.click("New game");
    assert!(table.is_empty());
    assert_eq!(table.status(), "Red's turn");
    assert!(table.drop_button(4).is_enabled());
    table.click_columns("4");
    assert!(table.has_cell("Row 6, column 4: Red"));
}
