//! The focus ring, and the tint on a button under the pointer.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{
    Controls, Describe, Step, UiWriter, Widget,
    input::{Pointers, settle_focus},
};

pub fn plugin(app: &mut App) {
    let system = highlight_controls.after(settle_focus);
    app.add_systems(Describe, system.in_set(Step::Highlights));
}

fn highlight_controls(
    (controls, pointers): (Res<Controls>, Res<Pointers>),
    (focus, focus_visible): (Res<InputFocus>, Res<InputFocusVisible>),
    children: Query<&Children>,
    mut faces: Query<(Entity, &Widget, &mut BackgroundColor, Option<&Outline>)>,
    ui: UiWriter,
    mut commands: Commands,
) {
    // A button's touch area is larger than its visible face, which is its first child.
    let face_of = |control: Entity| children.get(control).map_or(control, |inside| inside[0]);
    let pointed = pointers.pointed(&controls).and_then(|pointed| {
        let control = pointed.target.control(&controls)?;
        let strength = if pointed.is_pressed { 0.16 } else { 0.06 };
        (control.takes_focus()).then(|| (face_of(control.entity), strength))
    });
    let focused = focus.get().and_then(|entity| controls.get(entity));
    let ringed = focused.filter(|_| focus_visible.0);
    let is_on_board = ringed.is_some_and(|control| control.cell.is_some());
    let ringed = ringed.map(|control| face_of(control.entity));
    // The focus ring fits inside a button's margin, so that the edge of a list does not clip it.
    let width = ui
        .viewport
        .length((ui.viewport.unit() * 0.045).round().max(1.0));
    let gap = ui.style().units(0.02);
    let ring = Outline::new(
        width,
        gap,
        if is_on_board {
            ui.theme.halo
        } else {
            ui.theme.ink
        },
    );
    for (entity, widget, mut background, outline) in &mut faces {
        if let Some(surface) = widget.surface {
            let tint = pointed.filter(|&(face, _)| face == entity);
            let tinted = tint.map(|(_, strength)| surface.fill.mix(&ui.theme.ink, strength));
            background.set_if_neq(BackgroundColor(tinted.unwrap_or(surface.fill)));
        }
        if ringed == Some(entity) && outline != Some(&ring) {
            commands.entity(entity).insert(ring);
        } else if ringed != Some(entity) && outline.is_some() {
            commands.entity(entity).remove::<Outline>();
        }
    }
}
