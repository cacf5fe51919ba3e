//! Turns whole layers by quarter turns, towards the people at a screen that lies flat.
//!
//! A turned layer is described as if the window were turned too, so no widget knows of the turn.

use bevy::{prelude::*, ui::UiSystems};

use super::{Describe, Layer, Layers, Side, Step, Viewport, laid_out, sheets::Sheets};
use crate::{
    game::{Activity, ClearTable, Match},
    settings::{Settings, rows},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Turns>()
        .init_resource::<Side>()
        .add_observer(|_: On<ClearTable>, mut side: ResMut<Side>| *side = default())
        .add_systems(Describe, face_sheets.in_set(Step::Prepare))
        .add_systems(Describe, turn_layers.in_set(Step::Controls))
        .add_systems(PostUpdate, clip_sideways.after(UiSystems::PostLayout));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Turns {
    /// The turn of the board and the panel.
    pub table: Rot2,
    /// The turn of the sheets and the curtains.
    pub sheet: Rot2,
}

impl Viewport {
    /// Returns the window as a layer with this turn sees it.
    pub fn turned(self, turn: Rot2) -> Rect {
        Rect::from_corners(Vec2::ZERO, (turn * self.size).abs())
    }

    /// Returns the place in the window of a rectangle in a layer with this turn.
    pub(super) fn place_of(self, rect: Rect, turn: Rot2) -> Rect {
        let from_middle = rect.center() - self.turned(turn).center();
        Rect::from_center_size(
            self.size / 2.0 + turn * from_middle,
            (turn * rect.size()).abs(),
        )
    }
}

fn face_sheets(
    (settings, sheets): (Res<Settings>, Res<Sheets>),
    (activity, own, viewport): (Res<State<Activity>>, Res<Match>, Res<Viewport>),
    mut side: ResMut<Side>,
    mut is_flat: Local<bool>,
    mut turns: ResMut<Turns>,
) {
    // Someone who plays a tea sits at the end that has their seat.
    if let Some(seat) = own
        .seats()
        .challenger()
        .filter(|_| **activity == Activity::MATCH)
    {
        side.set_if_neq(Side::ALL[seat]);
    }
    // The page that has the switch stays as it is, so that the switch stays under the finger.
    if !sheets.is_open() {
        *is_flat = settings.get(rows::FACE_TO_FACE);
    }
    turns.sheet = match *is_flat {
        true => side.facing(*viewport),
        false => Rot2::IDENTITY,
    };
}

fn turn_layers(
    (turns, layers, viewport): (Res<Turns>, Res<Layers>, Res<Viewport>),
    mut nodes: Query<(&mut Node, &mut UiTransform)>,
) {
    let (table, above) = layers.entities.split_at(Layer::Sheet as usize);
    let table = table.iter().map(|layer| (layer, turns.table));
    for (&layer, rotation) in table.chain([(&above[0], turns.sheet)]) {
        let Ok((mut node, mut transform)) = nodes.get_mut(layer) else {
            continue;
        };
        let size = viewport.turned(rotation).size();
        node.set_if_neq(viewport.node(Vec2::ZERO, size));
        let shift = (viewport.size - size) / 2.0;
        transform.set_if_neq(UiTransform {
            translation: Val2::new(viewport.length(shift.x), viewport.length(shift.y)),
            rotation,
            ..default()
        });
    }
}

/// Corrects the clipping inside a list that lies sideways, which Bevy clips as if it were upright.
fn clip_sideways(
    mut clipped: Query<(Entity, &UiGlobalTransform, &mut CalculatedClip)>,
    nodes: Query<(&Node, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
) {
    for (entity, transform, mut calculated) in &mut clipped {
        if transform.matrix2.x_axis.x == 0.0 {
            let outer = nodes.iter_many(parents.iter_ancestors(entity));
            let lists = outer.filter(|(node, ..)| !node.overflow.is_visible());
            let bounds = lists.map(|(_, node, transform)| laid_out(node, transform));
            calculated.clip = bounds.reduce(|a, b| a.intersect(b)).unwrap_or_default();
        }
    }
}
