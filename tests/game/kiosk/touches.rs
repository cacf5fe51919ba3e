//! Traces of cups, palms and sleeves, and the moves that were meant.

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started},
    prelude::*,
};
use connect_four::Look;

use crate::table::Table;

/// Milliseconds since the event before, the contact, and its place as column and row.
type Event = (u16, u64, TouchPhase, f32, f32);

fn replay(trace: &[Event]) -> Table {
    let mut table = Table::kiosk("");
    let first = table.cell(1, 1).rect;
    for &(pause, id, phase, column, row) in trace {
        table.pass(f32::from(pause) / 1000.0);
        table.touch(
            id,
            phase,
            first.center() + Vec2::new(column - 1.0, row - 1.0) * first.size(),
        );
    }
    table.update();
    table
}

fn tap(pause: u16, id: u64, column: f32) -> [Event; 2] {
    [
        (pause, id, Started, column, 3.0),
        (90, id, Ended, column + 0.05, 3.0),
    ]
}

#[test]
fn a_touch_drops_on_release() {
    let [down, up] = tap(0, 1, 4.0);
    assert_eq!(replay(&[down]).moves(), "");
    assert_eq!(replay(&[down, up]).moves(), "4");
    assert_eq!(
        replay(&[down, (1500, 1, Ended, 4.0, 3.0)]).moves(),
        "4",
        "a slow finger"
    );
    assert_eq!(replay(&[down, (50, 1, Canceled, 4.0, 3.0)]).moves(), "");
}

#[test]
fn a_cup_drops_nothing_and_blocks_no_tap() {
    let cup = [(0, 1, Started, 2.0, 4.0), (4500, 1, Moved, 2.05, 4.0)];
    assert_eq!(replay(&cup).ghost(), None);
    let lifted = [
        (900, 1, Ended, 2.0, 4.0),
        (40, 9, Started, 2.1, 4.0),
        (40, 9, Ended, 2.1, 4.0),
    ];
    let trace = [&cup[..], &tap(100, 2, 5.0), &tap(900, 3, 2.0), &lifted].concat();
    assert_eq!(replay(&trace).moves(), "52");
}

#[test]
fn a_slow_or_trembling_finger_plays() {
    let [down, _] = tap(0, 1, 4.0);
    assert_eq!(replay(&[down, (2400, 1, Ended, 4.0, 3.0)]).moves(), "4");
    let wobble = 42.0 / Table::kiosk("").cell(1, 1).rect.width();
    let trace = [
        down,
        (300, 1, Moved, 4.0, 3.0 + wobble),
        (300, 1, Ended, 4.0 - wobble, 3.0),
    ];
    assert_eq!(replay(&trace).moves(), "4");
}

#[test]
fn a_touch_that_is_ignored_is_seen_to_be_let_go() {
    let [down, _] = tap(0, 1, 2.0);
    let mut resting = replay(&[down]);
    assert!(resting.ghost().is_some());
    assert!(resting.machine.state().timer.unwrap().as_secs_f32() <= 4.0);
    resting.step(Duration::from_millis(3950));
    resting.step(Duration::from_millis(60));
    let straying = replay(&[down, (100, 1, Moved, 2.0, 5.0)]);
    for mut table in [resting, straying] {
        assert_eq!(
            (table.ghost(), table.cells_that_look(Look::Leaving)),
            (None, "r6c2".into())
        );
        table.settle();
        assert!(table.pieces().is_empty());
    }
}

#[test]
fn a_double_click_plays_one_disc() {
    let mut table = Table::kiosk("");
    table.click_columns("44");
    assert_eq!(table.moves(), "4");
    table.pass(0.5);
    table.click_columns("45");
    assert_eq!(table.moves(), "445");
}

#[test]
fn a_palm_with_a_tap_plays_only_the_tap() {
    let spots = [(1, 1.2, 5.0), (2, 2.0, 5.4), (3, 1.6, 4.4), (4, 2.5, 4.8)];
    let palm = |phase| spots.map(|(id, column, row)| (30, id, phase, column, row));
    assert_eq!(
        replay(&[&palm(Started)[..], &tap(10, 5, 6.0), &palm(Ended)].concat()).moves(),
        "6"
    );
}

#[test]
fn two_people_at_once_each_drop_one_disc() {
    let trace = [
        (0, 1, Started, 3.0, 6.0),
        (20, 2, Started, 4.0, 6.0),
        (60, 2, Ended, 4.0, 6.0),
        (5, 1, Ended, 3.0, 6.0),
    ];
    assert_eq!(replay(&trace).moves(), "43");
}

#[test]
fn a_bounce_does_not_play_the_other_persons_turn() {
    let bounced = [tap(0, 1, 4.0), tap(40, 2, 4.1), tap(250, 3, 3.9)].concat();
    assert_eq!(replay(&bounced).moves(), "4");
    assert_eq!(
        replay(&[&bounced[..], &tap(500, 4, 4.0), &tap(50, 5, 5.0)].concat()).moves(),
        "445"
    );
}

#[test]
fn sliding_off_cancels_and_a_sleeve_drops_nothing() {
    let off = [
        (0, 1, Started, 4.4, 3.0),
        (80, 1, Moved, 4.6, 3.0),
        (80, 1, Ended, 4.6, 3.0),
    ];
    let there_and_back = [
        (500, 2, Started, 2.0, 3.0),
        (80, 2, Moved, 3.0, 3.0),
        (80, 2, Ended, 2.0, 3.0),
    ];
    let down_a_column = [(500, 3, Started, 6.0, 1.0), (200, 3, Ended, 6.0, 5.0)];
    assert_eq!(
        replay(&[&off[..], &there_and_back, &down_a_column].concat()).moves(),
        ""
    );
}

#[test]
fn contacts_that_are_never_lifted_do_not_jam_the_table() {
    let lost: Vec<_> = (0..50).map(|id| (300, id, Started, 1.0, 6.0)).collect();
    assert_eq!(
        replay(&[&lost[..], &tap(300, 50, 7.0)].concat()).moves(),
        "7"
    );
}
