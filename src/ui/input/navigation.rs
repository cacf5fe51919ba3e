//! Which control comes next, by Tab or by arrow.

use bevy::{math::CompassQuadrant, prelude::*};
use c4_engine::Column;

use crate::ui::{Controls, Reachable};

fn nearest<'a>(
    candidates: impl Iterator<Item = &'a Reachable>,
    distance: impl Fn(&Reachable) -> f32,
) -> Option<Entity> {
    let nearest = candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map(|control| control.entity)
}

pub fn drop_button_nearest(column: Column, controls: &Controls) -> Option<Entity> {
    let buttons = controls
        .focusable()
        .filter(|c| c.column.is_some() && c.cell.is_none());
    nearest(buttons, |button| {
        let index = button.column.map_or(0, Column::index);
        index.abs_diff(column.index()) as f32
    })
}

pub fn first_button(controls: &Controls) -> Option<Entity> {
    let buttons = controls
        .focusable()
        .filter(|control| control.column.is_none());
    let button = buttons.min_by_key(|button| !button.is_default);
    button.map(|button| button.entity)
}

/// Returns the control where key and gamepad focus starts: the drop button nearest the middle, or
/// else the default button.
pub fn home(controls: &Controls) -> Option<Entity> {
    let middle = Column::ALL[Column::COUNT / 2];
    instead_of(middle, controls)
}

pub fn instead_of(column: Column, controls: &Controls) -> Option<Entity> {
    drop_button_nearest(column, controls).or_else(|| first_button(controls))
}

pub fn next(from: Option<&Reachable>, controls: &Controls) -> Option<Entity> {
    following(from, tab_stops(from, controls).into_iter())
}

pub fn previous(from: Option<&Reachable>, controls: &Controls) -> Option<Entity> {
    following(from, tab_stops(from, controls).into_iter().rev())
}

/// Returns the next control for switch scanning. Grid cells and text fields are skipped, because
/// buttons can do the same things.
pub fn next_button(from: Option<&Reachable>, controls: &Controls) -> Option<Entity> {
    let stops = controls.all.iter().filter(|control| {
        let is_button = control.takes_focus() && control.cell.is_none() && control.editor.is_none();
        is_button || from.is_some_and(|from| from.entity == control.entity)
    });
    following(from, stops.map(|control| control.entity))
}

/// Lists the Tab stops in order. The whole grid counts as one stop.
fn tab_stops(from: Option<&Reachable>, controls: &Controls) -> Vec<Entity> {
    let cell = from
        .into_iter()
        .chain(&controls.all)
        .find(|c| c.cell.is_some());
    let is_among = |one: &Reachable, other: Option<&Reachable>| {
        other.is_some_and(|other| other.entity == one.entity)
    };
    let stops = controls.all.iter().filter(|control| match control.cell {
        Some(_) => is_among(control, cell),
        None => control.takes_focus() || is_among(control, from),
    });
    stops.map(|control| control.entity).collect()
}

fn following(
    from: Option<&Reachable>,
    mut stops: impl Iterator<Item = Entity> + Clone,
) -> Option<Entity> {
    let from = from.map(|control| control.entity);
    let after = stops.clone().skip_while(|&stop| Some(stop) != from).nth(1);
    after.or_else(|| stops.next())
}

pub fn towards(
    direction: CompassQuadrant,
    from: Option<&Reachable>,
    controls: &Controls,
) -> Option<Entity> {
    let Some(from) = from else {
        return home(controls);
    };
    let ahead = Dir2::from(direction).as_vec2() * Vec2::new(1.0, -1.0);
    let (along, across) = (ahead.abs(), ahead.perp().abs());
    let offset = |to: &Reachable| to.rect.center() - from.rect.center();
    let overlap = |to: &Reachable| (to.rect.half_size() + from.rect.half_size()) - offset(to).abs();
    let beyond = controls
        .focusable()
        .filter(|to| offset(to).dot(ahead) > 0.0 && overlap(to).dot(along) < 1.0);
    let is_in_line = |to: &&Reachable| overlap(to).dot(across) > 1.0;
    let distance = |to: &Reachable| -overlap(to).dot(along) * 4.0 + offset(to).abs().dot(across);
    if from.column.is_some() {
        // Arrows stay on the board, so that someone reading it cannot stray onto New game.
        return nearest(
            beyond.filter(is_in_line).filter(|to| to.column.is_some()),
            distance,
        );
    }
    let buttons = beyond.filter(|to| to.column.is_none());
    // Try the same list first, because a button that is scrolled out of view may be further away
    // than a button outside the list.
    [true, false]
        .into_iter()
        .find_map(|stays_in_list| {
            let buttons = buttons.clone();
            let buttons = buttons.filter(|to| (to.scroller == from.scroller) == stays_in_list);
            nearest(buttons.clone().filter(is_in_line), distance)
                .or_else(|| nearest(buttons.filter(|_| ahead.x == 0.0), distance))
        })
        .or_else(|| {
            (!controls.in_sheet)
                .then(|| board_entry(controls))
                .flatten()
        })
}

/// Returns the drop button nearest the middle, or a grid cell if no drop button is enabled.
fn board_entry(controls: &Controls) -> Option<Entity> {
    let cell = controls.focusable().find(|control| control.cell.is_some());
    drop_button_nearest(Column::ALL[Column::COUNT / 2], controls).or(cell.map(|cell| cell.entity))
}
