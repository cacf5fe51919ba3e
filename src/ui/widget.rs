//! A piece of the screen, as plain data.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Cell, Column};

use super::{Label, Meaning, Paint};

/// A UI node that may be drawn, named and pressed. On an entity it is what was last applied.
#[derive(Component, Clone, Default, PartialEq)]
pub struct Widget {
    /// Its identity among its siblings. Those with the same key keep their entities in order, and
    /// so their focus; a new key makes a new entity.
    pub key: String,
    pub node: Node,
    /// In physical pixels from the window's corner, if that is known before Bevy's layout.
    pub place: Option<Rect>,
    pub surface: Option<Surface>,
    pub paint: Option<Paint>,
    pub image: Option<Handle<Image>>,
    pub label: Option<Label>,
    pub meaning: Option<Meaning>,
    pub control: Option<Control>,
    /// Turns it and all that it holds about its middle.
    pub rotation: Rot2,
    pub children: Vec<Widget>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Surface {
    pub fill: Color,
    pub edge: Color,
    pub edge_width: Val,
    pub radius: Val,
}

#[derive(Clone, PartialEq)]
pub struct Control {
    pub enabled: bool,
    /// The focus comes here when its own control has gone.
    pub is_default: bool,
    /// The column that it drops a disc in.
    pub column: Option<Column>,
    pub cell: Option<Cell>,
    /// A text field is pressed by Enter alone.
    pub on_press: Handler,
    pub editor: Option<Editor>,
    pub on_scrub: Option<Scrubber>,
}

impl Control {
    pub fn new(on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            enabled: true,
            is_default: false,
            column: None,
            cell: None,
            on_press: Handler(Arc::new(on_press)),
            editor: None,
            on_scrub: None,
        }
    }

    /// Keeps presses off whatever lies behind it.
    pub fn inert() -> Self {
        Self::new(|_| {})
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

/// Follows a finger along a control, from 0 at its left to 1 at its right.
#[derive(Clone, Copy)]
pub struct Scrubber(pub fn(&mut World, f32));

impl PartialEq for Scrubber {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Reads and writes the text of a field.
#[derive(Clone)]
pub struct Editor {
    pub get: Arc<dyn Fn(&World) -> String + Send + Sync>,
    pub set: Arc<dyn Fn(&mut World, &str) + Send + Sync>,
    /// The most characters that the field takes, counted as people see them.
    pub longest: usize,
}

impl PartialEq for Editor {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Widget {
    pub fn new(node: Node) -> Self {
        Self { node, ..default() }
    }

    /// Its children side by side, in its middle.
    pub fn row() -> Self {
        Self::new(Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        })
    }

    /// Its children one below another, each as wide as it is.
    pub fn column() -> Self {
        Self::new(Node {
            flex_direction: FlexDirection::Column,
            ..default()
        })
    }

    /// A column that scrolls if it is given less height than its content needs.
    pub fn scrolling(content: Self) -> Self {
        Self::column()
            .with(|node| {
                node.overflow = Overflow::scroll_y();
                node.min_height = Val::ZERO;
            })
            .child(content.with(|node| node.flex_shrink = 0.0))
    }

    pub fn text(label: Label) -> Self {
        Self {
            label: Some(label),
            ..Self::default().key("text")
        }
    }

    /// Text that a screen reader is given too.
    pub fn spoken(role: Role, label: Label) -> Self {
        let meaning = Meaning::new(role, &label.text);
        Self::text(label).meaning(meaning)
    }

    /// It takes the room that its row has left, and its text wraps within that.
    pub fn grown(self) -> Self {
        // Bevy would count the height of bare text as if it had no width, and scroll for that.
        if self.label.is_some() {
            return Self::column().child(self).grown();
        }
        self.with(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    /// For something that is only spoken.
    pub fn unseen() -> Self {
        Self::new(Node {
            position_type: PositionType::Absolute,
            width: px(1),
            height: px(1),
            ..default()
        })
    }

    pub fn with(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.key = key.into();
        self
    }

    pub fn surface(mut self, surface: Surface) -> Self {
        self.surface = Some(surface);
        self
    }

    pub fn paint(mut self, paint: Paint) -> Self {
        self.paint = Some(paint);
        self.key("paint")
    }

    pub fn meaning(mut self, meaning: Meaning) -> Self {
        self.meaning = Some(meaning);
        self
    }

    pub fn control(mut self, control: Control) -> Self {
        self.control = Some(control);
        self
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }
}
