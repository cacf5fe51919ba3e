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
    Sign,
    Heading,
    Score,
    Caption,
    DropButtons,
    InHand,
    /// Holds disc entities, not widgets.
    Discs,
    Grid,
    Marks,
    Outcomes,
    Lesson,
    Invitation,
    Toolbar,
    Tools,
    Notice,
    /// While it holds anything, no other layer can be reached.
    Dialog,
    Highlights,
    Announcements,
}

const COUNT: usize = Layer::Announcements as usize + 1;

#[derive(Resource)]
pub struct Layers {
    pub root: Entity,
    pub(super) entities: [Entity; COUNT],
    pub(super) pending: Vec<(Entity, Vec<Widget>)>,
}

impl Layers {
    pub fn entity(&self, layer: Layer) -> Entity {
        self.entities[layer as usize]
    }

    pub fn show(&mut self, layer: Layer, widgets: Vec<Widget>) {
        self.pending.push((self.entity(layer), widgets));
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
            pending: Vec::new(),
        }
    }
}

fn spawn_camera_if_missing(cameras: Query<(), With<Camera>>, mut commands: Commands) {
    if cameras.is_empty() {
        // Every edge is already smoothed by its shader.
        commands.spawn((Camera2d, Msaa::Off));
    }
}
