//! Ignores the second press of a double press if the first press put a different control under it.

use std::time::Duration;

use bevy::prelude::*;

use super::{PointerEvent, pointer::Target};

/// A press on a new control within this time is accidental, because nobody reacts so fast.
const TOO_SOON: Duration = Duration::from_millis(400);
/// The greatest distance between the two taps of a double tap, in logical pixels.
const SAME_SPOT: f32 = 22.0;

#[derive(Resource, Default)]
pub struct LastPress(Option<Press>);

struct Press {
    target: Target,
    /// Where the tap fell, or `None` for a key or a gamepad button, which presses the focused
    /// control.
    spot: Option<Vec2>,
    /// When the press happened, on the real clock. Each refused press updates this time, so that a
    /// whole burst of presses is refused.
    time: Duration,
}

impl LastPress {
    pub fn spot(&self) -> Option<Vec2> {
        self.0.as_ref()?.spot
    }

    /// Forgets the last key press, because a press that follows a move of the focus is deliberate.
    pub fn forget_key(&mut self) {
        self.0.take_if(|press| press.spot.is_none());
    }

    /// Records a tap, and returns whether it may press `target`. `now_there` is the target that now
    /// lies where the previous tap fell.
    pub fn allows_tap(
        &mut self,
        target: Target,
        now_there: Option<Target>,
        tap: PointerEvent,
        ratio: f32,
    ) -> bool {
        let is_near = |spot: Vec2| spot.distance(tap.at) < SAME_SPOT * ratio;
        let is_same_spot = self.spot().is_some_and(is_near) && now_there == Some(target);
        let (spot, time) = (Some(tap.at), tap.time);
        self.allows(Press { target, spot, time }, is_same_spot)
    }

    pub fn allows_key(&mut self, focused: Entity, time: Duration) -> bool {
        let (target, spot) = (Target::Control(focused), None);
        self.allows(Press { target, spot, time }, self.spot().is_none())
    }

    fn allows(&mut self, press: Press, is_same_spot: bool) -> bool {
        if let Some(last) = &mut self.0
            && is_same_spot
            && last.target != press.target
            && press.time < last.time + TOO_SOON
        {
            last.time = press.time;
            return false;
        }
        self.0 = Some(press);
        true
    }
}
