//! A tweened clock, for animations that compute each frame from the time elapsed.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_tweening::{Lens, Tween, TweenAnim, TweeningPlugin};

use crate::game::Frame;

pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TweeningPlugin>() {
        app.add_plugins(TweeningPlugin);
    }
    app.add_systems(Update, keep_drawing.in_set(Frame::Draw));
}

#[derive(Component, Clone, Copy)]
pub struct Timeline {
    pub seconds: f32,
    end: f32,
}

impl Timeline {
    /// Returns the components that run a timeline from `start` to `end` seconds. A negative `start`
    /// acts as a delay.
    pub fn run(start: f32, end: f32) -> (Self, TweenAnim) {
        let timeline = Self {
            seconds: start,
            end,
        };
        let length = Duration::from_secs_f32(end - start);
        let tween = Tween::new(EaseFunction::Linear, length, timeline);
        (timeline, TweenAnim::new(tween))
    }

    pub fn ended(end: f32) -> Self {
        Self { seconds: end, end }
    }

    pub fn is_over(&self) -> bool {
        self.seconds >= self.end
    }
}

impl Lens<Self> for Timeline {
    fn lerp(&mut self, mut timeline: Mut<Self>, ratio: f32) {
        timeline.seconds = self.end - (self.end - self.seconds) * (1.0 - ratio);
    }
}

/// Requests frames while any tween runs. A timeline that has just ended gets one more frame for its
/// owner to react, and another after its removal for whatever that reaction started.
fn keep_drawing(
    moving: Query<(), Or<(With<TweenAnim>, Changed<Timeline>)>>,
    mut gone: RemovedComponents<Timeline>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if gone.read().count() > 0 || !moving.is_empty() {
        redraw.write(RequestRedraw);
    }
}
