//! What stands in front of a table that no one is using.

use accesskit::Role;
use bevy::prelude::*;

use super::invitation::Invitation;
use crate::{
    dialog::curtain,
    screen::{Control, Layout, Meaning, Paint, Shape, Surface, Theme, Widget, icons},
    words::Words,
};

const PULSE_SECONDS: f32 = 1.5;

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
