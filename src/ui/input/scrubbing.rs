//! Dragging along a control, such as a graph, which follows the finger at once.

use bevy::prelude::*;

use super::{Phase, PointerEvent};
use crate::ui::{Controls, Scrubber};

#[derive(Resource)]
struct Scrub {
    finger: Option<u64>,
    control: Entity,
}

/// Passes the pointer's position to the `on_scrub` handler of the control where the drag began.
/// `under` is the control that the pointer is over.
pub fn follow(world: &mut World, event: PointerEvent, under: Option<Entity>) -> Option<()> {
    if let (Phase::Down, Some(control)) = (event.phase, under) {
        world.insert_resource(Scrub {
            finger: event.finger,
            control,
        });
    }
    let scrub = world
        .get_resource::<Scrub>()
        .filter(|scrub| scrub.finger == event.finger)?;
    if matches!(event.phase, Phase::Up | Phase::Cancel) {
        return world.remove_resource::<Scrub>().map(drop);
    }
    let control = world.resource::<Controls>().get(scrub.control)?;
    let right = world
        .get::<UiGlobalTransform>(control.entity)?
        .matrix2
        .x_axis;
    let width = control.rect.size().dot(right.abs()).max(1.0);
    let share = 0.5 + (event.at - control.rect.center()).dot(right) / width;
    let Scrubber(scrub_to) = control.on_scrub?;
    scrub_to(world, share.clamp(0.0, 1.0));
    Some(())
}
