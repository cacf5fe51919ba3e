//! Brings UI entities into line with the widgets that describe them.

use std::mem;

use bevy::{a11y::AccessibilityNode, prelude::*, ui::InteractionDisabled};

use super::{Layers, Viewport, Widget};
use crate::words::Words;

pub fn reconcile(world: &mut World) {
    let pending = mem::take(&mut world.resource_mut::<Layers>().pending);
    let viewport = *world.resource::<Viewport>();
    for (layer, widgets) in pending {
        let frame = Placement {
            origin: Vec2::ZERO,
            viewport,
        };
        reconcile_children(world, layer, widgets, frame);
    }
}

/// What turns a widget's rectangle into a node's, besides the widget itself.
#[derive(Component, Clone, Copy, PartialEq)]
struct Placement {
    origin: Vec2,
    viewport: Viewport,
}

fn reconcile_children(world: &mut World, parent: Entity, widgets: Vec<Widget>, at: Placement) {
    let before = world
        .get::<Children>(parent)
        .map_or(Vec::new(), |c| c.to_vec());
    let mut unclaimed = before.clone();
    let mut after = Vec::with_capacity(widgets.len());
    for mut widget in widgets {
        let same_key = |&child: &Entity| {
            world
                .get::<Widget>(child)
                .is_some_and(|w| w.key == widget.key)
        };
        let entity = match unclaimed.iter().position(same_key) {
            Some(index) => unclaimed.remove(index),
            None => world.spawn((Node::default(), ChildOf(parent))).id(),
        };
        let children = mem::take(&mut widget.children);
        let edge = widget.surface.map_or(0.0, |surface| surface.edge_width);
        let origin = widget.rect.min + edge;
        update(&mut world.entity_mut(entity), widget, at);
        reconcile_children(world, entity, children, Placement { origin, ..at });
        after.push(entity);
    }
    for stale in unclaimed {
        world.despawn(stale);
    }
    if after != before && !after.is_empty() {
        world.entity_mut(parent).replace_children(&after);
    }
}

fn update(entity: &mut EntityWorldMut, widget: Widget, at: Placement) {
    let is_placed = entity.get::<Placement>() == Some(&at);
    if let Some(mut shown) = entity.get_mut::<Widget>()
        && is_placed
        && *shown == widget
    {
        // Its handler may still be a new one.
        *shown.bypass_change_detection() = widget;
        return;
    }
    let surface = widget.surface;
    let is_turned = widget.is_upside_down
        && (widget.label.is_some() || widget.paint.is_some() || widget.image.is_some());
    entity.insert((
        at,
        node(&widget, at),
        UiTransform::from_rotation(if is_turned { Rot2::PI } else { Rot2::IDENTITY }),
        BackgroundColor(surface.map_or(Color::NONE, |surface| surface.fill)),
        BorderColor::all(surface.map_or(Color::NONE, |surface| surface.edge)),
    ));
    let is_disabled = widget
        .control
        .as_ref()
        .is_some_and(|control| !control.enabled);
    set(entity, is_disabled.then_some(InteractionDisabled));
    set(entity, widget.paint);
    set(entity, widget.image.clone().map(ImageNode::new));
    set(entity, widget.label.clone());
    let spoken = widget.meaning.as_ref().map(|meaning| {
        let unavailable = entity.resource::<Words>().get("unavailable");
        AccessibilityNode(meaning.node(widget.control.as_ref(), &unavailable))
    });
    set(entity, spoken);
    // Bevy gives an accessibility node its bounds only when its geometry has changed.
    if let Some(mut computed) = entity.get_mut::<ComputedNode>() {
        computed.set_changed();
    }
    entity.insert(widget);
}

fn set<C: Component>(entity: &mut EntityWorldMut, component: Option<C>) {
    match component {
        Some(component) => entity.insert(component),
        None => entity.remove::<C>(),
    };
}

fn node(widget: &Widget, at: Placement) -> Node {
    let length = |pixels| at.viewport.length(pixels);
    let (edge, radius) = widget
        .surface
        .map_or((0.0, 0.0), |s| (s.edge_width, s.radius));
    Node {
        border: UiRect::all(length(edge)),
        border_radius: BorderRadius::all(length(radius)),
        ..at.viewport
            .node(widget.rect.min - at.origin, widget.rect.size())
    }
}
