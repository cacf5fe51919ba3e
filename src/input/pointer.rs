//! The mouse and fingers. A press counts when it is released on what it went down on.

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase,
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
    window::WindowEvent,
};
use c4_engine::Column;

use super::{Activity, TouchFilter, click};
use crate::{
    Intent,
    screen::{Controls, Describe, Layout, Reachable, Step, Viewport},
};

/// A mouse this close to where a finger just was is the system echoing that finger.
const ECHO_PIXELS: f32 = 3.0;
/// Bounds the contacts kept when a driver never reports some of them lifted.
pub(super) const MOST_CONTACTS: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .init_resource::<Aim>()
        .add_systems(Describe, take_aim.in_set(Step::Aim));
}

#[derive(Clone, Copy)]
pub struct PointerEvent {
    /// None for the mouse.
    pub finger: Option<u64>,
    pub phase: Phase,
    /// In physical pixels.
    pub at: Vec2,
    /// How wide the contact is, in finger pixels; 0 where the system does not say.
    pub size: f32,
    /// On the real clock.
    pub time: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// Where the mouse is, and a finger last was, at each point of the event stream.
#[derive(Default)]
pub struct Mouse {
    at: Option<Vec2>,
    last_touch: Option<Vec2>,
}

impl Mouse {
    pub fn read(
        &mut self,
        event: &WindowEvent,
        windows: &Query<&Window>,
        time: Duration,
    ) -> Option<PointerEvent> {
        let physical = |window, at: Vec2| Some(at * windows.get(window).ok()?.scale_factor());
        let (finger, phase, at) = match event {
            WindowEvent::CursorMoved(moved) => {
                self.at = physical(moved.window, moved.position);
                (None, Phase::Move, self.at?)
            }
            WindowEvent::CursorLeft(_) => (None, Phase::Cancel, self.at.take()?),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let phase = if input.state.is_pressed() {
                    Phase::Down
                } else {
                    Phase::Up
                };
                (None, phase, self.at?)
            }
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Canceled => Phase::Cancel,
                };
                (
                    Some(touch.id),
                    phase,
                    physical(touch.window, touch.position)?,
                )
            }
            _ => return None,
        };
        if finger.is_none()
            && self
                .last_touch
                .is_some_and(|touch| touch.distance(at) < ECHO_PIXELS)
        {
            return None;
        }
        self.last_touch = finger.map(|_| at);
        Some(PointerEvent {
            finger,
            phase,
            at,
            size: 0.0,
            time,
        })
    }
}

/// A window's events carry no time. Several taps in one frame mean that it was a slow one, so they
/// are dated across it, or they would be taken for bounces.
pub fn spread_taps(mut events: Vec<&mut PointerEvent>, frame: Duration) {
    events.retain(|event| event.phase != Phase::Move);
    let is_pause = |before: &&mut PointerEvent, after: &&mut PointerEvent| {
        (before.phase, after.phase) == (Phase::Up, Phase::Down)
    };
    let taps: Vec<_> = events.chunk_by_mut(|a, b| !is_pause(a, b)).collect();
    let gap = frame / taps.len().max(1) as u32;
    for (tap, later_taps) in taps.into_iter().rev().zip(0..) {
        for event in tap {
            event.time = event.time.saturating_sub(gap * later_taps);
        }
    }
}

/// The touch that was aiming at a column is being ignored after all.
#[derive(Event)]
pub struct LetGo;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// A column's button and its cells are one target.
    Column(Column),
    Control(Entity),
}

impl Target {
    fn at(point: Vec2, controls: &Controls, layout: &Layout) -> Option<Self> {
        let mut front_first = controls.all.iter().rev();
        match front_first.find(|control| control.column.is_none() && control.rect.contains(point)) {
            Some(control) => Some(Self::Control(control.entity)),
            None if controls.in_dialog => None,
            None => layout.column_at(point).map(Self::Column),
        }
    }

    pub fn control(self, controls: &Controls) -> Option<&Reachable> {
        match self {
            Self::Control(entity) => controls.get(entity),
            Self::Column(_) => None,
        }
    }
}

struct Contact {
    finger: Option<u64>,
    pressed: Target,
    at: Vec2,
    /// It no longer lights what it is on. Only its own events can say whether it still presses.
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
    /// What the newest contact would press if lifted now, or else what the mouse is over.
    pub fn pointed(&self, controls: &Controls, layout: &Layout) -> Option<Pointed> {
        let under = |point| Target::at(point, controls, layout);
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

    /// A resting mouse stops pointing until it moves again.
    pub fn yield_to_keys(&mut self) {
        self.hover = None;
    }

    /// Returns whether it was the contact that had the aim.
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
            newer == 0 && matches!(contact.pressed, Target::Column(_))
        })
    }

    /// What the event presses, if anything. `under` is what it is over.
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
    let under = Target::at(event.at, world.resource(), world.resource());
    if event.phase == Phase::Down {
        world.trigger(Activity::Contact);
    }
    let ratio = world.resource::<Viewport>().ratio;
    if let Some(mut filter) = world.get_resource_mut::<TouchFilter>() {
        let is_on_column = matches!(under, Some(Target::Column(_)));
        let is_meant = filter.follow(event, ratio, is_on_column);
        for ignored in filter.ignored() {
            if world.resource_mut::<Pointers>().ignore(ignored) {
                world.trigger(LetGo);
            }
        }
        match event.phase {
            _ if is_meant => {}
            Phase::Down | Phase::Move => return,
            Phase::Up | Phase::Cancel => event.phase = Phase::Cancel,
        }
    }
    match event.phase {
        Phase::Move if event.finger.is_none() => world.trigger(Activity::Motion),
        Phase::Up => world.trigger(Activity::Tap(event.at, event.time)),
        _ => {}
    }
    if event.phase == Phase::Down {
        world.resource_mut::<InputFocusVisible>().0 = false;
    }
    match world.resource_mut::<Pointers>().track(event, under) {
        Some(Target::Column(column)) => world.trigger(Intent::Drop(column)),
        Some(Target::Control(entity)) => click(world, entity),
        None => {}
    }
}

/// The column that a pointer is over, or else the one that has the visible focus.
#[derive(Resource, Default, PartialEq)]
pub struct Aim(pub Option<Column>);

fn take_aim(
    pointers: Res<Pointers>,
    controls: Res<Controls>,
    layout: Res<Layout>,
    (focus, focus_visible): (Res<InputFocus>, Res<InputFocusVisible>),
    mut aim: ResMut<Aim>,
) {
    let focused = focus.get().filter(|_| focus_visible.0);
    aim.set_if_neq(Aim(match pointers.pointed(&controls, &layout) {
        Some(Pointed {
            target: Target::Column(column),
            ..
        }) => Some(column),
        _ => focused.and_then(|entity| controls.get(entity)?.column),
    }));
}
