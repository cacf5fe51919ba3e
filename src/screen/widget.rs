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
    pub image: Option<Handle<Image>>,
    pub label: Option<Label>,
    pub meaning: Option<Meaning>,
    pub control: Option<Control>,
    /// Its text, paint or image is, that is; its rectangle is as given.
    pub is_upside_down: bool,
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
    /// A text field is pressed by Enter alone.
    pub on_press: Handler,
    pub editor: Option<Editor>,
}

impl Control {
    pub fn new(on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            enabled: true,
            column: None,
            inset: 0.0,
            radius: 0.0,
            on_press: Handler(Arc::new(on_press)),
            editor: None,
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

/// Reads and writes the text of a field.
#[derive(Clone)]
pub struct Editor {
    pub get: Arc<dyn Fn(&World) -> String + Send + Sync>,
    pub set: Arc<dyn Fn(&mut World, &str) + Send + Sync>,
}

impl Editor {
    pub fn edit(&self, world: &mut World, change: impl FnOnce(&mut String)) {
        let mut text = (self.get)(world);
        change(&mut text);
        (self.set)(world, &text);
    }
}

impl PartialEq for Editor {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Widget {
    /// For something that is only spoken.
    pub fn unseen() -> Self {
        Self::new(Rect::new(0.0, 0.0, 1.0, 1.0))
    }

    pub fn new(rect: Rect) -> Self {
        let rect = Rect::from_corners(rect.min.round(), rect.max.round());
        Self { rect, ..default() }
    }

    pub fn painted(rect: Rect, paint: Paint) -> Self {
        Self {
            paint: Some(paint),
            ..Self::new(rect).key("paint")
        }
    }

    /// Text in the middle of `rect`, made smaller if it would not fit.
    pub fn text(rect: Rect, label: Label) -> Self {
        // Bevy measures wrapped text at widths that it will not have, so the height is given.
        let label = label.fitted(rect.size());
        let size = Vec2::new(rect.width(), label.height_as_sized(rect.width()));
        let lines = Self {
            label: Some(label),
            ..Self::new(Rect::from_center_size(rect.center(), size)).key("lines")
        };
        Self::new(rect).children([lines])
    }

    /// Small square pictures and then text, together in the middle of `rect`.
    pub fn text_after(rect: Rect, pictures: &[Paint], side: f32, label: Label) -> Self {
        let side = side.round();
        let lead = side * pictures.len() as f32 + side * 0.2 * f32::from(!pictures.is_empty());
        let label = label.fitted(rect.size() - Vec2::X * lead);
        let width = (lead + label.width().ceil() + 2.0).min(rect.width());
        let line = Rect::from_center_size(rect.center(), Vec2::new(width, rect.height()));
        let pictures = pictures.iter().zip(0u8..).map(|(&paint, place)| {
            let corner = Vec2::new(
                line.min.x + side * f32::from(place),
                line.center().y - side / 2.0,
            )
            .round();
            Self::painted(Rect::from_corners(corner, corner + side), paint).key("picture")
        });
        let text = Self::text(
            Rect::from_corners(line.min + Vec2::X * lead, line.max),
            label,
        );
        Self::new(rect).children(pictures).children([text])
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
