//! The one kind of button that the table and its dialogs use.

use accesskit::Role;
use bevy::prelude::*;

use super::{Control, Label, Meaning, Paint, Shape, Surface, Theme, Widget, icons::Icon};

#[derive(Clone)]
pub struct Button {
    pub meaning: Meaning,
    pub control: Control,
    /// Drawn instead of the name.
    icon: Option<Icon>,
    is_prominent: bool,
    /// Fill and ink, in place of the theme's.
    colors: Option<(Color, Color)>,
}

impl Button {
    pub fn new(name: String, on_press: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            meaning: Meaning::new(Role::Button, name),
            control: Control::new(on_press),
            icon: None,
            is_prominent: false,
            colors: None,
        }
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.control.enabled = enabled;
        self
    }

    pub fn prominent(mut self, is_prominent: bool) -> Self {
        self.is_prominent = is_prominent;
        self
    }

    pub fn colors(mut self, colors: Option<(Color, Color)>) -> Self {
        self.colors = colors;
        self
    }

    /// It answers to all of `rect` but is drawn a little smaller, so buttons can be laid edge
    /// to edge with no dead gap between them.
    pub fn at(mut self, rect: Rect, theme: &Theme) -> Widget {
        let side = rect.size().min_element();
        self.control.inset = (side * 0.06).round();
        self.control.radius = side * 0.26;
        let face = rect.inflate(-self.control.inset);
        let (fill, ink, edge) = self.palette(theme);
        let surface = Surface::filled(fill, self.control.radius).edged(edge, side / 48.0);
        let content = match self.icon {
            Some(icon) => {
                let square = Rect::from_center_size(face.center(), Vec2::splat(side * 0.52));
                Widget::painted(square, Paint::new(Shape::Icon(icon), ink)).key("icon")
            }
            None => {
                let room = face.size() - Vec2::new(side * 0.3, side * 0.08);
                let mut label = Label::new(&self.meaning.name, side * 0.37, ink);
                // Blending in linear light thins dark letters on a pale ground.
                label.is_bold = ink.luminance() < fill.luminance();
                Widget::text(Rect::from_center_size(face.center(), room), label)
            }
        };
        Widget::new(rect)
            .children([Widget::new(face).surface(surface).children([content])])
            .meaning(self.meaning)
            .control(self.control)
    }

    /// Fill, ink and edge.
    fn palette(&self, theme: &Theme) -> (Color, Color, Color) {
        let faded = |color: Color| color.mix(&theme.panel, 0.68);
        match self.colors {
            _ if !self.control.enabled => {
                (faded(theme.button), faded(theme.ink), faded(theme.edge))
            }
            Some((fill, ink)) => (fill, ink, fill),
            None if self.is_prominent => (theme.accent, theme.ink_on_accent, theme.accent),
            None => (theme.button, theme.ink, theme.edge),
        }
    }
}
