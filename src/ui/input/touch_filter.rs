//! Tells a finger's tap from a mug, a palm, a sleeve and a bounce.
//!
//! Lengths are in logical pixels. A fingertip is about 44 of them wide.

use std::time::Duration;

use bevy::prelude::*;

use super::{LetGo, Phase, PointerEvent, Pointers, pointer::MOST_CONTACTS};
use crate::host::alarm::Alarm;

const LONGEST_TAP: Duration = Duration::from_secs(4);
const WIDEST_FINGER: f32 = 80.0;
/// How far a tap may move. The limit is generous, to allow for a trembling hand.
const FURTHEST_SLIP: f32 = 72.0;
/// A palm or the base of a mug arrives as several contacts within this time.
const CLUSTER_TIME: Duration = Duration::from_millis(250);
/// Each pair is a number of contacts and a distance within which they count as one object. Two
/// contacts must be closer than two fingers can be, and three must fit under a hand.
const CLUSTERS: [(usize, f32); 2] = [(2, 40.0), (3, 170.0)];
const BOUNCE_REACH: f32 = 44.0;
/// A second touch on the same spot of a column within this time is a bounce, because nobody takes a
/// turn so quickly.
const BOUNCE_ON_COLUMN: Duration = Duration::from_millis(400);
/// The bounce time is shorter away from the columns, because a button may be tapped twice on
/// purpose.
const BOUNCE_ELSEWHERE: Duration = Duration::from_millis(80);

struct Touch {
    finger: u64,
    from: Vec2,
    since: Duration,
    may_be_tap: bool,
}

/// While this resource exists, only contacts that look like a finger's tap can press anything.
#[derive(Resource, Default)]
pub struct TouchFilter {
    touches: Vec<Touch>,
    /// The positions and times of recently lifted contacts, used to detect bounces.
    lifts: Vec<(Vec2, Duration)>,
}

impl TouchFilter {
    /// Tracks the event, and returns whether its contact may still be a tap.
    pub(super) fn follow(&mut self, event: PointerEvent, ratio: f32, is_on_column: bool) -> bool {
        let (at, now) = (event.at / ratio, event.time);
        let Some(finger) = event.finger else {
            return self.follow_mouse(event.phase, at, now, is_on_column);
        };
        if event.phase == Phase::Down {
            let bounce = if is_on_column {
                BOUNCE_ON_COLUMN
            } else {
                BOUNCE_ELSEWHERE
            };
            self.put_down(finger, at, now, bounce);
        }
        let Some(index) = self.touches.iter().position(|touch| touch.finger == finger) else {
            return false;
        };
        let touch = &mut self.touches[index];
        touch.may_be_tap &= event.size <= WIDEST_FINGER
            && touch.from.distance(at) <= FURTHEST_SLIP
            && now < touch.since + LONGEST_TAP;
        let may_be_tap = touch.may_be_tap;
        if matches!(event.phase, Phase::Up | Phase::Cancel) {
            self.touches.remove(index);
            self.lift(at, now);
        }
        may_be_tap
    }

    /// Rejects the second click of a double click on a column, which would play both players'
    /// turns. The mouse is filtered because many touch panels report as a mouse.
    fn follow_mouse(&mut self, phase: Phase, at: Vec2, now: Duration, is_on_column: bool) -> bool {
        if phase == Phase::Up && is_on_column {
            self.lift(at, now);
        }
        !(phase == Phase::Down && is_on_column && self.is_bounce(at, now, BOUNCE_ON_COLUMN))
    }

    fn lift(&mut self, at: Vec2, now: Duration) {
        self.lifts
            .retain(|&(_, time)| now < time + BOUNCE_ON_COLUMN);
        self.lifts.push((at, now));
    }

    fn is_bounce(&self, at: Vec2, now: Duration, within: Duration) -> bool {
        let mut lifts = self.lifts.iter();
        lifts.any(|&(lift, time)| lift.distance(at) < BOUNCE_REACH && now < time + within)
    }

    fn put_down(&mut self, finger: u64, at: Vec2, now: Duration, bounce: Duration) {
        self.touches.retain(|touch| touch.finger != finger);
        if self.touches.len() == MOST_CONTACTS {
            self.touches.remove(0);
        }
        let may_be_tap = !self.is_bounce(at, now, bounce);
        self.touches.push(Touch {
            finger,
            from: at,
            since: now,
            may_be_tap,
        });
        for (fewest, reach) in CLUSTERS {
            let is_near =
                |touch: &Touch| touch.from.distance(at) < reach && now < touch.since + CLUSTER_TIME;
            if self.touches.iter().filter(|touch| is_near(touch)).count() >= fewest {
                for touch in self.touches.iter_mut().filter(|touch| is_near(touch)) {
                    touch.may_be_tap = false;
                }
            }
        }
    }

    /// Returns the contacts that are still down and are known not to be taps.
    pub(super) fn ignored(&self) -> Vec<u64> {
        let ignored = self.touches.iter().filter(|touch| !touch.may_be_tap);
        ignored.map(|touch| touch.finger).collect()
    }
}

/// Stops a contact from highlighting its column once it has been down too long for a tap. This
/// needs a timer, because a mug that stands still sends no events.
pub fn ignore_resting_contacts(
    filter: If<Res<TouchFilter>>,
    time: Res<Time<Real>>,
    mut pointers: ResMut<Pointers>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for touch in filter.touches.iter().filter(|touch| touch.may_be_tap) {
        match touch.since + LONGEST_TAP {
            due if due > time.elapsed() => alarm.ring_at(due),
            _ if pointers.ignore(touch.finger) => commands.trigger(LetGo),
            _ => {}
        }
    }
}
