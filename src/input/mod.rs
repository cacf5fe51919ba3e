//! Pointer, keys, gamepads and screen readers press controls. Nothing here knows the rules.
//!
//! All devices share one queue, which is followed in order. Bevy's own picking and leafwing's
//! action state each look once a frame, and so lose a quick tap and the order of fast typing.

mod assistive;
mod bindings;
mod focus;
mod keys;
mod navigation;
mod pad;
mod pointer;

use std::mem;

use bevy::{prelude::*, window::WindowEvent};

pub use self::{
    assistive::Request,
    bindings::{Action, Bindings},
    focus::settle_focus,
    keys::Keystroke,
    pointer::{Aim, Phase, PointerEvent, Pointers},
};
use crate::{
    Frame, Intent,
    dialog::Dialogs,
    screen::{Controls, describe},
};

pub fn plugin(app: &mut App) {
    let gather = (gather_window_events, pad::gather, assistive::gather);
    app.init_resource::<Inputs>()
        .init_resource::<Bindings>()
        .add_message::<WindowEvent>()
        .add_plugins((
            assistive::plugin,
            focus::plugin,
            pad::plugin,
            pointer::plugin,
        ))
        .add_systems(Update, (gather, follow_inputs).chain().in_set(Frame::Input));
}

pub enum Input {
    Pointer(PointerEvent),
    Key(Keystroke),
    Pad(Action),
    Assistive(Entity, Request),
}

/// What has happened since the last frame, oldest first.
#[derive(Resource, Default)]
pub struct Inputs(pub Vec<Input>);

fn gather_window_events(
    mut events: MessageReader<WindowEvent>,
    windows: Query<&Window>,
    mut keyboard: Local<keys::Keyboard>,
    mut mouse: Local<pointer::Mouse>,
    mut inputs: ResMut<Inputs>,
) {
    for event in events.read() {
        inputs.0.extend(keyboard.read(event).map(Input::Key));
        inputs
            .0
            .extend(mouse.read(event, &windows).map(Input::Pointer));
    }
}

fn follow_inputs(world: &mut World) {
    for input in mem::take(&mut world.resource_mut::<Inputs>().0) {
        let is_only_motion = matches!(input, Input::Pointer(event) if event.phase != Phase::Up);
        match input {
            Input::Pointer(event) => pointer::follow(world, event),
            Input::Key(keystroke) => keys::follow(world, &keystroke),
            Input::Pad(action) => act(world, action),
            Input::Assistive(entity, request) => assistive::follow(world, entity, request),
        }
        if !is_only_motion {
            world.flush();
            describe(world);
        }
    }
}

fn act(world: &mut World, action: Action) {
    let at_table = !world.resource::<Controls>().in_dialog;
    match action {
        Action::Move(direction) => focus::step(world, |from, controls| {
            navigation::towards(direction, from, controls)
        }),
        Action::Next => focus::step(world, navigation::next),
        Action::Previous => focus::step(world, navigation::previous),
        Action::Activate => focus::activate(world),
        Action::Back => world.resource_mut::<Dialogs>().back(),
        Action::Drop(number) if at_table => {
            if let Ok(column) = c4_engine::Column::from_number(number.into()) {
                world.trigger(Intent::Drop(column));
            }
        }
        Action::NewGame if at_table => world.trigger(Intent::NewGame),
        Action::Drop(_) | Action::NewGame => {}
    }
}

/// Does nothing to a control that is disabled, or behind a dialog.
fn press(world: &mut World, entity: Entity) {
    let control = world.resource::<Controls>().get(entity);
    if let Some(on_press) = control.filter(|c| c.enabled).map(|c| c.on_press.0.clone()) {
        on_press(world);
    }
}
