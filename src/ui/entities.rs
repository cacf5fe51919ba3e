//! Brings UI entities into line with the widgets that describe them.

use std::mem;

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*, ui::InteractionDisabled};

use super::{Layer, Layers, Meaning, Widget, Words};

pub fn reconcile_scenery(world: &mut World) {
    reconcile_layers(world, 0..Layer::Highlights as usize);
}

pub fn reconcile_highlights(world: &mut World) {
    reconcile_layers(world, Layer::Highlights as usize..Layer::COUNT);
}

fn reconcile_layers(world: &mut World, indices: std::ops::Range<usize>) {
    for index in indices.filter(|&index| index != Layer::Discs as usize) {
        let mut layers = world.resource_mut::<Layers>();
        let layer = layers.entities[index];
        if let Some(widgets) = layers.pending[index].replace(Vec::new()) {
            reconcile_children(world, layer, widgets);
        }
    }
}

/// Updates the children of `parent` to match `widgets`. Returns whether any child has an
/// accessibility node.
fn reconcile_children(world: &mut World, parent: Entity, widgets: Vec<Widget>) -> bool {
    let before = world.get::<Children>(parent);
    let before = before.map_or(Vec::new(), |children| children.to_vec());
    let mut unclaimed = before.clone();
    let mut after = Vec::with_capacity(widgets.len());
    let mut has_meaning = false;
    for mut widget in widgets {
        let same_key = |&child: &Entity| {
            let shown = world.get::<Widget>(child);
            shown.is_some_and(|shown| shown.key == widget.key)
        };
        let entity = match unclaimed.iter().position(same_key) {
            Some(index) => unclaimed.remove(index),
            None => world.spawn((Node::default(), ChildOf(parent))).id(),
        };
        // Bevy links an accessibility node only to its direct parent, so a widget with accessible
        // children needs a node too.
        if reconcile_children(world, entity, mem::take(&mut widget.children)) {
            let link = Meaning::new(Role::GenericContainer, "");
            widget.meaning.get_or_insert(link);
        }
        has_meaning |= widget.meaning.is_some();
        update(&mut world.entity_mut(entity), widget);
        after.push(entity);
    }
    for stale in unclaimed {
        world.despawn(stale);
    }
    if after != before && !after.is_empty() {
        world.entity_mut(parent).replace_children(&after);
    }
    has_meaning
}

fn update(entity: &mut EntityWorldMut, widget: Widget) {
    if let Some(mut shown) = entity.get_mut::<Widget>()
        && *shown == widget
    {
        // Store the widget anyway, because equality ignores handlers and the handler may be new.
        *shown.bypass_change_detection() = widget;
        return;
    }
    let (mut node, surface) = (widget.node.clone(), widget.surface);
    if let Some(surface) = surface {
        node.border = UiRect::all(surface.edge_width);
        if node.border_radius == BorderRadius::ZERO {
            node.border_radius = BorderRadius::all(surface.radius);
        }
    }
    entity.insert((
        node,
        UiTransform::from_rotation(widget.rotation),
        BackgroundColor(surface.map_or(Color::NONE, |surface| surface.fill)),
        BorderColor::all(surface.map_or(Color::NONE, |surface| surface.edge)),
    ));
    let is_disabled = widget.control.as_ref().is_some_and(|c| !c.enabled);
    set(entity, is_disabled.then_some(InteractionDisabled));
    set(entity, widget.paint);
    set(entity, widget.image.clone().map(ImageNode::new));
    set(entity, widget.label.clone());
    let spoken = widget.meaning.as_ref().map(|meaning| {
        let unavailable = entity.resource::<Words>().get("unavailable");
        AccessibilityNode(meaning.node(&widget, &unavailable))
    });
    set(entity, spoken);
    // Bevy sets an accessibility node's bounds only when `ComputedNode` changes, so mark it as
    // changed.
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
