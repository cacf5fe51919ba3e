//! Several buttons together: in a line that wraps, in a list, or in even columns.

use bevy::prelude::*;

use super::{Button, Form, Style, Widget};

/// The least width of a tile, in units, while text has its usual size.
const TILE_WIDTH: f32 = 1.9;

/// Lays buttons out in a line that wraps. Buttons with text share the width that icon buttons
/// leave.
pub fn line(buttons: Vec<Button>, style: &Style) -> Widget {
    let has_words = buttons.iter().any(|button| button.form != Form::Icon);
    let widgets = buttons.into_iter().map(|button| {
        let grows = f32::from(!has_words || button.form != Form::Icon);
        button.widget(style).with(|node| node.flex_grow = grows)
    });
    wrapping(widgets).key("line")
}

pub fn wrapping(widgets: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::default()
        .with(|node| node.flex_wrap = FlexWrap::Wrap)
        .children(widgets)
}

fn even_columns(count: usize, buttons: Vec<Button>, style: &Style) -> Widget {
    // Buttons are slightly narrower than their share, so that rounding wraps none to the next line.
    let share = percent(99.9 / count.max(1) as f32);
    let widgets = buttons.into_iter().map(|button| button.widget(style));
    wrapping(widgets.map(|widget| widget.with(|node| node.width = share)))
}

/// Lays out small buttons of equal width, which wrap only if they would be under a unit wide.
pub fn strip(buttons: Vec<Button>, style: &Style) -> Widget {
    even_columns(buttons.len(), buttons, style).key("strip")
}

pub fn list(buttons: Vec<Button>, style: &Style) -> Widget {
    let rows = buttons
        .into_iter()
        .map(|button| button.form(Form::Row).widget(style));
    Widget::column().key("list").children(rows)
}

/// Lays buttons out in even columns that fit into `width`, each at least `least` wide at the usual
/// text size. Both lengths are in units.
pub fn columns(buttons: Vec<Button>, width: f32, least: f32, style: &Style) -> Widget {
    let most = (width / (least * style.viewport.text_scale)).max(1.0) as usize;
    let lines = buttons.len().div_ceil(most).max(1);
    even_columns(buttons.len().div_ceil(lines), buttons, style).key("columns")
}

/// Lays buttons out as tiles, up to three to a line, or as a list if two tiles would not fit.
pub fn tiles(buttons: Vec<Button>, width: f32, style: &Style) -> Widget {
    let scale = style.viewport.text_scale;
    if width < 2.0 * TILE_WIDTH * scale {
        return list(buttons, style);
    }
    let tiles = buttons.into_iter().map(|button| button.form(Form::Tile));
    columns(
        tiles.collect(),
        width,
        TILE_WIDTH.max(width / scale / 3.5),
        style,
    )
}
