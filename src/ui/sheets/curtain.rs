//! The curtain, a full-window overlay in front of the table and any page, and the countdown before
//! a table clears itself.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    host::alarm::Alarm,
    ui::{Button, Control, Meaning, Style, Widget, Words, size},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Curtain>()
        .add_systems(PostUpdate, wake_for_next_second);
}

/// The function that draws the curtain, if one is shown. While a curtain is shown, input only
/// triggers [`Presence`](crate::ui::input::Presence).
#[derive(Resource, Default)]
pub struct Curtain(pub Option<fn(&World) -> Vec<Widget>>);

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

/// Builds a dialog that covers the whole window and blocks every touch.
pub fn curtain(id: &str, fill: Color, inside: Vec<Widget>, world: &World) -> Vec<Widget> {
    let style = Style::of(world);
    let window = style.at(style.viewport.window()).key(id);
    let shade = window.clone().surface(style.filled(fill, 0.0));
    let name = world.resource::<Words>().get(id);
    let dialog = window
        .with(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
        .meaning(Meaning::new(Role::Dialog, name));
    vec![shade.control(Control::inert()), dialog.children(inside)]
}

/// Gives part of a curtain the button role, so that a screen reader has something to press to lift
/// the curtain.
pub fn way_in(widget: Widget, name: String) -> Widget {
    widget
        .meaning(Meaning::new(Role::Button, name))
        .control(Control::inert())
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
