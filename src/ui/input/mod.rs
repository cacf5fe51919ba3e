//! Turns input from pointers, keys, gamepads and screen readers into presses of controls. Nothing
//! here knows the game's rules.
//!
//! All devices share one queue, which is handled in order. Bevy's picking and leafwing's action
//! state are each sampled once a frame, so they lose a quick tap and the order of fast typing.

mod assistive;
pub mod bindings;
mod confirming;
mod double_press;
mod dragging;
mod focus;
mod keys;
mod navigation;
mod pad;
mod pointer;
mod popping;
pub mod rebinding;
mod scanning;
mod scrubbing;
mod touch_filter;
mod typing;
mod window;

use std::{mem, time::Duration};

use bevy::{
    input::{InputPlugin, InputSystems},
    input_focus::{FocusCause, InputFocus},
    math::CompassQuadrant,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};
use c4_engine::Move;
use leafwing_input_manager::prelude::ActionState;

use self::double_press::{LastPress, Moment};
pub use self::{
    assistive::Request,
    bindings::{Action, Bind},
    confirming::Unconfirmed,
    focus::settle_focus,
    keys::Keystroke,
    pad::Pad,
    pointer::{Aim, LetGo, Phase, PointerEvent, Pointers},
    scanning::Scan,
    touch_filter::TouchFilter,
    typing::{Editing, Pasted, copy, paste},
};
use super::{
    Controls, controls, describe,
    sheets::{Curtain, Sheets},
};
use crate::game::{Board, Frame, Intent};

pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<InputPlugin>() {
        app.add_plugins(InputPlugin);
    }
    // Input is gathered in `PreUpdate`, as leafwing's is, so that both see a key in the same frame.
    let gather = (window::gather, pad::gather, typing::gather).chain();
    let has_input = |inputs: Res<Inputs>| !(inputs.queue.is_empty() && inputs.dated.is_empty());
    let follow = (
        assistive::gather,
        gather_actions,
        (controls::collect, follow_inputs).chain().run_if(has_input),
        touch_filter::ignore_resting_contacts,
    );
    app.init_resource::<Inputs>()
        .init_resource::<LastPress>()
        .init_resource::<Moment>()
        .add_message::<WindowEvent>()
        .add_plugins((
            assistive::plugin,
            bindings::plugin,
            confirming::plugin,
            focus::plugin,
            pointer::plugin,
            popping::plugin,
            rebinding::plugin,
            scanning::plugin,
            typing::plugin,
        ))
        .add_systems(PreUpdate, gather.after(InputSystems))
        .add_systems(Update, follow.chain().in_set(Frame::Input));
}

pub enum Input {
    Pointer(PointerEvent),
    /// A wheel turn, with the mouse's position and the distance to scroll down, in physical pixels.
    Wheel(Vec2, f32),
    Key(Keystroke),
    Button(GamepadButton),
    Action(Action),
    /// Text that was pasted, or composed by an input method.
    Text(String),
    Assistive(Entity, Request),
}

/// An action that the input module leaves for a feature's observer to handle.
#[derive(Event, PartialEq)]
pub struct Shortcut(pub Action);

/// A sign that someone is at the table. A mug left on the screen or a stuck key does not keep
/// triggering this event.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Presence {
    /// The mouse or the focus has moved.
    Motion,
    /// Something has just touched the screen. The contact may still turn out to be a mug.
    Contact,
    /// A click or a tap anywhere in the window, with its position and its time on the real clock.
    Tap(Vec2, Duration),
    Press,
}

/// A letter or digit was typed outside any field.
#[derive(Event)]
pub struct Typed {
    pub text: String,
    /// An observer sets this to keep the key from acting as a shortcut too.
    pub is_taken: bool,
}

#[derive(Resource, Default)]
pub struct Inputs {
    /// The inputs since the last frame that came with no timestamp, oldest first.
    queue: Vec<Input>,
    /// A web page's inputs since the last frame, oldest first, with their times on the real clock.
    pub dated: Vec<(Input, Duration)>,
    /// The time of the last frame that had a press with no timestamp.
    last_undated: Option<Duration>,
    /// Whether any key or gamepad event arrived in this frame.
    has_buttons: bool,
}

/// Queues actions that code or another device has pressed in leafwing's `ActionState`. Frames with
/// key or gamepad events are skipped, because the queue already holds those presses, in order and
/// according to the keyboard's layout.
fn gather_actions(state: Single<&ActionState<Action>>, mut inputs: ResMut<Inputs>) {
    if !mem::take(&mut inputs.has_buttons) {
        let pressed = state.get_just_pressed().into_iter();
        inputs.queue.extend(pressed.map(Input::Action));
    }
}

impl Input {
    fn is_only_motion(&self) -> bool {
        matches!(self, Self::Pointer(event) if event.phase != Phase::Up)
    }
}

/// Empties both queues, and returns each input with the moment at which it happened.
///
/// An input with no timestamp may have waited for the whole of a slow frame. A press therefore asks
/// for another frame at once, and whatever that frame finds may be as old as the press.
fn take_inputs(world: &mut World) -> Vec<(Input, Moment)> {
    let time = world.resource::<Time<Real>>();
    let (now, last_frame) = (time.elapsed(), time.elapsed().saturating_sub(time.delta()));
    let inputs = world.resource_mut::<Inputs>().into_inner();
    let vague = Moment {
        earliest: (inputs.last_undated)
            .filter(|&time| time == last_frame)
            .unwrap_or(now),
        latest: now,
    };
    let has_undated_press = !inputs.queue.iter().all(Input::is_only_motion);
    let dated = inputs.dated.drain(..);
    let mut all: Vec<_> = dated.map(|(one, time)| (one, Moment::at(time))).collect();
    all.extend(inputs.queue.drain(..).map(|one| (one, vague)));
    if has_undated_press {
        inputs.last_undated = Some(now);
        world.write_message(RequestRedraw);
    }
    all
}

fn follow_inputs(world: &mut World) {
    world.resource_mut::<typing::Submitted>().0.clear();
    for (input, moment) in take_inputs(world) {
        world.insert_resource(moment);
        let is_only_motion = input.is_only_motion();
        let is_curtained = world.resource::<Curtain>().0.is_some();
        match &input {
            Input::Pointer(_)
            | Input::Key(Keystroke {
                is_repeat: true, ..
            }) => {}
            // A focus change does not count as presence here, because showing the curtain moves the
            // focus.
            Input::Assistive(_, Request::Focus { .. }) if is_curtained => {}
            Input::Assistive(_, Request::Focus { .. }) => world.trigger(Presence::Motion),
            _ => world.trigger(Presence::Press),
        }
        match input {
            Input::Pointer(event) => pointer::follow(world, event),
            // Start timing the long hold that turns on scanning, even if the key lifts the curtain.
            Input::Key(key) if is_curtained && !key.is_repeat => {
                scanning::note_switch(world, false)
            }
            _ if is_curtained => {}
            Input::Key(keystroke) => keys::follow(world, &keystroke),
            Input::Button(button) => pad::follow(world, button),
            Input::Wheel(at, distance) => dragging::turn_wheel(world, at, distance),
            Input::Action(action) => act(world, action),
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
    if action != Action::Activate {
        world.insert_resource(LastPress::default());
    }
    let in_sheet = world.resource::<Controls>().in_sheet;
    let pops = world.remove_resource::<popping::PopIsNext>().is_some();
    let rules = world.resource::<Board>().shown().rules();
    match action {
        Action::Move(direction) => {
            focus::step_towards(world, direction);
            if pops && matches!(direction, CompassQuadrant::East | CompassQuadrant::West) {
                world.insert_resource(popping::PopIsNext);
            }
        }
        Action::Next => focus::step(world, navigation::next),
        Action::Previous => focus::step(world, navigation::previous),
        Action::Activate => focus::activate(world),
        Action::Paste => paste(world),
        Action::Back if in_sheet => world.resource_mut::<Sheets>().back(),
        Action::Back | Action::Feature(_) => world.trigger(Shortcut(action)),
        _ if in_sheet => {}
        Action::Drop(number) => match rules.column(number.into()) {
            Ok(column) if pops => confirming::choose(world, Move::Pop(column)),
            Ok(column) => confirming::choose(world, Move::Drop(column)),
            Err(_) => {}
        },
        Action::Pop if rules.has_pops() => popping::begin(world),
        Action::Pop => {}
        Action::NewGame => world.trigger(Intent::NewGame),
        Action::Undo => world.trigger(Intent::Undo),
        Action::Redo => world.trigger(Intent::Redo),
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

/// Runs a control's handler, unless the control is disabled or behind a sheet.
fn press(world: &mut World, entity: Entity) {
    let control = world.resource::<Controls>().get(entity);
    let Some(control) = control.filter(|control| control.enabled).cloned() else {
        return;
    };
    let text = |world: &World| control.editor.as_ref().map(|editor| (editor.get)(world));
    let before = text(world);
    (control.on_press.0)(world);
    if let Some(before) = before
        && text(world).is_some_and(|after| after.is_empty())
    {
        let mut submitted = world.resource_mut::<typing::Submitted>();
        submitted.0.push_str(&before);
    }
}
