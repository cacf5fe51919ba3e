//! What stands in front of a table that no one is using.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    table::{Autoplay, Layout, Timeline},
    ui::{Control, Meaning, Style, Surface, Widget, Words, icons, sheets::curtain},
};

const PULSE_SECONDS: f32 = 1.5;

/// For a screen reader, which needs something to press.
fn way_in(widget: Widget, world: &World) -> Widget {
    let name = world.resource::<Words>().get("touch-to-play");
    widget
        .meaning(Meaning::new(Role::Button, name))
        .control(Control::inert())
}

pub fn dark(world: &World) -> Vec<Widget> {
    curtain(
        "closed",
        Color::BLACK,
        vec![way_in(Widget::unseen(), world)],
        world,
    )
}

/// A hand that taps, where the buttons would be.
pub fn invitation(world: &World) -> Vec<Widget> {
    let (layout, mut style) = (world.resource::<Layout>(), Style::of(world));
    // The unit is the badge's radius, as large as there is room for.
    let room = layout.footer.height() * 0.25;
    style.unit = room.min(layout.unit * 0.75).max(layout.unit * 0.5).round();
    let (theme, middle) = (
        style.theme,
        layout
            .footer
            .center()
            .with_y(layout.footer.max.y - style.unit * 1.3),
    );
    let circle = |radius: f32| {
        style.at(Rect::from_center_half_size(
            middle,
            Vec2::splat(style.unit * radius),
        ))
    };
    let timelines = world.try_query_filtered::<&Timeline, With<Autoplay>>();
    let seconds = timelines.and_then(|mut query| Some(query.iter(world).next()?.seconds));
    let ripple = seconds.map(|seconds| {
        let spread = (seconds / PULSE_SECONDS).fract();
        circle(1.0 + spread * 0.5).key("ripple").surface(Surface {
            edge: theme.accent.with_alpha((1.0 - spread).powi(2)),
            edge_width: style.units(0.06),
            ..style.filled(Color::NONE, 2.0)
        })
    });
    let hand = style
        .icon(icons::POINTER, 1.2, theme.ink_on_accent)
        .with(|node| node.margin = UiRect::AUTO);
    let badge = way_in(circle(1.0), world).surface(style.filled(theme.accent, 1.0));
    let parts = ripple.into_iter().chain([badge.child(hand)]);
    curtain("title", Color::NONE, parts.collect(), world)
}
