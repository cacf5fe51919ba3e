//! Pointer, keys, gamepads and screen readers press controls. Nothing here knows the rules.
//!
//! All devices share one queue, which is followed in order. Bevy's own picking and leafwing's
//! action state each look once a frame, and so lose a quick tap and the order of fast typing.

mod assistive;
mod bindings;
mod cups;
mod focus;
mod keys;
mod navigation;
mod pad;
mod pointer;
mod typing;

use std::{mem, time::Duration};

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    window::WindowEvent,
};

pub use self::{
    assistive::Request,
    bindings::{Action, Bindings, Question},
    cups::TouchFilter,
    focus::settle_focus,
    keys::Keystroke,
    pointer::{Aim, LetGo, Phase, PointerEvent, Pointers},
    typing::{Editing, Pasted, paste},
};
use crate::{
    Frame, Intent,
    dialog::{Curtain, Dialogs},
    game::Exhibit,
    screen::{Controls, describe},
};

pub fn plugin(app: &mut App) {
    let gather = (
        gather_window_events,
        pad::gather,
        assistive::gather,
        typing::gather,
    );
    app.init_resource::<Inputs>()
        .init_resource::<Bindings>()
        .add_message::<WindowEvent>()
        .add_plugins((
            assistive::plugin,
            focus::plugin,
            pad::plugin,
            pointer::plugin,
            typing::plugin,
        ))
        .add_systems(
            Update,
            (gather, follow_inputs, cups::let_go_of_resting)
                .chain()
                .in_set(Frame::Input),
        );
}

pub enum Input {
    Pointer(PointerEvent),
    Key(Keystroke),
    Pad(Action),
    /// Pasted, or composed by an input method.
    Text(String),
    Assistive(Entity, Request),
}

/// An action that is for some feature to follow.
#[derive(Event)]
pub struct Shortcut(pub Action);

/// A sign that someone is there. A cup that stays, or a stuck key, is none.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Activity {
    /// The mouse or the focus has moved.
    Motion,
    /// Something has just touched the screen. It may yet turn out to be a cup.
    Contact,
    /// A click or a tap, on anything or nothing: where, and when on the real clock.
    Tap(Vec2, Duration),
    Press,
}

/// A letter or digit was typed outside any field.
#[derive(Event)]
pub struct Typed(pub String);

/// What has happened since the last frame, oldest first.
#[derive(Resource, Default)]
pub struct Inputs(pub Vec<Input>);

fn gather_window_events(
    mut events: MessageReader<WindowEvent>,
    (windows, time): (Query<&Window>, Res<Time<Real>>),
    mut keyboard: Local<keys::Keyboard>,
    mut mouse: Local<pointer::Mouse>,
    mut inputs: ResMut<Inputs>,
) {
    let before = inputs.0.len();
    for event in events.read() {
        inputs.0.extend(keyboard.read(event).map(Input::Key));
        inputs.0.extend(
            mouse
                .read(event, &windows, time.elapsed())
                .map(Input::Pointer),
        );
    }
    let pointed = inputs.0[before..]
        .iter_mut()
        .filter_map(|input| match input {
            Input::Pointer(event) => Some(event),
            _ => None,
        });
    pointer::spread_taps(pointed.collect(), time.delta());
}

fn follow_inputs(world: &mut World) {
    for input in mem::take(&mut world.resource_mut::<Inputs>().0) {
        let is_only_motion = matches!(input, Input::Pointer(event) if event.phase != Phase::Up);
        let is_curtained = world.resource::<Curtain>().0.is_some();
        match &input {
            Input::Pointer(_)
            | Input::Key(Keystroke {
                is_repeat: true, ..
            }) => {}
            // The curtain itself moves the focus.
            Input::Assistive(_, Request::Focus { .. }) if is_curtained => {}
            Input::Assistive(_, Request::Focus { .. }) => world.trigger(Activity::Motion),
            _ => world.trigger(Activity::Press),
        }
        match input {
            Input::Pointer(event) => pointer::follow(world, event),
            _ if is_curtained => {}
            Input::Key(keystroke) => keys::follow(world, &keystroke),
            Input::Pad(action) => act(world, action),
            Input::Text(text) => typing::insert(world, text),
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
        Action::Back if at_table => world.trigger(Exhibit(None)),
        Action::Back => world.resource_mut::<Dialogs>().back(),
        Action::Drop(number) if at_table => {
            if let Ok(column) = c4_engine::Column::from_number(number.into()) {
                world.trigger(Intent::Drop(column));
            }
        }
        Action::NewGame if at_table => world.trigger(Intent::NewGame),
        Action::Drop(_) | Action::NewGame => {}
        Action::Paste => paste(world),
        Action::Menu
        | Action::Owner
        | Action::Hint
        | Action::Undo
        | Action::Redo
        | Action::Ask(_) => world.trigger(Shortcut(action)),
    }
}

/// Focuses a control and presses it, except that a text field is only focused.
fn click(world: &mut World, entity: Entity) {
    let Some(control) = world.resource::<Controls>().get(entity).cloned() else {
        return;
    };
    if control.takes_focus() {
        world
            .resource_mut::<InputFocus>()
            .set(entity, FocusCause::Pressed);
    }
    if control.editor.is_none() {
        press(world, entity);
    }
}

/// Does nothing to a control that is disabled, or behind a dialog.
fn press(world: &mut World, entity: Entity) {
    let control = world.resource::<Controls>().get(entity);
    if let Some(on_press) = control.filter(|c| c.enabled).map(|c| c.on_press.0.clone()) {
        on_press(world);
    }
}
