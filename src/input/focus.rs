//! Keyboard focus, which is never left on something that cannot take it.

use bevy::{
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{Pointers, navigation, press};
use crate::screen::{Controls, Describe, Layers, Reachable, Step};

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

fn show_focus_on(world: &mut World, entity: Option<Entity>) {
    if let Some(entity) = entity {
        world
            .resource_mut::<InputFocus>()
            .set(entity, FocusCause::Navigated);
    }
    world.resource_mut::<InputFocusVisible>().0 = true;
    world.resource_mut::<Pointers>().yield_to_keys();
}

pub fn step(world: &mut World, find: impl Fn(Option<&Reachable>, &Controls) -> Option<Entity>) {
    let next = find(focused(world), world.resource::<Controls>());
    show_focus_on(world, next);
}

pub fn activate(world: &mut World) {
    let focused = focused(world).map(|control| control.entity);
    let target = focused.or_else(|| navigation::home(world.resource::<Controls>()));
    show_focus_on(world, target);
    if let Some(entity) = target {
        press(world, entity);
    }
}

#[derive(Default)]
pub struct Memory {
    last: Option<Reachable>,
    /// While a dialog is open: where focus was before it.
    before_dialog: Option<Entity>,
}

pub fn settle_focus(
    controls: Res<Controls>,
    layers: Res<Layers>,
    windows: Query<(), With<Window>>,
    mut focus: ResMut<InputFocus>,
    mut memory: Local<Memory>,
) {
    // AccessKit shows nothing while focus is on the window itself.
    let mut wanted = focus
        .get()
        .filter(|&e| !windows.contains(e))
        .unwrap_or(layers.root);
    if controls.in_dialog {
        memory.before_dialog.get_or_insert(wanted);
    } else if let Some(before) = memory.before_dialog.take() {
        wanted = before;
    }
    let was_ours = memory
        .last
        .as_ref()
        .is_some_and(|last| last.entity == wanted);
    let settled = match controls.get(wanted) {
        Some(control) if control.takes_focus() => Some(wanted),
        Some(disabled) => navigation::instead_of(disabled, &controls),
        None if controls.in_dialog || was_ours => navigation::first_button(&controls),
        // The root, or something of the app that the game is a part of.
        None => Some(wanted),
    };
    let settled = settled.unwrap_or(layers.root);
    memory.last = controls.get(settled).cloned();
    if focus.get() != Some(settled) {
        focus.set(settled, FocusCause::Navigated);
    }
}
