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
pub(super) const CLEARANCE: f32 = 0.2;
/// The toolbar's main button keeps this width in units, and the language button gives way to it.
const MAIN_WIDTH: f32 = 2.3;

pub fn plugin(app: &mut App) {
    let is_shown = |layout: Res<Layout>| layout.ends.is_none();
    let describe = make_figure.pipe(describe_footer).run_if(is_shown);
    app.add_systems(Describe, describe.in_set(Step::Widgets));
}

fn make_figure(world: &mut World) -> Option<Figure> {
    let style = Style::of(world);
    let width = world.resource::<Layout>().footer.width() / style.unit;
    Some(world.resource::<Panel>().figure?(world, width, &style))
}

fn describe_footer(
    In(figure): In<Option<Figure>>,
    (panel, layout): (Res<Panel>, Res<Layout>),
    (notices, policy): (Res<Notices>, Res<Policy>),
    mut ui: UiWriter,
) {
    let (style, words) = (ui.style(), &*ui.words);
    let space = layout.footer.size() / style.unit;
    let mut icons = panel::in_order(&panel.tools);
    let is_narrow = space.x < MAIN_WIDTH + 1.0 + icons.len() as f32;
    let has_own_line = space.y >= TALL * style.viewport.text_scale.sqrt();
    let tools = Vec::from_iter(icons.extract_if(.., |_| has_own_line || is_narrow));
    let tools = Vec::from_iter(tools.into_iter().map(|tool| match has_own_line {
        true => tool,
        false => tool.form(Form::Icon),
    }));
    let tools = (!tools.is_empty()).then(|| {
        let rows = ButtonRows::fewest(&tools, space.x, &style);
        ButtonRows::new(&tools, space.x, rows, &style, words)
            .widget(&style)
            .key("tools")
    });
    let toolbar = panel.main.clone().map(|main| {
        let has_space = space.x >= MAIN_WIDTH + CLEARANCE + 2.0 + icons.len() as f32;
        // The menu has a language button too.
        let globe = languages::button(&policy, words).filter(|_| has_space || icons.is_empty());
        let icons = icons.into_iter().map(|tool| tool.form(Form::Icon));
        let is_long =
            style.text_width(&main.meaning.name, size::BODY) + 2.8 + icons.len() as f32 > space.x;
        toolbar(
            if is_long { main.in_few_words() } else { main },
            icons.chain(globe).chain([menu::button(words)]),
            &style,
        )
    });
    let toolbar_height = (1.0 + CLEARANCE) * f32::from(toolbar.is_some());
    let free = Vec2::new(
        space.x,
        space.y - toolbar_height - f32::from(tools.is_some()),
    );
    let contents = contents::choose(&panel, (notices.text(words), figure), free, &style, words);
    let footer = assemble(contents, tools, toolbar, space, &style);
    ui.show(
        Layer::Footer,
        [style.at(layout.footer).child(footer.grown())],
    );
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
    space: Vec2,
    style: &Style,
) -> Widget {
    let rigid = |part: Widget| part.with(|node| node.flex_shrink = 0.0);
    parts.extend(toolbar.take_if(|_| needs_all_space));
    // Large text wraps the toolbar, which then needs more than its one line.
    let is_tiny = space.min_element() < TINY * style.viewport.text_scale;
    let scrolling_toolbar = toolbar.take_if(|_| is_tiny);
    let scrolling_tools = tools.take_if(|_| space.y < 2.0 * TINY * style.viewport.text_scale);
    let body = Widget::column()
        .with(|node| node.flex_grow = 1.0)
        .children(
            scrolling_toolbar.map(|bar| bar.with(|node| node.margin.bottom = node.margin.top)),
        )
        .children(parts.into_iter().chain(scrolling_tools).map(rigid));
    Widget::column()
        .child(Widget::scrolling(body).grown())
        .children(tools.map(rigid))
        .children(toolbar)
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
