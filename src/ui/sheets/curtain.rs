//! A curtain covers the table and any sheet, and takes every touch.

use accesskit::Role;
use bevy::prelude::*;

use crate::ui::{Control, Meaning, Style, Turns, Widget, Words};

/// The function that draws the curtain, if one is shown. While a curtain is shown, keys only
/// trigger [`Presence`](crate::ui::input::Presence), and a touch reaches only the curtain's controls.
#[derive(Resource, Default)]
pub struct Curtain(pub Option<fn(&World) -> Vec<Widget>>);

/// Builds a dialog that covers the whole window and blocks every touch.
pub fn curtain(id: &str, fill: Color, inside: Vec<Widget>, world: &World) -> Vec<Widget> {
    let style = Style::of(world);
    let window = style.viewport.turned(world.resource::<Turns>().sheet);
    let window = style.at(window).key(id);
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
