//! A screen reader's clicks and changes of focus.

use bevy::{
    a11y::ActionRequest,
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{Input, Inputs, press};
use crate::screen::{Controls, Layers};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
}

pub enum Request {
    Click,
    /// Focus on anything but a control is focus on nothing.
    Focus {
        is_visible: bool,
    },
}

pub fn gather(mut requests: MessageReader<ActionRequest>, mut inputs: ResMut<Inputs>) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        let request = match request.action {
            accesskit::Action::Click => Request::Click,
            accesskit::Action::Focus => Request::Focus { is_visible: true },
            _ => continue,
        };
        inputs
            .0
            .extend(entity.map(|entity| Input::Assistive(entity, request)));
    }
}

pub fn follow(world: &mut World, entity: Entity, request: Request) {
    match request {
        Request::Click => press(world, entity),
        Request::Focus { is_visible } => {
            let is_control = world.resource::<Controls>().get(entity).is_some();
            let root = world.resource::<Layers>().root;
            let focused = if is_control { entity } else { root };
            world
                .resource_mut::<InputFocus>()
                .set(focused, FocusCause::Navigated);
            world.resource_mut::<InputFocusVisible>().0 = is_visible;
        }
    }
}
