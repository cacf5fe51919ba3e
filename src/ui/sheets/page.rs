//! Lays out a page in its sheet, which is at the side of a wide window or the bottom of a tall one.

use accesskit::Role;
use bevy::prelude::*;

use super::{Row, Sheets};
use crate::ui::{
    Button, Control, Meaning, Style, Tone, Turns, Widget, Words, button_groups, icons, size,
};

/// The padding inside a sheet, in units.
const PADDING: f32 = 0.26;
/// The least and the most width of a sheet, in units, while text has its usual size.
const WIDTHS: [f32; 2] = [6.7, 9.5];

/// Where the board begins, in physical pixels from the left, if the panel is beside it. A sheet
/// then takes the panel's place and leaves the board in view.
#[derive(Resource, Default, PartialEq)]
pub struct Dock(pub Option<f32>);

pub struct Page {
    title: String,
    rows: Vec<Row>,
    foot: Vec<Button>,
}

impl Page {
    pub fn new(title: String, rows: Vec<Row>) -> Self {
        let foot = Vec::new();
        Self { title, rows, foot }
    }

    /// Adds a line of buttons that stays in view while the rows scroll.
    pub fn foot(self, foot: Vec<Button>) -> Self {
        Self { foot, ..self }
    }

    pub(super) fn widget(self, name: &str, can_go_back: bool, world: &World) -> Widget {
        let (style, words) = (Style::of(world), world.resource::<Words>());
        let theme = style.theme;
        let window = style.viewport.turned(world.resource::<Turns>().sheet);
        let dock = world.resource::<Dock>().0;
        let [least, most] = WIDTHS.map(|width| width * style.viewport.text_scale.sqrt());
        let width = dock.map_or(most, |board| (board / style.unit - 0.15).clamp(least, most));
        let width = width.min(window.width() / style.unit);

        let rows = self.rows.into_iter();
        let rows = rows.map(|row| row.widget(width - 2.0 * PADDING, &style, world));
        let padding = style.padding(PADDING, PADDING).with_top(Val::ZERO);
        let body = Widget::column()
            .with(|node| node.padding = padding)
            .children(rows.map(|row| row.with(|node| node.flex_shrink = 0.0)));
        let foot = (!self.foot.is_empty()).then(|| {
            let foot = button_groups::line(self.foot, &style);
            foot.with(|node| (node.padding, node.flex_shrink) = (padding, 0.0))
        });
        // Back and Close come last, so that the focus starts on the page's own controls.
        let dialog = Widget::column()
            .with(|node| (node.min_height, node.flex_grow) = (Val::ZERO, 1.0))
            .child(heading(&self.title, can_go_back, &style))
            .meaning(Meaning::new(Role::Dialog, self.title))
            .child(Widget::scrolling(body).with(|node| node.flex_grow = 1.0))
            .children(foot)
            .children(exits(can_go_back, &style, words));
        let sheet = Widget::column()
            .with(|node| {
                node.width = style.units(width);
                let round = style.units(0.4);
                if dock.is_some() {
                    (node.height, node.border_radius) = (percent(100), BorderRadius::right(round));
                } else {
                    (node.max_height, node.border_radius) = (percent(96), BorderRadius::top(round));
                    node.margin = UiRect::AUTO.with_bottom(Val::ZERO);
                }
            })
            .key(name)
            .surface(style.filled(theme.panel, 0.0))
            .control(Control::inert())
            .child(dialog);
        style
            .at(window)
            .surface(style.filled(Color::BLACK.with_alpha(0.45), 0.0))
            .control(Control::new(|world| world.resource_mut::<Sheets>().close()))
            .child(sheet)
    }
}

/// Builds the page's title, leaving space at its sides for the Back and Close buttons.
fn heading(title: &str, can_go_back: bool, style: &Style) -> Widget {
    let title = Widget::spoken(Role::Heading, style.label(title, size::LARGE).bold());
    Widget::row()
        .with(|node| {
            (node.min_height, node.flex_shrink) = (style.units(1.1 + PADDING), 0.0);
            node.padding = UiRect {
                left: style.units(PADDING + if can_go_back { 1.15 } else { 0.08 }),
                right: style.units(PADDING + 1.0),
                top: style.units(PADDING),
                bottom: style.units(0.1),
            };
        })
        .child(title.grown())
}

fn exits(can_go_back: bool, style: &Style, words: &Words) -> impl Iterator<Item = Widget> {
    let back = Button::new("back", words, |world| world.resource_mut::<Sheets>().back());
    let close = Sheets::closer("close", words, |_| {});
    let margin = style.units(PADDING);
    let in_corner = |button: Button, left, right| {
        button.tone(Tone::Quiet).widget(style).with(|node| {
            node.position_type = PositionType::Absolute;
            (node.top, node.left, node.right) = (margin, left, right);
        })
    };
    let back = can_go_back.then(|| in_corner(back.icon(icons::CHEVRON_LEFT), margin, Val::Auto));
    let close = in_corner(close.icon(icons::X), Val::Auto, margin);
    back.into_iter().chain([close])
}
