//! Keyboard focus, which stays with a control for as long as that control is there.

use bevy::{
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    math::CompassQuadrant,
    prelude::*,
};
use c4_engine::Move;

use super::{Moment, Pointers, double_press::LastPress, navigation, press};
use crate::{
    settings::{Settings, rows},
    ui::{Controls, Describe, Layers, Reachable, Step},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<InputFocus>()
        .init_resource::<InputFocusVisible>()
        .add_systems(Describe, settle_focus.in_set(Step::Highlights));
}

pub fn focused(world: &World) -> Option<&Reachable> {
    world
        .resource::<Controls>()
        .get(world.resource::<InputFocus>().get()?)
}

fn reveal_focus(world: &mut World) {
    if let Some((Some(list), rect)) = focused(world).map(|control| (control.scroller, control.rect))
    {
        list.reveal(world, rect);
    }
}

fn show_focus_on(world: &mut World, entity: Option<Entity>) {
    if let Some(entity) = entity {
        world
            .resource_mut::<InputFocus>()
            .set(entity, FocusCause::Navigated);
    }
    reveal_focus(world);
    world.resource_mut::<InputFocusVisible>().0 = true;
    world.resource_mut::<Pointers>().yield_to_keys();
}

pub fn step(world: &mut World, find: impl Fn(Option<&Reachable>, &Controls) -> Option<Entity>) {
    let next = find(focused(world), world.resource::<Controls>());
    show_focus_on(world, next);
}

/// Moves the focus in `direction`. If the focus would leave a list that has more to show that way,
/// the list scrolls instead, so that text beyond its last control can be read.
pub fn step_towards(world: &mut World, direction: CompassQuadrant) {
    let (from, controls) = (focused(world), world.resource::<Controls>());
    let next = navigation::towards(direction, from, controls);
    let only_list = controls.scrollers.first().filter(|_| controls.in_sheet);
    let list = from.and_then(|from| from.scroller);
    let is_leaving = match next.and_then(|next| controls.get(next)) {
        Some(next) => list.is_some() && next.scroller != list,
        None => true,
    };
    let list = list.or(only_list.copied());
    let on_screen = Dir2::from(direction).reflect(Vec2::Y);
    let way = on_screen.dot(list.map_or(Vec2::Y, |list| list.down));
    match list {
        Some(list) if is_leaving && way != 0.0 && list.has_more(way) => {
            list.scroll_further(world, way * list.length_of(list.rect) / 3.0);
        }
        _ if next.is_none() && way != 0.0 && controls.in_sheet => {}
        _ => show_focus_on(world, next),
    }
}

/// Brings the focus from a button beside the board to the column of a move, because a player who
/// has gone back to the board expects Enter to drop a disc, and not to press New game again.
pub fn return_to_board(world: &mut World, next: Move) {
    if focused(world).is_some_and(|control| control.makes.is_none())
        && let Some(column) = next.column()
        && let Some(button) = navigation::button_nearest(column.into(), world.resource())
    {
        let mut focus = world.resource_mut::<InputFocus>();
        focus.set(button, FocusCause::Navigated);
    }
}

pub fn activate(world: &mut World) {
    let focused = focused(world).map(|control| control.entity);
    let target = focused.or_else(|| navigation::home(world.resource::<Controls>()));
    show_focus_on(world, target);
    let now = *world.resource::<Moment>();
    let is_switch = world.resource::<Settings>().get(rows::SCANNING);
    if let Some(entity) = target
        && world.resource_scope(|world, mut last: Mut<LastPress>| {
            last.allows_key(entity, now, world.resource(), is_switch)
        })
    {
        press(world, entity);
    }
}

#[derive(Default)]
pub struct Memory {
    last: Option<Entity>,
    /// The focus and the value of `last` from before the open sheet, restored when the sheet
    /// closes.
    before_sheet: Option<(Entity, Option<Entity>)>,
}

pub fn settle_focus(
    controls: Res<Controls>,
    layers: Res<Layers>,
    windows: Query<(), With<Window>>,
    mut focus: ResMut<InputFocus>,
    mut memory: Local<Memory>,
    mut commands: Commands,
) {
    // Focus on the window moves to the root node, because AccessKit shows nothing while the window
    // itself has the focus.
    let mut wanted = focus
        .get()
        .filter(|&e| !windows.contains(e))
        .unwrap_or(layers.root);
    if controls.in_sheet {
        let last = memory.last;
        memory.before_sheet.get_or_insert((wanted, last));
    } else if let Some(before) = memory.before_sheet.take() {
        (wanted, memory.last) = before;
    }
    let was_ours = memory.last == Some(wanted);
    let settled = match controls.get(wanted) {
        // The focused column is disabled, so move to the nearest column that can still be played.
        Some(control) if let (Some(full), false) = (control.makes, control.enabled) => {
            navigation::instead_of(full, &controls)
        }
        Some(_) => Some(wanted),
        // The focused control has gone or is behind a sheet, so move to the default control.
        None if controls.in_sheet || was_ours => navigation::home(&controls),
        // The focus is on the root, or on an entity of an app that embeds the game. Leave it there.
        None => Some(wanted),
    };
    let settled = settled.unwrap_or(layers.root);
    memory.last = controls.get(settled).map(|control| control.entity);
    if focus.get() != Some(settled) {
        focus.set(settled, FocusCause::Navigated);
        commands.queue(reveal_focus);
    }
}
