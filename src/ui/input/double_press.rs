//! Ignores the second press of a double press if the first press put a different control under it.

use std::time::Duration;

use bevy::prelude::*;
use c4_engine::Move;

use super::pointer::Target;
use crate::ui::Controls;

/// A press on a new control within this time is accidental, because nobody reacts so fast.
const TOO_SOON: Duration = Duration::from_millis(400);
/// A second removal must wait longer, because the slowest double tap would remove two rows.
const TOO_SOON_TO_REMOVE: Duration = Duration::from_millis(900);
/// The greatest distance between the two taps of a double tap, in logical pixels.
const SAME_SPOT: f32 = 22.0;

/// When an input happened, on the real clock. The two times differ if the system gives no
/// timestamp. As a resource, this is the moment of the input that is being followed.
#[derive(Resource, Clone, Copy, Default)]
pub struct Moment {
    pub earliest: Duration,
    pub latest: Duration,
}

impl Moment {
    pub fn at(time: Duration) -> Self {
        Self {
            earliest: time,
            latest: time,
        }
    }

    /// Returns whether this moment may have come less than `limit` after `earlier`.
    pub fn is_soon_after(self, earlier: Self, limit: Duration) -> bool {
        self.earliest < earlier.latest + limit
    }
}

#[derive(Resource, Default)]
pub struct LastPress(Option<Press>);

struct Press {
    target: Target,
    /// Where the tap fell, or `None` for a key or a gamepad button, which presses the focused
    /// control.
    spot: Option<Vec2>,
    /// Each refused press updates this time, so that a whole burst of presses is refused.
    time: Moment,
}

impl LastPress {
    pub fn spot(&self) -> Option<Vec2> {
        self.0.as_ref()?.spot
    }

    /// Forgets the last key press, because a press that follows typing or a move of the focus is
    /// deliberate.
    pub fn forget_key(&mut self) {
        self.0.take_if(|press| press.spot.is_none());
    }

    /// Records a tap, and returns whether it may press `target`.
    pub fn allows_tap(
        &mut self,
        target: Target,
        (at, time): (Vec2, Moment),
        controls: &Controls,
        ratio: f32,
    ) -> bool {
        let is_same_spot = self.spot().is_some_and(|spot| {
            spot.distance(at) < SAME_SPOT * ratio && Target::at(spot, controls) == Some(target)
        });
        // A pop brings another disc down to its button, and that may be the other player's.
        let has_changed = self.is_other(target) || matches!(target, Target::Move(Move::Pop(_)));
        let (spot, is_suspect) = (Some(at), is_same_spot && has_changed);
        self.allows(Press { target, spot, time }, is_suspect, controls)
    }

    /// Records a key press, and returns whether it may press `focused`. A scanning switch may
    /// bounce, so its second press is refused even on the same control.
    pub fn allows_key(
        &mut self,
        focused: Entity,
        time: Moment,
        controls: &Controls,
        is_switch: bool,
    ) -> bool {
        let (target, spot) = (Target::Control(focused), None);
        let is_suspect = self.spot().is_none() && (is_switch || self.is_other(target));
        self.allows(Press { target, spot, time }, is_suspect, controls)
    }

    fn is_other(&self, target: Target) -> bool {
        self.0.as_ref().is_some_and(|last| last.target != target)
    }

    fn allows(&mut self, press: Press, is_suspect: bool, controls: &Controls) -> bool {
        let wait = match press.target.control(controls) {
            Some(control) if control.removes => TOO_SOON_TO_REMOVE,
            _ => TOO_SOON,
        };
        if let Some(last) = &mut self.0
            && is_suspect
            && press.time.is_soon_after(last.time, wait)
        {
            last.time = press.time;
            return false;
        }
        self.0 = Some(press);
        true
    }
}
