//! Handles the mouse and touches. A press counts only if it is released on the target where it
//! began.

use std::time::Duration;

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};
use c4_engine::Move;

use super::{
    Moment, Presence, TouchFilter, click, confirming, double_press::LastPress, dragging, scrubbing,
};
use crate::ui::{Controls, Describe, Reachable, Step, Viewport};

/// Limits the contacts that are tracked, because a driver may never report that some have lifted.
pub(super) const MOST_CONTACTS: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .init_resource::<Aim>()
        .add_systems(Describe, update_aim.in_set(Step::Prepare));
}

#[derive(Clone, Copy)]
pub struct PointerEvent {
    /// The touch's id, or `None` for the mouse.
    pub finger: Option<u64>,
    pub phase: Phase,
    /// The position in physical pixels.
    pub at: Vec2,
    /// How wide the contact is, in logical pixels; 0 where the system does not say.
    pub size: f32,
    /// When the event happened, on the real clock.
    pub time: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// Triggered when the touch filter rejects the touch that was aiming at a column.
#[derive(Event)]
pub struct LetGo;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// A column's drop button and its cells are one target, and its Pop button is another.
    Move(Move),
    Control(Entity),
}

impl Target {
    pub(super) fn at(point: Vec2, controls: &Controls) -> Option<Self> {
        let control = controls
            .all
            .iter()
            .rfind(|control| control.is_under(point))?;
        Some(
            control
                .makes
                .map_or(Self::Control(control.entity), Self::Move),
        )
    }

    pub fn control(self, controls: &Controls) -> Option<&Reachable> {
        match self {
            Self::Control(entity) => controls.get(entity),
            Self::Move(_) => None,
        }
    }
}

struct Contact {
    finger: Option<u64>,
    pressed: Target,
    at: Vec2,
    /// Whether the contact has stopped highlighting its target. This flag does not block a press:
    /// the touch filter decides that from the contact's own events.
    is_ignored: bool,
}

#[derive(Resource, Default)]
pub struct Pointers {
    contacts: Vec<Contact>,
    hover: Option<Vec2>,
}

pub struct Pointed {
    pub target: Target,
    pub is_pressed: bool,
}

impl Pointers {
    /// Returns what the newest contact would press if it lifted now, or else what the mouse is
    /// over.
    pub fn pointed(&self, controls: &Controls) -> Option<Pointed> {
        let under = |point| Target::at(point, controls);
        let held = self
            .contacts
            .iter()
            .rfind(|c| !c.is_ignored && under(c.at) == Some(c.pressed));
        Some(Pointed {
            target: held
                .map(|contact| contact.pressed)
                .or_else(|| under(self.hover?))?,
            is_pressed: held.is_some(),
        })
    }

    /// Clears the mouse's hover until the mouse moves again, so that the keyboard's focus sets the
    /// aim.
    pub fn yield_to_keys(&mut self) {
        self.hover = None;
    }

    /// Stops `finger` from highlighting its target. Returns whether that contact was aiming at a
    /// column.
    pub(super) fn ignore(&mut self, finger: u64) -> bool {
        let mut heeded = self
            .contacts
            .iter_mut()
            .rev()
            .filter(|c| !c.is_ignored)
            .enumerate();
        let found = heeded.find(|(_, contact)| contact.finger == Some(finger));
        found.is_some_and(|(newer, contact)| {
            contact.is_ignored = true;
            newer == 0 && matches!(contact.pressed, Target::Move(_))
        })
    }

    /// Updates the contacts, and returns the target that the event presses, if any. `under` is the
    /// target under the pointer.
    fn track(&mut self, event: PointerEvent, under: Option<Target>) -> Option<Target> {
        let PointerEvent {
            finger, phase, at, ..
        } = event;
        self.hover = (finger.is_none() && phase != Phase::Cancel).then_some(at);
        let known = self
            .contacts
            .iter()
            .position(|contact| contact.finger == finger);
        if phase == Phase::Move {
            self.contacts[known?].at = at;
            return None;
        }
        let ended = known.map(|index| self.contacts.remove(index));
        if let (Phase::Down, Some(pressed)) = (phase, under) {
            if self.contacts.len() == MOST_CONTACTS {
                self.contacts.remove(0);
            }
            self.contacts.push(Contact {
                finger,
                pressed,
                at,
                is_ignored: false,
            });
        }
        let pressed = ended?.pressed;
        (phase == Phase::Up && under == Some(pressed)).then_some(pressed)
    }
}

pub fn follow(world: &mut World, mut event: PointerEvent) {
    let under = Target::at(event.at, world.resource());
    if dragging::scrolls(world, event) {
        world.trigger(Presence::Motion);
        event.phase = Phase::Cancel;
    }
    let control = under.and_then(|target| Some(target.control(world.resource())?.entity));
    scrubbing::follow(world, event, control);
    if event.phase == Phase::Down {
        world.trigger(Presence::Contact);
    }
    let ratio = world.resource::<Viewport>().ratio;
    if let Some(mut filter) = world.get_resource_mut::<TouchFilter>() {
        let is_on_column = matches!(under, Some(Target::Move(_)));
        let may_be_tap = filter.follow(event, ratio, is_on_column);
        for ignored in filter.ignored() {
            if world.resource_mut::<Pointers>().ignore(ignored) {
                world.trigger(LetGo);
            }
        }
        match event.phase {
            _ if may_be_tap => {}
            Phase::Down | Phase::Move => return,
            Phase::Up | Phase::Cancel => event.phase = Phase::Cancel,
        }
    }
    match event.phase {
        Phase::Move if event.finger.is_none() => world.trigger(Presence::Motion),
        Phase::Up => world.trigger(Presence::Tap(event.at, event.time)),
        _ => {}
    }
    if event.phase == Phase::Down {
        world.resource_mut::<InputFocusVisible>().0 = false;
    }
    let Some(target) = world.resource_mut::<Pointers>().track(event, under) else {
        return;
    };
    let tap = (event.at, *world.resource::<Moment>());
    let is_allowed = world.resource_scope(|world, mut last: Mut<LastPress>| {
        last.allows_tap(target, tap, world.resource(), ratio)
    });
    match target {
        _ if !is_allowed => {}
        Target::Move(next) => confirming::choose(world, next),
        Target::Control(entity) => click(world, entity),
    }
}

/// The move that a pointer is over, or else the one that has the visible focus.
#[derive(Resource, Default, PartialEq)]
pub struct Aim(pub Option<Move>);

fn update_aim(
    pointers: Res<Pointers>,
    controls: Res<Controls>,
    (focus, focus_visible): (Res<InputFocus>, Res<InputFocusVisible>),
    mut aim: ResMut<Aim>,
) {
    let focused = focus.get().filter(|_| focus_visible.0);
    aim.set_if_neq(Aim(match pointers.pointed(&controls) {
        Some(Pointed {
            target: Target::Move(next),
            ..
        }) => Some(next),
        _ => focused.and_then(|entity| controls.get(entity)?.makes),
    }));
}
