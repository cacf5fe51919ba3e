//! Arranges everything in the panel except the header, to suit the space available.

use bevy::prelude::*;

use super::{
    Figure, Layout, Panel,
    button_rows::ButtonRows,
    contents::{self, Contents},
    languages, menu, panel,
};
use crate::{
    settings::Policy,
    ui::{Button, Describe, Form, Layer, Notices, Step, Style, UiWriter, Widget, size},
};

/// `TINY` and `TALL` are footer heights in units, at the usual text size. Below `TINY`, the toolbar
/// scrolls with everything else. From `TALL`, the tools have words and a line of their own.
const TINY: f32 = 2.0;
const TALL: f32 = 9.0;
/// The gap between New game and its neighbours, in units, on top of their own margins.
const CLEARANCE: f32 = 0.2;
/// The toolbar's main button keeps this width in units, and the language button gives way to it.
const MAIN_WIDTH: f32 = 2.3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        make_figure.pipe(describe_footer).in_set(Step::Widgets),
    );
}

/// The space that the footer has in the panel. Lengths are in units.
#[derive(Clone, Copy)]
struct Space {
    width: f32,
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
            height: size.y,
            is_beside_header,
            corner: corner / layout.unit,
            // Large text wraps the toolbar, which then needs more than its one line.
            is_tiny: size.min_element() < TINY * text_scale && !is_beside_header,
        }
    }
}

fn make_figure(world: &mut World) -> Option<Figure> {
    let (layout, panel) = (world.resource::<Layout>(), world.resource::<Panel>());
    let style = Style {
        unit: layout.unit,
        ..Style::of(world)
    };
    Some(panel.figure?(
        world,
        Space::of(layout, &style).width,
        &style,
    ))
}

fn describe_footer(
    In(figure): In<Option<Figure>>,
    (panel, layout): (Res<Panel>, Res<Layout>),
    (notices, policy): (Res<Notices>, Res<Policy>),
    mut ui: UiWriter,
) {
    let (style, words) = (layout.style(&ui), &*ui.words);
    let space = Space::of(&layout, &style);
    let mut icons = panel::in_order(&panel.tools);
    let toolbar_width = if space.is_beside_header {
        space.corner
    } else {
        space.width
    };
    let is_narrow = toolbar_width < MAIN_WIDTH + 1.0 + icons.len() as f32;
    let has_own_line = space.height >= TALL * style.viewport.text_scale.sqrt();
    let tools = Vec::from_iter(icons.extract_if(.., |_| has_own_line || is_narrow));
    let tools = Vec::from_iter(tools.into_iter().map(|tool| match has_own_line {
        true => tool,
        false => tool.form(Form::Icon),
    }));
    let tools = (!tools.is_empty()).then(|| {
        let rows = ButtonRows::fewest(&tools, space.width, &style);
        ButtonRows::new(&tools, space.width, rows, &style, words)
            .widget(&style)
            .key("tools")
    });
    let toolbar = panel.main.clone().map(|main| {
        let has_space = toolbar_width >= MAIN_WIDTH + CLEARANCE + 2.0 + icons.len() as f32;
        // The menu has a language button too.
        let globe = languages::button(&policy, words).filter(|_| has_space || icons.is_empty());
        let icons = icons.into_iter().map(|tool| tool.form(Form::Icon));
        let is_long = style.text_width(&main.meaning.name, size::BODY) + 2.8 + icons.len() as f32
            > toolbar_width;
        toolbar(
            if is_long { main.in_few_words() } else { main },
            icons.chain(globe).chain([menu::button(words)]),
            &style,
        )
    });
    let toolbar_height =
        (1.0 + CLEARANCE) * f32::from(toolbar.is_some() && !space.is_beside_header);
    let free = Vec2::new(
        space.width,
        space.height - toolbar_height - f32::from(tools.is_some()),
    );
    let contents = contents::choose(&panel, (notices.text(words), figure), free, &style, words);
    let footer = assemble(contents, tools, toolbar, space, &style);
    let sides = panel::for_each_side(layout.footer, footer, &layout, &style, words);
    ui.show(Layer::Footer, sides);
}

/// Builds the footer. `parts` scroll, while the tools and the toolbar stay in view if there is
/// enough space.
fn assemble(
    Contents {
        mut parts,
        needs_all_space,
    }: Contents,
    mut tools: Option<Widget>,
    mut toolbar: Option<Widget>,
    space: Space,
    style: &Style,
) -> Widget {
    let rigid = |part: Widget| part.with(|node| node.flex_shrink = 0.0);
    parts.extend(toolbar.take_if(|_| needs_all_space && !space.is_beside_header));
    let scrolling_toolbar = toolbar.take_if(|_| space.is_tiny);
    let scrolling_tools = tools.take_if(|_| space.height < 2.0 * TINY * style.viewport.text_scale);
    let body = Widget::column()
        .with(|node| node.flex_grow = 1.0)
        .children(
            scrolling_toolbar.map(|bar| bar.with(|node| node.margin.bottom = node.margin.top)),
        )
        .children(parts.into_iter().chain(scrolling_tools).map(rigid));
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

/// The icons keep their places beside the menu button, and the main button takes the rest.
fn toolbar(mut main: Button, icons: impl Iterator<Item = Button>, style: &Style) -> Widget {
    main.control.is_default = true;
    let least = style.units(1.5 * style.viewport.text_scale);
    let main = main
        .widget(style)
        .with(|node| (node.flex_grow, node.flex_basis) = (1.0, least));
    let icons = Widget::default()
        .with(|node| node.flex_wrap = FlexWrap::Wrap)
        .key("icons")
        .children(icons.map(|button| button.widget(style)));
    Widget::default()
        .with(|node| {
            (node.flex_wrap, node.flex_shrink) = (FlexWrap::Wrap, 0.0);
            (node.column_gap, node.row_gap) = (style.units(CLEARANCE), style.units(CLEARANCE));
            (node.justify_content, node.margin.top) = (JustifyContent::End, style.units(CLEARANCE));
        })
        .key("toolbar")
        .children([main, icons])
}
