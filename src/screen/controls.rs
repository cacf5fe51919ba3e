//! The controls that a player can reach right now.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::{Control, Layer, Layers, Widget};

#[derive(Resource, Default)]
pub struct Controls {
    /// In reading order, which is also from back to front.
    pub all: Vec<Reachable>,
    /// A dialog is open, and these are its controls alone.
    pub in_dialog: bool,
}

#[derive(Clone, Deref)]
pub struct Reachable {
    pub entity: Entity,
    pub rect: Rect,
    /// Without one it is for the pointer alone, like the shade around a dialog.
    pub role: Option<Role>,
    #[deref]
    pub control: Control,
}

impl Reachable {
    pub fn takes_focus(&self) -> bool {
        self.enabled && self.role.is_some()
    }

    pub fn is_cell(&self) -> bool {
        self.role == Some(Role::GridCell)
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

pub fn collect(
    layers: Res<Layers>,
    children: Query<&Children>,
    widgets: Query<&Widget>,
    mut nodes: Query<&mut AccessibilityNode>,
    mut controls: ResMut<Controls>,
) {
    let dialog = layers.entity(Layer::Dialog);
    let in_dialog = children
        .get(dialog)
        .is_ok_and(|widgets| !widgets.is_empty());
    // Each widget and not its layer: on Linux, AccessKit publishes one that came into being
    // behind a dialog only when its own node changes.
    let behind = layers.entities[..Layer::Dialog as usize].iter();
    for &widget in behind.flat_map(|&layer| children.get(layer)).flatten() {
        match nodes.get_mut(widget) {
            Ok(node) if node.is_hidden() == in_dialog => {}
            Ok(mut node) if in_dialog => node.set_hidden(),
            Ok(mut node) => node.clear_hidden(),
            Err(_) => {}
        }
    }
    let top = if in_dialog { dialog } else { layers.root };
    let all = children
        .iter_descendants_depth_first(top)
        .filter_map(|entity| {
            let widget = widgets.get(entity).ok()?;
            Some(Reachable {
                entity,
                rect: widget.rect,
                role: widget.meaning.as_ref().map(|meaning| meaning.role),
                control: widget.control.clone()?,
            })
        });
    *controls = Controls {
        all: all.collect(),
        in_dialog,
    };
}
