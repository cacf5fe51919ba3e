//! The second press of a pair does nothing to a control that the first has put in its way.

use std::time::Duration;

use bevy::prelude::*;

use super::{PointerEvent, pointer::Target};

/// Nobody sees a new control and means to press it sooner than this.
const TOO_SOON: Duration = Duration::from_millis(400);
/// How far apart the taps of a pair may fall, in finger pixels.
const SAME_SPOT: f32 = 22.0;

#[derive(Resource, Default)]
pub struct LastPress(Option<Press>);

struct Press {
    target: Target,
    /// `None` for a key or a gamepad, whose spot is the focus.
    spot: Option<Vec2>,
    /// On the real clock. Each refused press renews it, so that a burst is refused whole.
    time: Duration,
}

impl LastPress {
    pub fn spot(&self) -> Option<Vec2> {
        self.0.as_ref()?.spot
    }

    /// A player who moves the focus means whatever they then press.
    pub fn forget_key(&mut self) {
        self.0.take_if(|press| press.spot.is_none());
    }

    /// `now_there` is what now lies where the last tap fell.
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
