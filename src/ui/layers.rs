//! The layers of the screen, and the entities at their roots.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::Widget;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layers>()
        .add_systems(PostStartup, spawn_camera_if_missing);
}

/// From back to front, which is also the order of reading and of Tab.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Backdrop,
    Header,
    DropButtons,
    /// A disc that is held over the board.
    InHand,
    /// Holds disc entities, not widgets.
    Discs,
    Grid,
    Marks,
    /// Whatever a feature draws on the board.
    Overlay,
    Footer,
    /// While it holds anything, no other layer can be reached.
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
    /// What has been described for each layer, or `None` to leave it as it is.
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
        // Every edge is already smoothed by its shader.
        commands.spawn((Camera2d, Msaa::Off));
    }
}
