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

    pub fn has_icon(&self) -> bool {
        self.icon.is_some()
    }

    /// Makes it a switch or a radio button.
    pub fn checked(mut self, role: Role, is_checked: bool) -> Self {
        self.meaning.role = role;
        self.meaning.is_checked = Some(is_checked);
        self.prominent(is_checked && role == Role::RadioButton)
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

    /// Side by side across `room`, each as wide as its weight.
    pub fn in_line(buttons: Vec<(Self, f32)>, room: Rect, theme: &Theme) -> Vec<Widget> {
        let scale = room.width() / buttons.iter().map(|(_, weight)| weight).sum::<f32>();
        let mut right = room.min.x;
        let place = |(button, weight): (Self, f32)| {
            let left = right;
            right += weight * scale;
            button.at(Rect::new(left, room.min.y, right, room.max.y), theme)
        };
        buttons.into_iter().map(place).collect()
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
        let toggle = self
            .meaning
            .is_checked
            .filter(|_| self.meaning.role == Role::Switch);
        let beside_toggle = Vec2::X * side * 1.1 * f32::from(toggle.is_some());
        let content = match self.icon {
            Some(icon) => {
                let square = Rect::from_center_size(face.center(), Vec2::splat(side * 0.52));
                Widget::painted(square, Paint::new(Shape::Icon(icon), ink)).key("icon")
            }
            None => {
                let room = face.size() - Vec2::new(side * 0.2, side * 0.06) - beside_toggle;
                let mut label = Label::new(&self.meaning.name, side * 0.37, ink);
                // Blending in linear light thins dark letters on a pale ground.
                label.is_bold = ink.luminance() < fill.luminance();
                Widget::text(
                    Rect::from_center_size(face.center() - beside_toggle / 2.0, room),
                    label,
                )
            }
        };
        Widget::new(rect)
            .children([Widget::new(face)
                .surface(surface)
                .children([content])
                .children(toggle.map(|is_on| switch(is_on, face, theme)))])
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

/// A knob in a track, at the right end of `face`.
fn switch(is_on: bool, face: Rect, theme: &Theme) -> Widget {
    let radius = (face.height() * 0.28).round();
    let middle = Vec2::new(face.max.x - radius * 2.6, face.center().y).round();
    let (track, knob, shift) = if is_on {
        (theme.accent, theme.ink_on_accent, 0.8)
    } else {
        (theme.panel, theme.soft_ink, -0.8)
    };
    let knob_rect = Rect::from_center_half_size(
        middle + Vec2::X * radius * shift,
        Vec2::splat((radius * 0.7).round()),
    );
    Widget::new(Rect::from_center_half_size(
        middle,
        Vec2::new(radius * 1.8, radius),
    ))
    .key("switch")
    .surface(Surface::filled(track, radius).edged(if is_on { track } else { knob }, radius / 12.0))
    .children([Widget::new(knob_rect).surface(Surface::filled(knob, radius))])
}
