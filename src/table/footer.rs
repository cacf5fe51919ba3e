//! Arranges everything in the panel except the header, to suit the space available.

use bevy::prelude::*;

use super::{Layout, NEVER_PRIMARY, Panel, cards, languages, menu, panel};
use crate::{
    settings::Policy,
    ui::{Button, Describe, Form, Layer, Notices, Step, Style, UiWriter, Widget, button_groups},
};

/// `TINY`, `SHORT` and `TALL` are footer heights in units, at the usual text size. Below `TINY`,
/// the toolbar scrolls with everything else. Below `SHORT`, buttons join the toolbar as icons.
/// Below `TALL`, the seats come last.
const TINY: f32 = 2.0;
const SHORT: f32 = 4.4;
const TALL: f32 = 8.0;
const LOWEST_TILES: f32 = 3.0;
/// The gap between New game and its neighbours, in units, on top of their own margins.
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

/// The space that the footer has in the panel. Lengths are in units.
#[derive(Clone, Copy)]
struct Space {
    width: f32,
    /// The height, scaled down for large text so that it can be compared with `SHORT` and `TALL`.
    height: f32,
    /// Whether the header overlaps the footer's top left corner. The toolbar then goes below the
    /// header, in a column that is `corner` wide.
    is_beside_header: bool,
    corner: f32,
    is_tiny: bool,
}

impl Space {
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
        Space::of(layout, &style).width,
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
    let space = Space::of(&layout, &style);
    let (mut tools, mut next) = (in_order(&panel.tools), in_order(&panel.next));
    let has_action = panel.card().is_some_and(|card| card.action.is_some());
    if !has_action && panel.next.iter().any(|&(order, _)| order < NEVER_PRIMARY) {
        next[0] = next[0].clone().primary();
    }
    let toolbar = panel.main.clone().map(|main| {
        let urgent = if next.is_empty() {
            &mut tools
        } else {
            &mut next
        };
        let icons = urgent.extract_if(.., |_| space.height < SHORT);
        let icons: Vec<_> = icons.map(|tool| tool.form(Form::Icon)).collect();
        // The language button is left out of a crowded toolbar, because the menu has one too.
        let globe = languages::button(&policy, words).filter(|_| icons.len() < 3);
        let ends = globe.into_iter().chain([menu::button(words)]);
        toolbar(icons, main, ends.collect(), &style)
    });

    let has_lists = layout.is_aside || space.is_beside_header && space.height >= SHORT;
    let seats =
        (panel.standings.as_ref()).map(|seats| seats.widget(space.width, has_lists, &style, words));
    let outside: Vec<_> = next.extract_if(.., |_| has_action).collect();
    let card = panel
        .card()
        .map(|card| card.widget(next, space.width, space.height >= TALL, &style));
    let ways_in = (!panel.ways_in.is_empty()).then(|| match in_order(&panel.ways_in) {
        ways if has_lists => button_groups::list(ways, &style),
        ways if space.height < LOWEST_TILES => button_groups::line(ways, &style),
        ways => button_groups::tiles(ways, space.width, &style),
    });
    let notice = (notices.text(words)).map(|text| cards::notice(text, &style, words));
    let caption = panel
        .caption()
        .map(|text| cards::caption(text, &panel, &style));
    let line = |key, buttons: Vec<Button>| {
        (!buttons.is_empty()).then(|| button_groups::line(buttons, &style).key(key))
    };
    let (offers, mut tools) = (line("offers", panel.buttons()), line("tools", tools));
    let next = line("next", outside);
    let summary = line("summary", panel.summary.iter().cloned().collect());
    // The tools stay outside the scrolling list, so that a new caption cannot move them from under
    // a finger.
    let fixed_tools = tools.take_if(|_| space.height >= SHORT && !space.is_beside_header);
    let parts = if space.height >= TALL {
        let spacer = Widget::default().key("spring");
        let spacer = Some(spacer.with(|node| node.flex_grow = 1.0));
        // The spacer above the card is left out when there is a figure. The card's height changes,
        // and that must not move a figure while the player drags along it.
        let middle = (spacer.clone()).filter(|_| layout.is_aside && figure.is_none());
        vec![
            notice, seats, figure, middle, card, next, ways_in, spacer, caption, offers, summary,
            tools,
        ]
    } else {
        vec![
            notice, offers, caption, card, next, figure, summary, ways_in, tools, seats,
        ]
    };
    let footer = assemble(parts, fixed_tools, toolbar, space, &style);
    let sides = panel::for_each_side(layout.footer, footer, &layout, &style, words);
    ui.show(Layer::Footer, sides);
}

/// Builds the footer. `parts` scroll, while the tools and the toolbar stay in view if there is
/// enough space.
fn assemble(
    parts: Vec<Option<Widget>>,
    tools: Option<Widget>,
    mut toolbar: Option<Widget>,
    space: Space,
    style: &Style,
) -> Widget {
    let rigid = |part: Widget| part.with(|node| node.flex_shrink = 0.0);
    let scrolling_toolbar = toolbar.take_if(|_| space.is_tiny);
    let body = Widget::column()
        .with(|node| (node.flex_grow, node.row_gap) = (1.0, style.units(0.06)))
        .children(
            scrolling_toolbar.map(|bar| bar.with(|node| node.margin.bottom = node.margin.top)),
        )
        .children(parts.into_iter().flatten().map(rigid));
    let mut footer = Widget::column()
        .child(Widget::scrolling(body).grown())
        .children(tools.map(rigid));
    if space.is_beside_header {
        footer.node.flex_direction = FlexDirection::RowReverse;
        let corner = Widget::column().with(|node| {
            (node.width, node.justify_content) = (style.units(space.corner), JustifyContent::End);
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
