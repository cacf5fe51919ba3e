//! The card over the top of the board that shows the notices.

use accesskit::Role;
use bevy::prelude::*;

use super::Layout;
use crate::ui::{Button, Describe, Layer, Notices, Step, UiWriter, Widget, icons};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, describe_notices.in_set(Step::Widgets));
}

fn describe_notices(notices: Res<Notices>, layout: Res<Layout>, mut ui: UiWriter) {
    let Some(text) = notices.text(&ui.words) else {
        return;
    };
    let style = layout.style(&ui);
    let said = Widget::spoken(Role::Alert, style.label(&text, 0.32))
        .with(|node| node.margin = style.padding(0.0, 0.2).with_left(style.units(0.25)))
        .key(text);
    let said = Widget::scrolling(Widget::column().child(said))
        .with(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)));
    let close = Button::new("close", &ui.words, |world| {
        world.resource_mut::<Notices>().dismiss()
    });
    let close = close.icon(icons::CLOSE).widget(&style);
    let card = Widget::default()
        .with(|node| node.max_height = percent(100))
        .surface(style.edged(style.theme.panel, style.theme.ink, 0.25))
        .children([said, close.with(|node| node.align_self = AlignSelf::Start)]);
    let room = style.at(layout.grid.inflate(-style.unit * 0.1));
    let room = room.with(|node| node.flex_direction = FlexDirection::Column);
    ui.show(Layer::Notice, [room.child(card)]);
}
