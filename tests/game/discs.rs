//! How discs fall, pour and come to rest.

use connect_four::Look;

use crate::table::Table;

/// How far above its cell the newest disc is in each frame, in cells, until it rests.
fn heights_of_last_drop(earlier: &str, row: u8) -> Vec<f32> {
    let mut table = Table::after(earlier);
    table.settle();
    let cell = table.cell(row, 4).rect;
    table.click_columns("4");
    let mut heights = Vec::new();
    while table.is_moving() {
        let pieces = table.pieces();
        let (_, rect) = pieces
            .iter()
            .find(|(piece, _)| piece.look == Look::Latest)
            .unwrap();
        heights.push((cell.min.y - rect.min.y) / cell.height());
    }
    table.assert_discs_at_rest();
    heights
}

fn fall(heights: &[f32]) -> &[f32] {
    let lowest = heights.windows(2).position(|pair| pair[1] > pair[0]);
    &heights[..lowest.expect("it bounces")]
}

#[test]
fn a_disc_gathers_speed_and_lands_with_a_small_bounce() {
    let heights = heights_of_last_drop("", 6);
    let fall = fall(&heights);
    assert!(fall[0] > 5.5);
    assert!(
        fall.windows(3).all(|h| h[1] - h[2] > h[0] - h[1]),
        "{fall:?}"
    );
    let bounce = heights[fall.len() + 1..]
        .iter()
        .copied()
        .fold(0.0, f32::max);
    assert!((0.1..0.4).contains(&bounce), "{bounce}");
    assert!(heights.iter().all(|&height| height > -0.001));
}

#[test]
fn a_longer_fall_takes_longer() {
    let frames = |earlier, row| fall(&heights_of_last_drop(earlier, row)).len();
    let falls = [frames("44444", 1), frames("444", 3), frames("", 6)];
    assert!(falls.is_sorted_by(|a, b| a < b), "{falls:?}");
}

#[test]
fn discs_dropped_together_are_each_seen_to_fall() {
    let mut table = Table::new();
    table.type_text("4444");
    let top = table.cell(1, 4).rect;
    let mut passed_the_top_row = Vec::new();
    while table.is_moving() {
        for (piece, rect) in table.pieces() {
            let row = 6 - piece.disc.cell.row.level() as u8;
            if top.contains(rect.center()) && !passed_the_top_row.contains(&row) {
                passed_the_top_row.push(row);
                break;
            }
        }
    }
    assert_eq!(passed_the_top_row, [6, 5, 4, 3]);
    table.assert_discs_at_rest();
}

#[test]
fn new_game_pours_the_discs_out_of_the_bottom() {
    let mut table = Table::after("4455");
    table.settle();
    table.click("New game");
    assert_eq!(table.cells_that_look(Look::Leaving), "r5c4 r5c5 r6c4 r6c5");
    let foot = table.cell(6, 4).rect.max.y;
    let mut went_below = false;
    while table.is_moving() {
        went_below |= table.pieces().iter().any(|(_, rect)| rect.min.y > foot);
    }
    assert!(went_below);
    assert!(table.pieces().is_empty());
}

#[test]
fn nothing_of_the_old_game_appears_after_new_game() {
    for frames in [0, 8, 30, 45] {
        let mut table = Table::new();
        table.type_text("1212121");
        (0..frames).for_each(|_| table.update());
        table.type_text("n");
        assert!(table.is_empty());
        while table.is_moving() {
            assert!(
                table
                    .pieces()
                    .iter()
                    .all(|(piece, _)| piece.look == Look::Leaving)
            );
        }
        assert!(table.pieces().is_empty());
        assert_eq!(table.status(), "Red's turn");
    }
}

#[test]
fn the_same_move_in_a_new_game_falls_afresh() {
    let mut table = Table::after("4");
    table.settle();
    table.type_text("n4");
    assert_eq!(table.cells_that_look(Look::Leaving), "r6c4");
    assert_eq!(table.cells_that_look(Look::Latest), "r6c4");
    table.settle();
    table.assert_discs_at_rest();
}

#[test]
fn a_disc_keeps_to_its_column_through_a_resize() {
    let mut table = Table::after("6");
    table.mouse_leaves();
    (0..8).for_each(|_| table.update());
    table.resize(390.0, 844.0, 3.0);
    let [(_, falling)] = table.pieces()[..] else {
        panic!("one disc was dropped");
    };
    let cell = table.cell(6, 6).rect;
    assert!((falling.min.x - cell.min.x).abs() < 0.01 && falling.min.y < cell.min.y);
    table.settle();
    table.assert_discs_at_rest();
}

#[test]
fn a_still_table_asks_for_no_frames() {
    let mut table = Table::new();
    assert!(!table.is_moving());
    table.click_columns("1122334");
    assert!(table.is_moving());
    table.settle();
    assert!((0..20).all(|_| !table.is_moving()));
}
