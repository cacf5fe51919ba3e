//! A piece of the screen, as plain data.

use std::sync::Arc;

use bevy::prelude::*;
use c4_engine::Column;

use super::{Label, Meaning, Paint};

/// A rectangle that may be drawn, named and pressed. On an entity it is what was last applied.
#[derive(Component, Clone, Default, PartialEq)]
pub struct Widget {
    /// Siblings with the same key keep their entities in order; a new key makes a new entity.
    pub key: String,
    /// In physical pixels from the window's corner, whatever the parent.
    pub rect: Rect,
    pub surface: Option<Surface>,
    pub paint: Option<Paint>,
    pub label: Option<Label>,
    pub meaning: Option<Meaning>,
    pub control: Option<Control>,
    pub children: Vec<Widget>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Surface {
    pub fill: Color,
    pub edge: Color,
    pub edge_width: f32,
    pub radius: f32,
}

impl Surface {
    pub fn filled(fill: Color, radius: f32) -> Self {
        Self {
            fill,
            edge: Color::NONE,
            edge_width: 0.0,
            radius,
        }
    }

    pub fn edged(self, edge: Color, width: f32) -> Self {
        Self {
            edge,
            edge_width: width.round().max(1.0),
            ..self
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Control {
    pub enabled: bool,
    /// The column that it belongs to, for drop buttons and cells.
    pub column: Option<Column>,
    /// How far inside its rectangle its visible shape lies, and that shape's corner radius.
    pub inset: f32,
    pub radius: f32,
    pub on_press: Handler,
}

impl Control {
    pub fn new(on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            enabled: true,
            column: None,
            inset: 0.0,
            radius: 0.0,
            on_press: Handler(Arc::new(on_press)),
        }
    }
}

#[derive(Clone)]
pub struct Handler(pub Arc<dyn Fn(&mut World) + Send + Sync>);

/// A handler changes nothing that is drawn or spoken.
impl PartialEq for Handler {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Widget {
    pub fn new(rect: Rect) -> Self {
        let rect = Rect::from_corners(rect.min.round(), rect.max.round());
        Self { rect, ..default() }
    }

    pub fn painted(rect: Rect, paint: Paint) -> Self {
        Self {
            paint: Some(paint),
            ..Self::new(rect)
        }
    }

    /// Text in the middle of `rect`, made smaller if it would not fit.
    pub fn text(rect: Rect, label: Label) -> Self {
        let line = Self {
            label: Some(label.fitted(rect.size())),
            ..Self::new(rect)
        };
        Self::new(rect).children([line])
    }

    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.key = key.into();
        self
    }

    pub fn surface(mut self, surface: Surface) -> Self {
        self.surface = Some(surface);
        self
    }

    pub fn meaning(mut self, meaning: Meaning) -> Self {
        self.meaning = Some(meaning);
        self
    }

    pub fn control(mut self, control: Control) -> Self {
        self.control = Some(control);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }
}
