//! Puts all of the panel but its head in order, for the room that there is.

use bevy::prelude::*;

use super::{Layout, NEVER_PRIMARY, Panel, cards, languages, menu, panel};
use crate::{
    settings::Policy,
    ui::{Button, Describe, Form, Layer, Notices, Step, Style, UiWriter, Widget, button_groups},
};

/// Heights of the footer in units, at the usual text size. Below the first, everything scrolls
/// together; below the second, buttons join the toolbar as icons; below the third, the seats come last.
const TINY: f32 = 2.0;
const SHORT: f32 = 4.4;
const TALL: f32 = 8.0;
const LOWEST_TILES: f32 = 3.0;
/// Between New game and its neighbours, in units, besides their own margins.
const CLEARANCE: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        make_figure.pipe(describe_footer).in_set(Step::Widgets),
    );
}

fn in_order(numbered: &[(u8, Button)]) -> Vec<Button> {
    let mut numbered = numbered.to_vec();
    numbered.sort_by_key(|&(order, _)| order);
    numbered.into_iter().map(|(_, button)| button).collect()
}

/// The footer's own part of the panel. Lengths are in units.
#[derive(Clone, Copy)]
struct Room {
    width: f32,
    /// As if text had its usual size.
    height: f32,
    /// The header and the toolbar then share a corner, of the width that follows.
    is_beside_header: bool,
    corner: f32,
    is_tiny: bool,
}

impl Room {
    fn of(layout: &Layout, style: &Style) -> Self {
        let is_beside_header = layout.footer.min.y < layout.header.max.y;
        let corner = layout.header.width() * f32::from(is_beside_header);
        let size = (layout.footer.size() - Vec2::X * corner) / layout.unit;
        let text_scale = style.viewport.text_scale;
        Self {
            width: size.x,
            height: size.y / text_scale.sqrt(),
            is_beside_header,
            corner: corner / layout.unit,
            // Large text wraps the toolbar, which then needs more than its one line.
            is_tiny: size.min_element() < TINY * text_scale && !is_beside_header,
        }
    }
}

fn make_figure(world: &mut World) -> Option<Widget> {
    let (layout, make) = (
        world.resource::<Layout>(),
        world.resource::<Panel>().figure?,
    );
    let style = Style {
        unit: layout.unit,
        ..Style::of(world)
    };
    Some(Widget::column().key("figure").children(make(
        world,
        Room::of(layout, &style).width,
        &style,
    )))
}

fn describe_footer(
    In(figure): In<Option<Widget>>,
    (panel, layout): (Res<Panel>, Res<Layout>),
    (notices, policy): (Res<Notices>, Res<Policy>),
    mut ui: UiWriter,
) {
    let (style, words) = (layout.style(&ui), &*ui.words);
    let room = Room::of(&layout, &style);
    let (mut tools, mut next) = (in_order(&panel.tools), in_order(&panel.next));
    if panel.next.iter().any(|&(order, _)| order < NEVER_PRIMARY) {
        next[0] = next[0].clone().primary();
    }
    let toolbar = panel.main.clone().map(|main| {
        let urgent = if next.is_empty() {
            &mut tools
        } else {
            &mut next
        };
        let icons = urgent.extract_if(.., |_| room.height < SHORT);
        let icons: Vec<_> = icons.map(|tool| tool.form(Form::Icon)).collect();
        // The menu has the globe too.
        let globe = languages::button(&policy, words).filter(|_| icons.len() < 3);
        let ends = globe.into_iter().chain([menu::button(words)]);
        toolbar(icons, main, ends.collect(), &style)
    });

    let has_lists = layout.is_aside || room.is_beside_header && room.height >= SHORT;
    let seats =
        (panel.standings.as_ref()).map(|seats| seats.widget(room.width, has_lists, &style, words));
    let card = (panel.card.as_ref()).map(|card| card.widget(next, room.height >= TALL, &style));
    let ways_in = (!panel.ways_in.is_empty()).then(|| match in_order(&panel.ways_in) {
        ways if has_lists => button_groups::list(ways, &style),
        ways if room.height < LOWEST_TILES => button_groups::line(ways, &style),
        ways => button_groups::tiles(ways, room.width, &style),
    });
    let notice = (notices.text(words)).map(|text| cards::notice(text, &style, words));
    let caption = (panel.caption.as_ref()).map(|text| cards::caption(text, &panel, &style));
    let line = |key, buttons: Vec<Button>| {
        (!buttons.is_empty()).then(|| button_groups::line(buttons, &style).key(key))
    };
    let (offers, mut tools) = (line("offers", panel.offers.clone()), line("tools", tools));
    let summary = line("summary", panel.summary.iter().cloned().collect());
    // Outside the list, so that no caption moves them from under a finger.
    let fixed_tools = tools.take_if(|_| room.height >= SHORT && !room.is_beside_header);
    let parts = if room.height >= TALL {
        let spring = Widget::default().key("spring");
        let spring = Some(spring.with(|node| node.flex_grow = 1.0));
        // A card changes its height, so it must not move a figure that is being dragged along.
        let middle = (spring.clone()).filter(|_| layout.is_aside && figure.is_none());
        vec![
            notice, seats, figure, middle, card, ways_in, spring, caption, offers, summary, tools,
        ]
    } else {
        vec![
            notice, offers, caption, card, figure, summary, ways_in, tools, seats,
        ]
    };
    let footer = assemble(parts, fixed_tools, toolbar, room, &style);
    let sides = panel::for_each_side(layout.footer, footer, &layout, &style, words);
    ui.show(Layer::Footer, sides);
}

/// The parts scroll. The tools and the toolbar stay in sight, if there is room for that.
fn assemble(
    parts: Vec<Option<Widget>>,
    tools: Option<Widget>,
    mut toolbar: Option<Widget>,
    room: Room,
    style: &Style,
) -> Widget {
    let rigid = |part: Widget| part.with(|node| node.flex_shrink = 0.0);
    let scrolling_toolbar = toolbar.take_if(|_| room.is_tiny);
    let body = Widget::column()
        .with(|node| (node.flex_grow, node.row_gap) = (1.0, style.units(0.06)))
        .children(
            scrolling_toolbar.map(|bar| bar.with(|node| node.margin.bottom = node.margin.top)),
        )
        .children(parts.into_iter().flatten().map(rigid));
    let mut footer = Widget::column()
        .child(Widget::scrolling(body).grown())
        .children(tools.map(rigid));
    if room.is_beside_header {
        footer.node.flex_direction = FlexDirection::RowReverse;
        let corner = Widget::column().with(|node| {
            (node.width, node.justify_content) = (style.units(room.corner), JustifyContent::End);
            node.padding.right = style.units(CLEARANCE);
        });
        toolbar = Some(corner.key("corner").children(toolbar));
    }
    footer.children(toolbar)
}

fn toolbar(tools: Vec<Button>, mut main: Button, ends: Vec<Button>, style: &Style) -> Widget {
    let group = |key, buttons: Vec<Button>| {
        let widgets = buttons.into_iter().map(|button| button.widget(style));
        let group = Widget::default()
            .with(|node| node.flex_wrap = FlexWrap::Wrap)
            .key(key)
            .children(widgets);
        (!group.children.is_empty()).then_some(group)
    };
    main.control.is_default = true;
    let least = style.units(1.5 * style.viewport.text_scale);
    let main = main
        .widget(style)
        .with(|node| (node.flex_grow, node.flex_basis) = (1.0, least));
    Widget::default()
        .with(|node| {
            (node.flex_wrap, node.flex_shrink) = (FlexWrap::Wrap, 0.0);
            (node.column_gap, node.row_gap) = (style.units(CLEARANCE), style.units(CLEARANCE));
            (node.justify_content, node.margin.top) = (JustifyContent::End, style.units(CLEARANCE));
        })
        .key("toolbar")
        .children(group("tools", tools))
        .child(main)
        .children(group("ends", ends))
}
