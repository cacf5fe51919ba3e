//! Puts the chosen keys and buttons into the input map, and listens for a new one.

use std::any::Any;

use bevy::{math::CompassQuadrant::*, prelude::*};
use leafwing_input_manager::prelude::{Buttonlike, InputMap};

use super::{Action, Pad};
use crate::{
    settings::{
        Settings,
        bindings::{BINDABLE, Binding, Bindings},
        rows,
    },
    ui::{Describe, Step, sheets::Sheets},
};

/// The name of the page that waits for a key.
pub const LISTENING: &str = "listening";

/// The action for each entry of [`BINDABLE`], in the same order.
#[rustfmt::skip]
const ACTIONS: [Action; BINDABLE.len()] = {
    use Action::*;
    [
        Drop(1), Drop(2), Drop(3), Drop(4), Drop(5), Drop(6), Drop(7), Drop(8), Drop(9), Pop,
        Activate, Move(West), Move(East), Move(North), Move(South), Next, Previous, Back,
        NewGame, Undo, Redo, Feature("hint"), Feature("menu"),
    ]
};

pub fn plugin(app: &mut App) {
    let apply = apply_bindings.run_if(resource_changed::<Settings>);
    app.init_resource::<Listening>()
        .add_systems(Describe, apply.in_set(Step::Prepare));
}

/// The index in [`BINDABLE`] of the action that the [`LISTENING`] page is rebinding.
#[derive(Resource, Default)]
pub struct Listening(pub usize);

/// Converts a single key or gamepad button to a [`Binding`]. Returns `None` for a chord.
fn binding_of(input: &dyn Buttonlike) -> Option<Binding> {
    let input: &dyn Any = input;
    let key = input.downcast_ref().copied().map(Binding::Key);
    key.or(input
        .downcast_ref()
        .map(|&Pad(button)| Binding::Pad(button)))
}

/// Returns the keys and buttons now bound to entry `index` of [`BINDABLE`], leaving out chords.
pub fn in_force(world: &World, index: usize) -> Vec<Binding> {
    let mut maps = world.try_query::<&InputMap<Action>>();
    let map = maps.as_mut().and_then(|maps| maps.iter(world).next());
    let inputs = map.and_then(|map| map.get_buttonlike(&ACTIONS[index]));
    let inputs = inputs.into_iter().flatten();
    inputs.filter_map(|input| binding_of(&**input)).collect()
}

/// Rebuilds the input map when the player's bindings change. The map is untouched until the player
/// chooses a binding, because an app that embeds the game may edit the map itself.
fn apply_bindings(
    settings: Res<Settings>,
    mut map: Single<&mut InputMap<Action>>,
    mut applied: Local<(Bindings, Option<InputMap<Action>>)>,
) {
    if applied.0 == settings.bindings {
        return;
    }
    applied.0 = settings.bindings.clone();
    **map = applied.1.get_or_insert_with(|| map.clone()).clone();
    let actions: Vec<_> = map.buttonlike_actions().copied().collect();
    for action in actions {
        let gives_way = |old: Binding| {
            let mut chosen = ACTIONS.iter().zip(&settings.bindings.0);
            chosen.any(|(&owner, new)| {
                let is_replaced =
                    owner == action && new.iter().any(|new| new.is_of_same_device(old));
                is_replaced || new.contains(&old)
            })
        };
        if let Some(inputs) = map.get_buttonlike_mut(&action) {
            inputs.retain(|input| !binding_of(&**input).is_some_and(gives_way));
        }
    }
    for (action, chosen) in ACTIONS.into_iter().zip(&settings.bindings.0) {
        for &binding in chosen {
            match binding {
                Binding::Key(key) => map.insert(action, key),
                Binding::Pad(button) => map.insert(action, Pad(button)),
            };
        }
    }
}

/// Binds `pressed` if the [`LISTENING`] page is open, and returns whether it did. Back, the
/// scanning switch and a device's only Activate button are never rebound, because the player would
/// be stuck without them.
pub(super) fn takes(world: &mut World, pressed: Option<Binding>, action: Option<Action>) -> bool {
    let has_other = |pressed: Binding| {
        let place = ACTIONS
            .iter()
            .position(|&action| action == Action::Activate);
        let mut all = place.into_iter().flat_map(|index| in_force(world, index));
        all.any(|other| other != pressed && other.is_of_same_device(pressed))
    };
    let is_switch = action == Some(Action::Activate)
        && (world.resource::<Settings>().get(rows::SCANNING) || !pressed.is_some_and(has_other));
    let is_needed = is_switch || action == Some(Action::Back);
    let is_listening = world.resource::<Sheets>().has(LISTENING);
    let Some(binding) = pressed.filter(|one| is_listening && !is_needed && one.has_name()) else {
        return false;
    };
    let index = world.resource::<Listening>().0;
    world
        .resource_mut::<Settings>()
        .bindings
        .choose(index, binding);
    world.resource_mut::<Sheets>().back();
    true
}
