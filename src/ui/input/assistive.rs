//! A screen reader's clicks and changes of focus.

use std::iter::successors;

use accesskit::{Action, ActionData};
use bevy::{
    a11y::ActionRequest,
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{Input, Inputs, LastPress, click, typing::Submitted};
use crate::ui::{Controls, Layers, describe, laid_out, scrolling::Scroller};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
}

pub enum Request {
    Click,
    SetText(String),
    /// Moves the focus. Focusing anything other than a control moves the focus to the root node.
    Focus {
        is_visible: bool,
    },
    ScrollIntoView,
    /// Scrolls by this fraction of the list's visible height, downwards if positive.
    Scroll(f32),
}

pub fn gather(mut requests: MessageReader<ActionRequest>, mut inputs: ResMut<Inputs>) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0);
        let request = match (request.action, &request.data) {
            (Action::Click, _) => Request::Click,
            (Action::Focus, _) => Request::Focus { is_visible: true },
            (Action::ScrollIntoView, _) => Request::ScrollIntoView,
            (Action::ScrollUp, _) => Request::Scroll(-0.8),
            (Action::ScrollDown, _) => Request::Scroll(0.8),
            (Action::SetValue, Some(ActionData::Value(text))) => Request::SetText(text.to_string()),
            _ => continue,
        };
        inputs
            .queue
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
                // Only the focused field says that its text was cut.
                click(world, entity);
                describe(world);
                world.resource_mut::<LastPress>().forget_key();
                let new = text.strip_prefix(world.resource::<Submitted>().0.as_str());
                editor.replace(world, new.unwrap_or(&text));
            }
        }
        Request::Focus { is_visible } => {
            world.resource_mut::<LastPress>().forget_key();
            let is_control = world.resource::<Controls>().get(entity).is_some();
            let root = world.resource::<Layers>().root;
            let focused = if is_control { entity } else { root };
            world
                .resource_mut::<InputFocus>()
                .set(focused, FocusCause::Navigated);
            world.resource_mut::<InputFocusVisible>().0 = is_visible;
            scroll_into_view(world, entity);
        }
        Request::ScrollIntoView => scroll_into_view(world, entity),
        Request::Scroll(pages) => {
            if let Some(list) = list_around(world, entity) {
                list.scroll_further(world, list.length_of(list.rect) * pages);
            }
        }
    }
}

fn scroll_into_view(world: &mut World, entity: Entity) {
    if let Some(list) = list_around(world, entity)
        && let Some((node, transform)) = world.get(entity).zip(world.get(entity))
    {
        list.reveal(world, laid_out(node, transform));
    }
}

fn list_around(world: &World, entity: Entity) -> Option<Scroller> {
    let lists = &world.resource::<Controls>().scrollers;
    let mut ancestors = successors(Some(entity), |&inner| Some(world.get::<ChildOf>(inner)?.0));
    ancestors.find_map(|outer| lists.iter().find(|list| list.entity == outer).copied())
}
