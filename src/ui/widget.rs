//! A piece of the screen, as plain data.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Cell, Move};

use super::{Label, Meaning, Paint};

/// The description of a UI node that may be drawn, named and pressed. As a component, it is the
/// description that was last applied to the entity.
#[derive(Component, Clone, Default, PartialEq)]
pub struct Widget {
    /// The widget's identity among its siblings. Widgets reuse the entities that had the same key,
    /// in order, and so keep their focus. A new key spawns a new entity.
    pub key: String,
    pub node: Node,
    /// The widget's bounds in its layer, in physical pixels, if they are known before Bevy's layout.
    pub place: Option<Rect>,
    pub surface: Option<Surface>,
    pub paint: Option<Paint>,
    pub image: Option<Handle<Image>>,
    pub label: Option<Label>,
    pub meaning: Option<Meaning>,
    pub control: Option<Control>,
    /// The rotation of the widget and its children about the widget's centre.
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
    /// Whether this button is preferred when the focus needs a new control and no drop button is
    /// enabled.
    pub is_default: bool,
    /// Whether the control removes a row of a list, so that the next row slides under the finger.
    pub removes: bool,
    /// The drop or the pop that the control makes.
    pub makes: Option<Move>,
    pub cell: Option<Cell>,
    /// Runs when the control is pressed. For a text field it runs only on Enter, not on a click.
    pub on_press: Handler,
    pub editor: Option<Editor>,
    pub on_scrub: Option<Scrubber>,
}

impl Control {
    pub fn new(on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            enabled: true,
            is_default: false,
            removes: false,
            makes: None,
            cell: None,
            on_press: Handler(Arc::new(on_press)),
            editor: None,
            on_scrub: None,
        }
    }

    /// Returns a control that does nothing except block presses on whatever lies behind it.
    pub fn inert() -> Self {
        Self::new(|_| {})
    }
}

#[derive(Clone)]
pub struct Handler(pub Arc<dyn Fn(&mut World) + Send + Sync>);

/// All handlers compare equal, because a new handler changes nothing that is drawn or spoken.
impl PartialEq for Handler {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A handler for dragging along a control. It receives the pointer's position, from 0 at the
/// control's left to 1 at its right.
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
    /// The most characters that the field takes, counted in grapheme clusters.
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

    /// Returns a flex row that centres its children.
    pub fn row() -> Self {
        Self::new(Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        })
    }

    /// Returns a flex column that stretches its children to its own width.
    pub fn column() -> Self {
        Self::new(Node {
            flex_direction: FlexDirection::Column,
            ..default()
        })
    }

    /// Returns a column that scrolls if it is given less height than its content needs.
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

    /// Returns text that is both drawn and exposed to screen readers.
    pub fn spoken(role: Role, label: Label) -> Self {
        let meaning = Meaning::new(role, &label.text);
        Self::text(label).meaning(meaning)
    }

    /// Makes the widget fill the space left in its row, with its text wrapping inside that space.
    pub fn grown(self) -> Self {
        // Bare text goes in a column, or Bevy would measure its height at zero width and scroll
        // needlessly.
        if self.label.is_some() {
            return Self::column().child(self).grown();
        }
        self.with(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    /// Returns an invisible widget, for content that only a screen reader gets.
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

    /// Hides the widget's words from screen readers, and leaves its buttons.
    pub fn unspoken(mut self) -> Self {
        self.meaning.take_if(|_| self.control.is_none());
        self.children = self.children.into_iter().map(Self::unspoken).collect();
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
