//! The layers of the screen, and the entities at their roots.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::Widget;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layers>()
        .add_systems(PostStartup, spawn_camera_if_missing);
}

/// The screen's layers from back to front, which is also the reading order and the Tab order.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Backdrop,
    Header,
    DropButtons,
    /// Holds the faint discs that mark a suggested, chosen or coming move.
    InHand,
    /// Holds disc entities, not widgets.
    Discs,
    Grid,
    Marks,
    /// Holds whatever a feature draws on top of the board.
    Overlay,
    Footer,
    /// Holds the open sheet or the curtain. While this layer has widgets, no other layer takes
    /// input.
    Sheet,
    Highlights,
    Announcements,
}

impl Layer {
    pub(super) const COUNT: usize = Self::Announcements as usize + 1;
}

#[derive(Resource)]
pub struct Layers {
    pub root: Entity,
    pub(super) entities: [Entity; Layer::COUNT],
    /// The widgets described for each layer, or `None` to leave that layer unchanged.
    pub(super) pending: [Option<Vec<Widget>>; Layer::COUNT],
}

impl Layers {
    pub fn entity(&self, layer: Layer) -> Entity {
        self.entities[layer as usize]
    }

    pub fn show(&mut self, layer: Layer, widgets: impl IntoIterator<Item = Widget>) {
        let pending = self.pending[layer as usize].get_or_insert_default();
        pending.extend(widgets);
    }

    pub(super) fn keep(&mut self, layer: Layer) {
        self.pending[layer as usize] = None;
    }
}

impl FromWorld for Layers {
    fn from_world(world: &mut World) -> Self {
        let whole_window = |role| {
            let node = Node {
                position_type: PositionType::Absolute,
                width: percent(100),
                height: percent(100),
                ..default()
            };
            (node, AccessibilityNode(accesskit::Node::new(role)))
        };
        let root = world.spawn(whole_window(Role::Main)).id();
        let layer = (whole_window(Role::GenericContainer), ChildOf(root));
        Self {
            root,
            entities: std::array::from_fn(|_| world.spawn(layer.clone()).id()),
            pending: default(),
        }
    }
}

fn spawn_camera_if_missing(cameras: Query<(), With<Camera>>, mut commands: Commands) {
    if cameras.is_empty() {
        // MSAA is off because the shaders already antialias every edge.
        commands.spawn((Camera2d, Msaa::Off));
    }
}
