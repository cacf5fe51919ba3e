//! The one kind of button that the table and its sheets use.

use accesskit::Role;
use bevy::prelude::*;

use super::{Control, Meaning, Paint, Shape, Style, Theme, Widget, Words, icons::Icon};
use crate::settings::Settings;

#[derive(Clone)]
pub struct Button {
    /// It keeps its entity and its focus for as long as it keeps this, whatever it is called.
    id: String,
    pub meaning: Meaning,
    pub control: Control,
    /// Drawn instead of the name.
    icon: Option<Icon>,
    is_prominent: bool,
    /// Fill and ink, in place of the theme's.
    colors: Option<(Color, Color)>,
}

impl Button {
    /// Named by the message `id`.
    pub fn new(
        id: &str,
        words: &Words,
        on_press: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self::named(id, words.get(id), on_press)
    }

    pub fn named(
        id: impl ToString,
        name: String,
        on_press: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self {
            id: id.to_string(),
            meaning: Meaning::new(Role::Button, name),
            control: Control::new(on_press),
            icon: None,
            is_prominent: false,
            colors: None,
        }
    }

    /// A switch for one of the settings.
    pub fn setting(id: &str, world: &World, field: fn(&mut Settings) -> &mut bool) -> Self {
        let is_on = *field(&mut world.resource::<Settings>().clone());
        let flip = move |world: &mut World| *field(&mut world.resource_mut()) = !is_on;
        Self::new(id, world.resource(), flip).checked(Role::Switch, is_on)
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

    /// At least a unit high and wide. It answers to more than it shows, so that buttons can lie
    /// edge to edge with no dead gap between them.
    pub fn widget(self, style: &Style) -> Widget {
        let (fill, ink, edge) = self.palette(&style.theme);
        let content = match self.icon {
            Some(icon) => Widget::new(style.square(0.52)).paint(Paint::new(Shape::Icon(icon), ink)),
            None => {
                let mut label = style.label(&self.meaning.name, 0.35).color(ink);
                // Blending in linear light thins dark letters on a pale ground.
                label.is_bold = ink.luminance() < fill.luminance();
                Widget::text(label.linebreak(LineBreak::WordBoundary))
                    .with(|node| node.flex_grow = 1.0)
            }
        };
        let is_on = self.meaning.is_checked;
        let is_on = is_on.filter(|_| self.meaning.role == Role::Switch);
        let face = Widget::row()
            .with(|node| {
                node.flex_grow = 1.0;
                node.column_gap = style.units(0.1);
                node.padding = style.padding(if is_on.is_some() { 0.14 } else { 0.06 }, 0.04);
            })
            .surface(style.edged(fill, edge, 0.26))
            .child(content)
            .children(is_on.map(|is_on| switch(is_on, style)));
        let node = Node {
            min_height: style.units(1.0),
            min_width: self.icon.map_or(Val::Auto, |_| style.units(1.0)),
            max_width: percent(100),
            padding: style.padding(0.06, 0.06),
            ..default()
        };
        Widget::new(node)
            .key(self.id)
            .meaning(self.meaning)
            .control(self.control)
            .child(face)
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

/// A knob in a track.
fn switch(is_on: bool, style: &Style) -> Widget {
    let theme = &style.theme;
    let (track, edge, knob, side) = if is_on {
        (
            theme.accent,
            theme.accent,
            theme.ink_on_accent,
            JustifyContent::End,
        )
    } else {
        (
            theme.panel,
            theme.soft_ink,
            theme.soft_ink,
            JustifyContent::Start,
        )
    };
    let node = Node {
        width: style.units(0.9),
        padding: style.padding(0.06, 0.06),
        justify_content: side,
        flex_shrink: 0.0,
        ..default()
    };
    Widget::new(node)
        .key("switch")
        .surface(style.edged(track, edge, 0.3))
        .child(Widget::new(style.square(0.34)).surface(style.filled(knob, 0.3)))
}
