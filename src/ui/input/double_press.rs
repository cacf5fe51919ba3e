//! Ignores the second press of a double press if the first press put a different control under it.

use std::time::Duration;

use bevy::prelude::*;

use super::pointer::Target;

/// A press on a new control within this time is accidental, because nobody reacts so fast.
const TOO_SOON: Duration = Duration::from_millis(400);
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

    /// Records a tap, and returns whether it may press `target`. `now_there` is the target that now
    /// lies where the previous tap fell.
    pub fn allows_tap(
        &mut self,
        target: Target,
        now_there: Option<Target>,
        (at, time): (Vec2, Moment),
        ratio: f32,
    ) -> bool {
        let is_near = |spot: Vec2| spot.distance(at) < SAME_SPOT * ratio;
        let is_same_spot = self.spot().is_some_and(is_near) && now_there == Some(target);
        let (spot, is_suspect) = (Some(at), is_same_spot && self.is_other(target));
        self.allows(Press { target, spot, time }, is_suspect)
    }

    /// Records a key press, and returns whether it may press `focused`. A scanning switch may
    /// bounce, so its second press is refused even on the same control.
    pub fn allows_key(&mut self, focused: Entity, time: Moment, is_switch: bool) -> bool {
        let (target, spot) = (Target::Control(focused), None);
        let is_suspect = self.spot().is_none() && (is_switch || self.is_other(target));
        self.allows(Press { target, spot, time }, is_suspect)
    }

    fn is_other(&self, target: Target) -> bool {
        self.0.as_ref().is_some_and(|last| last.target != target)
    }

    fn allows(&mut self, press: Press, is_suspect: bool) -> bool {
        if let Some(last) = &mut self.0
            && is_suspect
            && press.time.is_soon_after(last.time, TOO_SOON)
        {
            last.time = press.time;
            return false;
        }
        self.0 = Some(press);
        true
    }
}
