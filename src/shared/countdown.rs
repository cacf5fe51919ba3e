//! "Still there?": the countdown before a shop's table clears itself, on the table and on a phone.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    host::alarm::Alarm,
    ui::{
        Button, Meaning, Style, Widget, Words,
        sheets::{Curtain, curtain},
        size,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, wake_for_next_second);
}

/// The "Still there?" countdown, which ends at `until` on the real clock.
#[derive(Resource, Clone, Copy)]
pub struct Countdown {
    pub until: Duration,
}

impl Countdown {
    pub const LENGTH: Duration = Duration::from_secs(20);

    pub fn start(world: &mut World, until: Duration) {
        world.insert_resource(Self { until });
        world.insert_resource(Curtain(Some(warning)));
    }

    pub fn stop(world: &mut World) {
        world.remove_resource::<Self>();
        world.insert_resource(Curtain(None));
    }

    /// Returns the seconds left, rounded up and at least 1.
    pub fn seconds_left(self, now: Duration) -> u8 {
        (self.until.saturating_sub(now).as_secs_f32().ceil() as u8).max(1)
    }
}

fn wake_for_next_second(
    countdown: If<Res<Countdown>>,
    time: Res<Time<Real>>,
    mut alarm: ResMut<Alarm>,
) {
    let (now, second) = (time.elapsed(), Duration::from_secs(1));
    let next = countdown.until - second * u32::from(countdown.seconds_left(now) - 1);
    alarm.ring_at(if next > now { next } else { now + second });
}

fn warning(world: &World) -> Vec<Widget> {
    let (style, words) = (Style::of(world), world.resource::<Words>());
    let now = world.resource::<Time<Real>>().elapsed();
    let count = world.resource::<Countdown>().seconds_left(now);
    // The alert's text is fixed so that it is said once. A screen reader that counted down would
    // drown out everything else.
    let told = [("seconds", Countdown::LENGTH.as_secs().into())];
    let told = Meaning::new(Role::Alert, words.with("clearing-soon", told));
    let keep = Button::new("keep-playing", words, |_| {}).primary();
    let card = Widget::column()
        .with(|node| {
            (node.width, node.max_width) = (style.units(7.5), percent(96));
            (node.padding, node.row_gap) = (style.padding(0.24, 0.3), style.units(0.2));
        })
        .surface(style.edged(style.theme.panel, style.theme.edge, 0.4))
        .children([
            Widget::text(
                style
                    .label(words.get("still-there"), size::HUGE)
                    .bold()
                    .centered(),
            ),
            Widget::text(style.label(count.to_string(), 1.3).bold().centered()),
            Widget::text(style.paragraph(words.get("touch-to-keep")).centered()).meaning(told),
            keep.widget(&style),
        ]);
    curtain(
        "still-there",
        Color::BLACK.with_alpha(0.8),
        vec![card],
        world,
    )
}
