//! A win worth watching.

use bevy::prelude::*;

use crate::table::Table;

/// The lengths of the plain strokes that are drawn, longest first: the line, and any confetti.
fn strokes(table: &Table) -> Vec<u32> {
    let is_stroke = |&(entity, fill): &(Entity, &BackgroundColor)| {
        fill.0.is_fully_opaque() && table.app.world().get::<Children>(entity).is_none()
    };
    let strokes = table.having().into_iter().filter(is_stroke);
    let mut lengths: Vec<_> = strokes
        .map(|(entity, _)| table.rect(entity).width() as u32)
        .collect();
    lengths.sort_by(|a, b| b.cmp(a));
    lengths
}

/// The strokes of each frame, until the table rests.
fn watch(table: &mut Table) -> Vec<Vec<u32>> {
    let mut frames = vec![strokes(table)];
    while table.is_moving() {
        frames.push(strokes(table));
    }
    frames.push(strokes(table));
    frames
}

fn is_whole_line(strokes: &[u32], table: &Table) -> bool {
    matches!(strokes, &[line] if (line as f32 / table.cell(1, 1).rect.width()).round() == 3.0)
}

#[test]
fn the_disc_lands_the_line_sweeps_and_the_burst_comes_and_goes() {
    let mut table = Table::after("1122334");
    let frames = watch(&mut table);
    let mut counts: Vec<_> = frames.iter().map(|strokes| strokes.len().min(2)).collect();
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 1]);
    let mut lengths: Vec<_> = frames
        .iter()
        .filter_map(|strokes| strokes.first())
        .collect();
    lengths.dedup();
    assert!(lengths.len() > 5 && lengths.is_sorted(), "{lengths:?}");
    assert!(is_whole_line(&strokes(&table), &table));
    table.type_text("u");
    assert!(strokes(&table).is_empty());
}

#[test]
fn with_reduced_motion_the_line_is_there_at_once_and_nothing_bursts() {
    let mut table = Table::with_settings("motion = 'reduced'");
    table.type_text("1122334");
    let frames = watch(&mut table);
    assert!(
        frames.iter().all(|strokes| is_whole_line(strokes, &table)),
        "{frames:?}"
    );
}

#[test]
fn a_defeat_has_its_line_and_no_burst() {
    let mut table = Table::new();
    table.set_up_against("Mint", "Red", "112233");
    table.wait_until(|table| table.shows_text("Red wins!"));
    assert!(watch(&mut table).iter().all(|strokes| strokes.len() <= 1));
    assert!(is_whole_line(&strokes(&table), &table));
}

#[test]
fn with_reduced_motion_a_win_that_is_loaded_does_not_burst() {
    let mut table = Table::with_settings("motion = 'reduced'");
    table.type_text("1122334");
    let mut table = table.restart();
    assert!(watch(&mut table).iter().all(|strokes| strokes.len() <= 1));
    assert!(is_whole_line(&strokes(&table), &table));
}
