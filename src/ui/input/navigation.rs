//! Which control comes next, by Tab or by arrow.

use std::mem::discriminant;

use bevy::{math::CompassQuadrant, prelude::*};
use c4_engine::{Column, Move};

use crate::ui::{Controls, Reachable};

fn nearest<'a>(
    candidates: impl Iterator<Item = &'a Reachable>,
    distance: impl Fn(&Reachable) -> f32,
) -> Option<Entity> {
    let nearest = candidates.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.map(|control| control.entity)
}

/// Returns the button of a move or, if that is disabled, the nearest of its kind. A button of the
/// other kind comes last, as when a full board has only pops.
pub fn button_nearest(wanted: Move, controls: &Controls) -> Option<Entity> {
    let place = |next: Move| next.column().map_or(0, Column::index);
    let distance = |next: Move| {
        let is_other_kind = discriminant(&next) != discriminant(&wanted);
        place(next).abs_diff(place(wanted)) + Column::ALL.len() * usize::from(is_other_kind)
    };
    let buttons = controls
        .focusable()
        .filter(|c| c.makes.is_some() && c.cell.is_none());
    nearest(buttons, |button| button.makes.map_or(0, distance) as f32)
}

/// Returns the drop in the middle column of the board that is shown.
fn middle(controls: &Controls) -> Move {
    let cells = controls.all.iter().filter_map(|control| control.cell);
    let last = cells.map(|cell| cell.column.index()).max();
    Column::ALL[last.unwrap_or(0) / 2].into()
}

/// Returns the Pop button that is nearest to the focused column.
pub fn pop_button(from: Option<&Reachable>, controls: &Controls) -> Option<Entity> {
    let aimed = from.and_then(|from| from.makes).unwrap_or(middle(controls));
    button_nearest(Move::Pop(aimed.column()?), controls)
}

pub fn first_button(controls: &Controls) -> Option<Entity> {
    let buttons = controls
        .focusable()
        .filter(|control| control.makes.is_none());
    let button = buttons.min_by_key(|button| !button.is_default);
    button.map(|button| button.entity)
}

/// Returns the control where key and gamepad focus starts: the drop button nearest the middle, or
/// else the default button.
pub fn home(controls: &Controls) -> Option<Entity> {
    instead_of(middle(controls), controls)
}

pub fn instead_of(wanted: Move, controls: &Controls) -> Option<Entity> {
    button_nearest(wanted, controls).or_else(|| first_button(controls))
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
    if let Some(own) = from.makes {
        // Arrows stay on the board, so that someone reading it cannot stray onto New game.
        let on_board = beyond.filter(is_in_line).filter(|to| to.makes.is_some());
        // Up from a drop button goes round to Pop, which spares a gamepad the whole column.
        let goes_round = direction == CompassQuadrant::North && matches!(own, Move::Drop(_));
        let round =
            || pop_button(Some(from), controls).filter(|_| goes_round && from.cell.is_none());
        return nearest(on_board, distance).or_else(round);
    }
    let buttons = beyond.filter(|to| to.makes.is_none());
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
    button_nearest(middle(controls), controls).or(cell.map(|cell| cell.entity))
}
