//! Which control comes next, by Tab or by arrow.

use bevy::{math::CompassQuadrant, prelude::*};
use c4_engine::Column;

use crate::screen::{Controls, Reachable};

fn nearest<'a>(
    candidates: impl Iterator<Item = &'a Reachable>,
    distance: impl Fn(&Reachable) -> f32,
) -> Option<Entity> {
    let nearest = candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map(|control| control.entity)
}

fn drop_button_nearest(column: Column, controls: &Controls) -> Option<Entity> {
    let buttons = controls
        .focusable()
        .filter(|c| c.column.is_some() && !c.is_cell());
    nearest(buttons, |button| {
        let index = button.column.map_or(0, Column::index);
        index.abs_diff(column.index()) as f32
    })
}

/// At the table this is New game.
pub fn first_button(controls: &Controls) -> Option<Entity> {
    let button = controls
        .focusable()
        .find(|control| control.column.is_none());
    button.map(|button| button.entity)
}

/// Where keys and gamepads start from.
pub fn home(controls: &Controls) -> Option<Entity> {
    let middle = Column::ALL[Column::COUNT / 2];
    drop_button_nearest(middle, controls).or_else(|| first_button(controls))
}

pub fn instead_of(disabled: &Reachable, controls: &Controls) -> Option<Entity> {
    match disabled.column {
        Some(column) => drop_button_nearest(column, controls).or_else(|| first_button(controls)),
        None => nearest(
            controls.focusable().filter(|c| c.column.is_none()),
            |other| {
                // Its partner in the same row, before a button in another.
                ((other.rect.center() - disabled.rect.center()) * Vec2::new(1.0, 100.0)).length()
            },
        ),
    }
}

pub fn next(from: Option<&Reachable>, controls: &Controls) -> Option<Entity> {
    following(from, tab_stops(from, controls).into_iter())
}

pub fn previous(from: Option<&Reachable>, controls: &Controls) -> Option<Entity> {
    following(from, tab_stops(from, controls).into_iter().rev())
}

/// The whole grid is one stop.
fn tab_stops(from: Option<&Reachable>, controls: &Controls) -> Vec<Entity> {
    let cell = from.into_iter().chain(&controls.all).find(|c| c.is_cell());
    let is_stop = |c: &&Reachable| !c.is_cell() || cell.is_some_and(|cell| cell.entity == c.entity);
    controls
        .focusable()
        .filter(is_stop)
        .map(|c| c.entity)
        .collect()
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
        // Someone reading the board must not stray off its edge onto New game.
        return nearest(
            beyond.filter(is_in_line).filter(|to| to.column.is_some()),
            distance,
        );
    }
    let buttons = beyond.filter(|to| to.column.is_none());
    nearest(buttons.clone().filter(is_in_line), distance)
        .or_else(|| nearest(buttons.filter(|_| ahead.x == 0.0), distance))
        .or_else(|| (!controls.in_dialog).then(|| way_back(controls)).flatten())
}

/// Onto the drop buttons, or onto the board itself once the game is over.
fn way_back(controls: &Controls) -> Option<Entity> {
    let cell = controls.focusable().find(|control| control.is_cell());
    drop_button_nearest(Column::ALL[Column::COUNT / 2], controls).or(cell.map(|cell| cell.entity))
}
