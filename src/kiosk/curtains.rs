//! What stands in front of a table that no one is using.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    invitation::Invitation,
    stage::{Stage, WARNING, seconds_left},
};
use crate::{
    screen::{
        Button, Control, Label, Layout, Meaning, Paint, Shape, Surface, Theme, Widget, icons,
    },
    words::Words,
};

const PULSE_SECONDS: f32 = 1.5;

/// The whole window, as a dialog that takes every touch.
fn curtain(id: &str, fill: Color, inside: Vec<Widget>, world: &World) -> Vec<Widget> {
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

/// For a screen reader, which needs something to press.
fn way_in(rect: Rect, world: &World) -> Widget {
    let name = world.resource::<Words>().get("touch-to-play");
    let control = Control {
        radius: rect.height(),
        ..Control::new(|_| {})
    };
    Widget::new(rect)
        .meaning(Meaning::new(Role::Button, name))
        .control(control)
}

pub fn dark(world: &World) -> Vec<Widget> {
    curtain(
        "closed",
        Color::BLACK,
        vec![way_in(Widget::unseen().rect, world)],
        world,
    )
}

/// A hand that taps, where the buttons would be.
pub fn invitation(world: &World) -> Vec<Widget> {
    let (layout, theme) = (world.resource::<Layout>(), world.resource::<Theme>());
    // From the toolbar's top downwards, as large as there is room for.
    let room = (layout.frame.max.y - layout.toolbar.min.y) * 0.45;
    let radius = room.min(layout.unit * 0.75).max(layout.unit * 0.5).round();
    let middle = Vec2::new(layout.toolbar.center().x, layout.toolbar.min.y + radius);
    let square = |half: f32| Rect::from_center_half_size(middle, Vec2::splat(half.round()));
    let pulse = world
        .get_resource::<Invitation>()
        .and_then(Invitation::seconds_played);
    let ripple = pulse.map(|seconds| {
        let spread = (seconds / PULSE_SECONDS).fract();
        let (reach, color) = (
            radius * (1.0 + spread * 0.5),
            theme.accent.with_alpha((1.0 - spread).powi(2)),
        );
        Widget::new(square(reach))
            .key("ripple")
            .surface(Surface::filled(Color::NONE, reach).edged(color, radius * 0.06))
    });
    let hand = Widget::painted(
        square(radius * 0.62),
        Paint::new(Shape::Icon(icons::HAND), theme.ink_on_accent),
    );
    let badge = way_in(square(radius), world)
        .surface(Surface::filled(theme.accent, radius))
        .children([hand]);
    curtain(
        "title",
        Color::NONE,
        ripple.into_iter().chain([badge]).collect(),
        world,
    )
}

pub fn warning(world: &World) -> Vec<Widget> {
    let (layout, theme, words) = (
        world.resource::<Layout>(),
        world.resource::<Theme>(),
        world.resource::<Words>(),
    );
    let Stage::Warning(until) = *world.resource() else {
        return Vec::new();
    };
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
    let count = seconds_left(until, world.resource::<Time<Real>>().elapsed());
    // Said once: a screen reader that counted down would drown the rest.
    let told = words.with("clearing-soon", [("seconds", WARNING.as_secs().into())]);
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
