//! A screen reader's clicks and changes of focus.

use accesskit::{Action, ActionData};
use bevy::{
    a11y::ActionRequest,
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{Input, Inputs, click};
use crate::screen::{Controls, Layers};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
}

pub enum Request {
    Click,
    SetText(String),
    /// Focus on anything but a control is focus on nothing.
    Focus {
        is_visible: bool,
    },
}

pub fn gather(mut requests: MessageReader<ActionRequest>, mut inputs: ResMut<Inputs>) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        let request = match (request.action, &request.data) {
            (Action::Click, _) => Request::Click,
            (Action::Focus, _) => Request::Focus { is_visible: true },
            (Action::SetValue, Some(ActionData::Value(text))) => Request::SetText(text.to_string()),
            _ => continue,
        };
        inputs
            .0
            .extend(entity.map(|entity| Input::Assistive(entity, request)));
    }
}

pub fn follow(world: &mut World, entity: Entity, request: Request) {
    match request {
        Request::Click => click(world, entity),
        Request::SetText(text) => {
            if let Some(editor) = world
                .resource::<Controls>()
                .get(entity)
                .and_then(|control| control.editor.clone())
            {
                (editor.set)(world, &text);
            }
        }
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
