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

/// The width and the height of the footer's own part, in units.
fn room(layout: &Layout) -> Vec2 {
    let corner = layout.header.width() * f32::from(layout.footer.min.y < layout.header.max.y);
    (layout.footer.size() - Vec2::X * corner) / layout.unit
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
    Some(
        Widget::column()
            .key("figure")
            .children(make(world, room(layout).x, &style)),
    )
}

fn describe_footer(
    In(figure): In<Option<Widget>>,
    (panel, layout): (Res<Panel>, Res<Layout>),
    (notices, policy): (Res<Notices>, Res<Policy>),
    mut ui: UiWriter,
) {
    let (style, words) = (layout.style(&ui), &*ui.words);
    let is_beside_header = layout.footer.min.y < layout.header.max.y;
    let toolbar_width = layout.header.width() / style.unit;
    let room = room(&layout);
    let height = room.y / style.viewport.text_scale.sqrt();

    let line = |key, buttons: Vec<Button>| {
        (!buttons.is_empty()).then(|| button_groups::line(buttons, &style).key(key))
    };
    let (mut tools, mut next) = (in_order(&panel.tools), in_order(&panel.next));
    if panel.next.iter().any(|&(order, _)| order < NEVER_PRIMARY) {
        next[0] = next[0].clone().primary();
    }
    let mut small_tools = Vec::new();
    if height < SHORT && panel.main.is_some() {
        let urgent = if next.is_empty() {
            &mut tools
        } else {
            &mut next
        };
        small_tools.extend(urgent.drain(..).map(|tool| tool.form(Form::Icon)));
    }
    let has_lists = layout.is_aside || is_beside_header && height >= SHORT;
    let seats =
        (panel.standings.as_ref()).map(|seats| seats.widget(room.x, has_lists, &style, words));
    let card = (panel.card.as_ref()).map(|card| card.widget(next, height >= TALL, &style));
    let ways_in = (!panel.ways_in.is_empty()).then(|| match in_order(&panel.ways_in) {
        ways if has_lists => button_groups::list(ways, &style),
        ways if height < LOWEST_TILES => button_groups::line(ways, &style),
        ways => button_groups::tiles(ways, room.x, &style),
    });
    let notice = notices
        .text(words)
        .map(|text| cards::notice(text, &style, words));
    let caption = (panel.caption.as_ref()).map(|text| cards::caption(text, &panel, &style));
    let (offers, mut tools) = (line("offers", panel.offers.clone()), line("tools", tools));
    // Outside the list, so that no caption moves them from under a finger.
    let fixed_tools = tools.take_if(|_| height >= SHORT && !is_beside_header);
    let spring = || {
        Some(
            Widget::default()
                .key("spring")
                .with(|node| node.flex_grow = 1.0),
        )
    };
    let middle = spring().filter(|_| layout.is_aside);
    let parts = if height >= TALL {
        // A card changes its height, so it must not move a figure that is being dragged along.
        let middle = middle.filter(|_| figure.is_none());
        vec![
            notice,
            seats,
            figure,
            middle,
            card,
            ways_in,
            spring(),
            caption,
            offers,
            tools,
        ]
    } else {
        vec![notice, offers, caption, card, figure, ways_in, tools, seats]
    };
    let parts = parts
        .into_iter()
        .flatten()
        .map(|part| part.with(|node| node.flex_shrink = 0.0));

    let mut toolbar = panel.main.clone().map(|main| {
        // The menu has the globe too.
        let ends = languages::button(&policy, words)
            .filter(|_| small_tools.len() < 3)
            .into_iter()
            .chain([menu::button(words)]);
        toolbar(small_tools, main, ends.collect(), &style)
    });
    // Large text wraps the toolbar, which then needs more than its one line.
    let is_tiny = room.min_element() < TINY * style.viewport.text_scale && !is_beside_header;
    let scrolling_toolbar = toolbar.take_if(|_| is_tiny);
    let body = Widget::column()
        .with(|node| (node.flex_grow, node.row_gap) = (1.0, style.units(0.06)))
        .children(
            scrolling_toolbar.map(|bar| bar.with(|node| node.margin.bottom = node.margin.top)),
        )
        .children(parts);
    let mut footer = Widget::column()
        .child(Widget::scrolling(body).grown())
        .children(fixed_tools.map(|tools| tools.with(|node| node.flex_shrink = 0.0)));
    if is_beside_header {
        footer.node.flex_direction = FlexDirection::RowReverse;
        let corner = Widget::column().with(|node| {
            (node.width, node.justify_content) = (style.units(toolbar_width), JustifyContent::End);
            node.padding.right = style.units(CLEARANCE);
        });
        toolbar = Some(corner.key("corner").children(toolbar));
    }
    let sides = panel::for_each_side(
        layout.footer,
        footer.children(toolbar),
        &layout,
        &style,
        words,
    );
    ui.show(Layer::Footer, sides);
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
