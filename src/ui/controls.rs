//! The controls that a player can reach right now, where the player last saw them.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::{Control, Layer, Layers, Turns, Viewport, Widget, scrolling::Scroller};

#[derive(Resource, Default)]
pub struct Controls {
    /// The controls in reading order, which is also from back to front.
    pub all: Vec<Reachable>,
    /// The lists whose content overflows, so that they can scroll.
    pub scrollers: Vec<Scroller>,
    /// Whether a sheet is open. If so, only the sheet's controls and lists are included.
    pub in_sheet: bool,
}

#[derive(Clone, Deref)]
pub struct Reachable {
    pub entity: Entity,
    /// The control's bounds in physical pixels, which are empty until Bevy has laid the control
    /// out.
    pub rect: Rect,
    pub scroller: Option<Scroller>,
    /// Whether the control has an accessibility role. A control without a role, such as the shade
    /// around a sheet, works only with a pointer.
    has_role: bool,
    #[deref]
    pub control: Control,
}

impl Reachable {
    pub fn takes_focus(&self) -> bool {
        self.enabled && self.has_role
    }

    /// Returns whether `point` hits the control, ignoring any part that is scrolled out of view.
    pub fn is_under(&self, point: Vec2) -> bool {
        let is_in_sight = self.scroller.is_none_or(|list| list.rect.contains(point));
        !self.rect.is_empty() && self.rect.contains(point) && is_in_sight
    }
}

impl Controls {
    pub fn get(&self, entity: Entity) -> Option<&Reachable> {
        self.all.iter().find(|control| control.entity == entity)
    }

    pub fn focusable(&self) -> impl DoubleEndedIterator<Item = &Reachable> + Clone {
        self.all.iter().filter(|control| control.takes_focus())
    }
}

/// Returns a node's bounds from Bevy's last layout, in physical pixels.
pub fn laid_out(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, transform.matrix2.abs() * node.size())
}

pub fn collect(
    (layers, turns, viewport): (Res<Layers>, Res<Turns>, Res<Viewport>),
    children: Query<&Children>,
    widgets: Query<(&Widget, &ComputedNode, &UiGlobalTransform)>,
    mut nodes: Query<&mut AccessibilityNode>,
    mut controls: ResMut<Controls>,
) {
    let sheet = layers.entity(Layer::Sheet);
    let in_sheet = children.get(sheet).is_ok_and(|widgets| !widgets.is_empty());
    // Hide each widget behind a sheet from screen readers, rather than its whole layer. On Linux,
    // AccessKit publishes a widget that was spawned behind a dialog only when that widget's own
    // node changes.
    let behind = layers.entities[..Layer::Sheet as usize].iter();
    for &widget in behind.flat_map(|&layer| children.get(layer)).flatten() {
        match nodes.get_mut(widget) {
            Ok(node) if node.is_hidden() == in_sheet => {}
            Ok(mut node) if in_sheet => node.set_hidden(),
            Ok(mut node) => node.clear_hidden(),
            Err(_) => {}
        }
    }
    *controls = Controls {
        in_sheet,
        ..default()
    };
    let turn = if in_sheet { turns.sheet } else { turns.table };
    let mut unvisited = vec![(if in_sheet { sheet } else { layers.root }, None)];
    while let Some((entity, mut scroller)) = unvisited.pop() {
        if let Ok((widget, node, transform)) = widgets.get(entity) {
            let role = widget.meaning.as_ref().map(|meaning| meaning.role);
            let place = widget.place.map(|place| viewport.place_of(place, turn));
            controls
                .all
                .extend(widget.control.clone().map(|control| Reachable {
                    entity,
                    rect: place.unwrap_or(laid_out(node, transform)),
                    scroller,
                    has_role: role.is_some_and(|role| role != Role::GenericContainer),
                    control,
                }));
            if let Some(list) = Scroller::of(entity, widget, node, transform) {
                controls.scrollers.push(list);
                scroller = Some(list);
            }
        }
        let inside = children.get(entity).into_iter().flatten().rev();
        unvisited.extend(inside.map(|&child| (child, scroller)));
    }
}
