//! Tells a finger's tap from a cup, a palm, a sleeve and a bounce.
//!
//! Lengths are in finger pixels, of which a fingertip is about 44.

use std::time::Duration;

use bevy::prelude::*;

use super::{LetGo, Phase, PointerEvent, Pointers, pointer::MOST_CONTACTS};
use crate::host::alarm::Alarm;

const LONGEST_TAP: Duration = Duration::from_secs(4);
const WIDEST_FINGER: f32 = 80.0;
/// Room for a hand that trembles.
const FURTHEST_SLIP: f32 = 72.0;
/// A palm or a cup's foot arrives as several contacts, this close in time.
const TOGETHER: Duration = Duration::from_millis(250);
/// Two are one thing if they are closer than two fingers can be; three, if a hand covers them.
const CROWDS: [(usize, f32); 2] = [(2, 40.0), (3, 170.0)];
const BOUNCE_REACH: f32 = 44.0;
/// No one takes their turn this quickly in the column that was just played.
const BOUNCE_ON_COLUMN: Duration = Duration::from_millis(400);
/// A button may well be tapped twice running.
const BOUNCE_ELSEWHERE: Duration = Duration::from_millis(80);

struct Touch {
    finger: u64,
    from: Vec2,
    since: Duration,
    is_meant: bool,
}

/// While this resource exists, only a contact that it takes for a tap can press anything.
#[derive(Resource, Default)]
pub struct TouchFilter {
    touches: Vec<Touch>,
    /// Where and when contacts have lately been lifted.
    lifts: Vec<(Vec2, Duration)>,
}

impl TouchFilter {
    /// Whether the event belongs to what may still be a tap.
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
        touch.is_meant &= event.size <= WIDEST_FINGER
            && touch.from.distance(at) <= FURTHEST_SLIP
            && now < touch.since + LONGEST_TAP;
        let is_meant = touch.is_meant;
        if matches!(event.phase, Phase::Up | Phase::Cancel) {
            self.touches.remove(index);
            self.lift(at, now);
        }
        is_meant
    }

    /// Many touch panels report as a mouse, whose double click would play both people's turns.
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
        let is_meant = !self.is_bounce(at, now, bounce);
        self.touches.push(Touch {
            finger,
            from: at,
            since: now,
            is_meant,
        });
        for (fewest, reach) in CROWDS {
            let is_near =
                |touch: &Touch| touch.from.distance(at) < reach && now < touch.since + TOGETHER;
            if self.touches.iter().filter(|touch| is_near(touch)).count() >= fewest {
                for touch in self.touches.iter_mut().filter(|touch| is_near(touch)) {
                    touch.is_meant = false;
                }
            }
        }
    }

    /// The contacts that are still down, and are known to be no taps.
    pub(super) fn ignored(&self) -> Vec<u64> {
        let ignored = self.touches.iter().filter(|touch| !touch.is_meant);
        ignored.map(|touch| touch.finger).collect()
    }
}

/// A cup that stands still sends nothing, and would keep its column lit.
pub fn let_go_of_resting(
    filter: If<Res<TouchFilter>>,
    time: Res<Time<Real>>,
    mut pointers: ResMut<Pointers>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for touch in filter.touches.iter().filter(|touch| touch.is_meant) {
        match touch.since + LONGEST_TAP {
            due if due > time.elapsed() => alarm.ring_at(due),
            _ if pointers.ignore(touch.finger) => commands.trigger(LetGo),
            _ => {}
        }
    }
}
