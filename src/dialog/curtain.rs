//! What stands in front of the table and any page, and the count before a table clears itself.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    alarm::Alarm,
    screen::{Button, Control, Label, Layout, Meaning, Surface, Theme, Widget},
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Curtain>()
        .add_systems(PostUpdate, wake_for_next_second);
}

/// While it is drawn, input does nothing but count as [`Activity`](crate::input::Activity).
#[derive(Resource, Default)]
pub struct Curtain(pub Option<fn(&World) -> Vec<Widget>>);

/// "Still there?", counting down to a time on the real clock.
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

    /// Rounded up, and at least 1.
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

/// The whole window, as a dialog that takes every touch.
pub fn curtain(id: &str, fill: Color, inside: Vec<Widget>, world: &World) -> Vec<Widget> {
    let window = world.resource::<Layout>().window;
    let cloth = Widget::new(window)
        .key(id)
        .surface(Surface::filled(fill, 0.0));
    let name = world.resource::<Words>().get(id);
    let dialog = Widget::new(window)
        .key(id)
        .meaning(Meaning::new(Role::Dialog, name));
    vec![cloth.control(Control::new(|_| {})), dialog.children(inside)]
}

fn warning(world: &World) -> Vec<Widget> {
    let (layout, theme, words) = (
        world.resource::<Layout>(),
        world.resource::<Theme>(),
        world.resource::<Words>(),
    );
    let unit = layout.unit.min(layout.frame.height() / 6.0);
    let size = Vec2::new(
        (unit * 7.0).min(layout.frame.width() - unit * 0.7),
        unit * 5.0,
    );
    let inside = Rect::from_center_size(layout.frame.center(), size);
    let band = |top: f32, bottom: f32| {
        Rect::new(
            inside.min.x,
            inside.min.y + unit * top,
            inside.max.x,
            inside.min.y + unit * bottom,
        )
    };
    let count = world
        .resource::<Countdown>()
        .seconds_left(world.resource::<Time<Real>>().elapsed());
    // Said once: a screen reader that counted down would drown the rest.
    let told = words.with(
        "clearing-soon",
        [("seconds", Countdown::LENGTH.as_secs().into())],
    );
    let keep = Button::new(words.get("keep-playing"), |_| {}).prominent(true);
    let card = Widget::new(inside.inflate(unit * 0.24))
        .surface(Surface::filled(theme.panel, unit * 0.4).edged(theme.edge, unit / 48.0));
    let parts = vec![
        card,
        Widget::text(
            band(0.0, 1.0),
            Label::new(words.get("still-there"), unit * 0.5, theme.ink).bold(),
        ),
        Widget::text(
            band(0.9, 2.7),
            Label::new(count.to_string(), unit * 1.3, theme.ink).bold(),
        ),
        Widget::text(
            band(2.6, 3.9),
            Label::new(words.get("touch-to-keep"), unit * 0.34, theme.soft_ink),
        )
        .meaning(Meaning::new(Role::Alert, told)),
        keep.at(band(4.0, 5.0), theme),
    ];
    curtain("still-there", Color::BLACK.with_alpha(0.8), parts, world)
}
