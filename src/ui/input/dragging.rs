//! Scrolling a list by the wheel, or by dragging it with a finger or the mouse.

use bevy::prelude::*;

use super::{Phase, PointerEvent};
use crate::ui::{Controls, Viewport, scrolling::Scroller};

/// How far a contact may move and still count as a press, in logical pixels.
const SLOP: f32 = 16.0;

#[derive(Resource)]
struct Drag {
    start: PointerEvent,
    /// The list as it was when the contact went down.
    list: Scroller,
    has_moved: bool,
}

fn list_under(world: &World, point: Vec2) -> Option<Scroller> {
    let mut lists = world.resource::<Controls>().scrollers.iter();
    lists.rfind(|list| list.rect.contains(point)).copied()
}

pub fn turn_wheel(world: &mut World, at: Vec2, distance: f32) {
    if let Some(list) = list_under(world, at) {
        list.scroll_further(world, distance);
    }
}

/// Scrolls a list that is being dragged. Returns whether the event is part of a drag, and so must
/// not press anything.
pub fn scrolls(world: &mut World, event: PointerEvent) -> bool {
    if event.phase == Phase::Down
        && let Some(list) = list_under(world, event.at)
    {
        world.insert_resource(Drag {
            start: event,
            list,
            has_moved: false,
        });
    }
    let slop = SLOP * world.resource::<Viewport>().ratio;
    let drag = world.get_resource_mut::<Drag>();
    let Some(mut drag) = drag.filter(|drag| drag.start.finger == event.finger) else {
        return false;
    };
    let distance = (drag.start.at - event.at).dot(drag.list.down);
    drag.has_moved |= event.phase == Phase::Move && distance.abs() > slop;
    let (list, has_moved) = (drag.list, drag.has_moved);
    match event.phase {
        Phase::Move if has_moved => list.scroll(world, distance),
        Phase::Up | Phase::Cancel => _ = world.remove_resource::<Drag>(),
        _ => {}
    }
    has_moved
}
