//! The colours and the sizes that widgets are made with.

use bevy::prelude::*;

use super::{Label, Surface, Theme, Viewport, Widget, icons::Icon, size, typeface::LINE_HEIGHT};

#[derive(Clone, Copy)]
pub struct Style {
    pub theme: Theme,
    pub viewport: Viewport,
    /// The height of a button, in physical pixels. Text and gaps are sized from it.
    pub unit: f32,
}

impl Style {
    pub fn new(theme: &Theme, viewport: Viewport) -> Self {
        Self {
            theme: *theme,
            viewport,
            unit: viewport.unit(),
        }
    }

    pub fn of(world: &World) -> Self {
        Self::new(world.resource(), *world.resource())
    }

    /// Converts `count` units to a length, rounded to whole physical pixels.
    pub fn units(&self, count: f32) -> Val {
        self.viewport.length((self.unit * count).round())
    }

    /// Returns padding of `across` units at the left and right, and `down` units at the top and
    /// bottom.
    pub fn padding(&self, across: f32, down: f32) -> UiRect {
        UiRect::axes(self.units(across), self.units(down))
    }

    pub fn square(&self, side: f32) -> Node {
        Node {
            width: self.units(side),
            height: self.units(side),
            flex_shrink: 0.0,
            ..default()
        }
    }

    /// Applies the player's text scale to a font size, in units. Headings are large already, so
    /// they grow only enough to stay larger than the body text.
    pub fn text_size(&self, size: f32) -> f32 {
        let scale = self.viewport.text_scale;
        (size * scale).min(size.max(size::BODY * 1.15 * scale))
    }

    /// Estimates the width of one line of text, in units. Bevy measures text only after the screen
    /// is described, so whatever must fit is planned with this estimate, which errs on the wide side.
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        let ems = text.chars().map(|letter| match letter {
            ' ' | 'i' | 'l' | 'j' | '.' | ',' | ':' | '·' | '\'' => 0.3,
            'm' | 'w' | 'M' | 'W' => 0.95,
            '\u{2e80}'.. => 1.0,
            _ if letter.is_uppercase() => 0.72,
            '\u{400}'.. => 0.65,
            _ => 0.58,
        });
        ems.sum::<f32>() * self.label("", size).size / self.unit
    }

    /// Estimates the height of text that wraps in `width`. Both lengths are in units.
    pub fn text_height(&self, text: &str, size: f32, width: f32) -> f32 {
        let (mut lines, width) = (0.0, width.max(0.1));
        for paragraph in text.lines() {
            let mut used = 0.0;
            for word in paragraph.split_inclusive(' ') {
                let length = self.text_width(word.trim_end(), size);
                if used == 0.0 || used + length > width {
                    // A word that is longer than a line, or a run of Chinese, is broken anywhere.
                    let broken = (length / width).ceil().max(1.0);
                    (lines, used) = (lines + broken, (1.0 - broken) * width);
                }
                used += self.text_width(word, size);
            }
        }
        lines * LINE_HEIGHT * self.label("", size).size / self.unit
    }

    pub fn label(&self, text: impl Into<String>, size: f32) -> Label {
        Label::new(text, self.unit * self.text_size(size), self.theme.ink)
    }

    pub fn paragraph(&self, text: impl Into<String>) -> Label {
        self.label(text, size::SMALL).color(self.theme.soft_ink)
    }

    /// Builds an icon that is `side` units square.
    pub fn icon(&self, icon: Icon, side: f32, color: Color) -> Widget {
        let mut label = Label::new(icon.0, self.unit * side, color);
        label.is_icon = true;
        Widget::text(label)
            .key("icon")
            .with(|node| node.flex_shrink = 0.0)
    }

    /// Returns a plain fill whose corners have this `radius`, in units.
    pub fn filled(&self, fill: Color, radius: f32) -> Surface {
        Surface {
            fill,
            edge: Color::NONE,
            edge_width: Val::ZERO,
            radius: self.units(radius),
        }
    }

    /// Returns a fill like [`Self::filled`], with a thin border.
    pub fn edged(&self, fill: Color, edge: Color, radius: f32) -> Surface {
        Surface {
            edge,
            edge_width: self.viewport.length((self.unit / 34.0).round().max(1.0)),
            ..self.filled(fill, radius)
        }
    }

    /// Returns a widget that is positioned absolutely at `rect`, in the window's physical pixels.
    pub fn at(&self, rect: Rect) -> Widget {
        self.within(self.viewport.window(), rect)
    }

    /// Returns a widget positioned like [`Self::at`], to be the child of a widget that is at
    /// `parent`.
    pub fn within(&self, parent: Rect, rect: Rect) -> Widget {
        let rect = Rect::from_corners(rect.min.round(), rect.max.round());
        Widget {
            place: Some(rect),
            ..Widget::new(self.viewport.node(rect.min - parent.min, rect.size()))
        }
    }
}
