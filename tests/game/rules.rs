//! Which discs are lit.

use connect_four::Look;

use crate::table::Table;

#[test]
fn recorded_games_show_their_status_and_light_their_lines() {
    let mut table = Table::new();
    for case in include_str!("../../crates/engine/tests/cases/rules.tsv")
        .lines()
        .skip(1)
    {
        let [moves, status, lit, _] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        table.type_text(&format!("n{moves}"));
        assert_eq!(table.status(), status, "{case}");
        assert_eq!(
            table.cells_that_look(Look::Lit),
            lit.trim_matches('-'),
            "{case}"
        );
    }
}

#[test]
fn the_other_discs_dim_when_a_line_is_lit() {
    let table = Table::after("112244553");
    assert_eq!(table.cells_that_look(Look::Lit), "r6c1 r6c2 r6c3 r6c4 r6c5");
    assert_eq!(table.cells_that_look(Look::Dimmed), "r5c1 r5c2 r5c4 r5c5");
}

#[test]
fn only_the_last_move_is_marked() {
    let table = Table::after("4453");
    assert_eq!(table.cells_that_look(Look::Latest), "r6c3");
    assert_eq!(table.cells_that_look(Look::Plain), "r5c4 r6c4 r6c5");
}
