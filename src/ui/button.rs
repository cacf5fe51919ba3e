//! The one kind of button that the table and its sheets use, in its few forms.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Control, Meaning, Picture, Style, Surface, Theme, Widget, Words,
    icons::{self, Icon},
    size,
};
use crate::settings::Settings;

#[derive(Clone)]
pub struct Button {
    /// It keeps its entity and its focus for as long as it keeps this, whatever it is called.
    id: String,
    pub meaning: Meaning,
    pub control: Control,
    label: String,
    /// A second, smaller line.
    detail: Option<String>,
    /// Drawn in place of both lines, except in a row.
    short_label: Option<String>,
    picture: Option<Picture>,
    tail: Option<Tail>,
    pub form: Form,
    tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Its picture and its words side by side, in its middle.
    Plain,
    /// Its picture alone.
    Icon,
    /// Its picture above its words.
    Tile,
    /// Its picture, its words and its tail, from left to right.
    Row,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Normal,
    /// An outline alone, for what is always there.
    Quiet,
    /// Not even an outline, for a line of a list.
    Bare,
    /// The one thing that a screen suggests.
    Primary,
    /// Outlined in this colour, for what is chosen or whose turn it is.
    Outlined(Color),
    /// Its fill and its ink.
    Colored(Color, Color),
}

/// What ends a row, or stands in the corner of a tile.
#[derive(Clone, Copy)]
pub enum Tail {
    /// It opens a page.
    More,
    Tick,
    Count(u32),
    Switch(bool),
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
        Self::with_control(id.to_string(), name, Control::new(on_press))
    }

    pub fn with_control(id: String, name: String, control: Control) -> Self {
        Self {
            id,
            meaning: Meaning::new(Role::Button, &name),
            control,
            label: name,
            detail: None,
            short_label: None,
            picture: None,
            tail: None,
            form: Form::Plain,
            tone: Tone::Normal,
        }
    }

    /// A switch for one of the settings.
    pub fn setting(id: &str, world: &World, field: fn(&mut Settings) -> &mut bool) -> Self {
        let is_on = *field(&mut world.resource::<Settings>().clone());
        let flip = move |world: &mut World| *field(&mut world.resource_mut()) = !is_on;
        Self::new(id, world.resource(), flip).checked(Role::Switch, is_on)
    }

    pub fn picture(mut self, picture: impl Into<Picture>) -> Self {
        self.picture = Some(picture.into());
        self
    }

    /// Shows the icon in place of the name.
    pub fn icon(self, icon: Icon) -> Self {
        self.picture(icon).form(Form::Icon)
    }

    /// It is spoken after the name.
    pub fn detail(mut self, detail: String) -> Self {
        self.meaning.name = format!("{}, {detail}", self.meaning.name);
        self.detail = Some(detail);
        self
    }

    pub fn short_label(mut self, label: String) -> Self {
        self.short_label = Some(label);
        self
    }

    pub fn tail(mut self, tail: Option<Tail>) -> Self {
        self.tail = tail;
        self
    }

    pub fn form(mut self, form: Form) -> Self {
        self.form = form;
        self
    }

    pub fn tone(mut self, tone: Tone) -> Self {
        self.tone = tone;
        self
    }

    pub fn primary(self) -> Self {
        self.tone(Tone::Primary)
    }

    /// As a line of a list that opens something else.
    pub fn leading_on(self) -> Self {
        self.tone(Tone::Bare).tail(Some(Tail::More))
    }

    /// Makes it a switch or a radio button.
    pub fn checked(mut self, role: Role, is_checked: bool) -> Self {
        self.meaning.role = role;
        self.meaning.is_checked = Some(is_checked);
        match role {
            Role::Switch => self.tail(Some(Tail::Switch(is_checked))).form(Form::Row),
            _ => self.tail(is_checked.then_some(Tail::Tick)),
        }
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.control.enabled = enabled;
        self
    }

    /// At least a unit high and wide. It answers to more than it shows, so that buttons can lie
    /// edge to edge with no dead gap between them.
    pub fn widget(self, style: &Style) -> Widget {
        let face = self.face(style);
        let node = Node {
            min_height: style.units(1.0),
            min_width: style.units(1.0),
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

    fn face(&self, style: &Style) -> Widget {
        let theme = &style.theme;
        let (fill, ink, edge) = self.palette(theme);
        let is_large = self.form == Form::Tile || (self.form == Form::Row && self.detail.is_some());
        let (side, picture_ink) = match (self.form, self.tone) {
            (Form::Icon, _) => (0.72, ink),
            (_, Tone::Bare) => (0.68, theme.soft_ink),
            (_, Tone::Primary) => (0.62, ink),
            _ if matches!(self.tail, Some(Tail::Switch(_))) => (0.68, theme.soft_ink),
            _ if self.form == Form::Tile => (1.05, theme.accent),
            _ if is_large => (0.95, theme.accent),
            _ => (0.62, ink),
        };
        let picture = self.picture.map(|one| one.widget(side, picture_ink, style));
        let tail = self.tail.map(|tail| tail.widget(style));
        let face = Widget::row()
            .with(|node| (node.flex_grow, node.min_width) = (1.0, Val::ZERO))
            .surface(Surface {
                edge_width: style.viewport.length((style.unit / 26.0).round()),
                ..style.edged(fill, edge, 0.24)
            });
        let text = self.text(ink, ink.luminance() < fill.luminance(), style);
        match self.form {
            Form::Icon => face.children(picture),
            Form::Plain => face
                .with(|node| {
                    (node.padding, node.column_gap) = (style.padding(0.07, 0.04), style.units(0.06))
                })
                .children(tail)
                .children(picture)
                .child(text),
            Form::Row => face
                .with(|node| {
                    node.padding = style.padding(0.14, if is_large { 0.08 } else { 0.04 });
                    node.column_gap = style.units(0.14);
                })
                .children(picture)
                .child(text.grown())
                .children(tail),
            Form::Tile => face
                .with(|node| {
                    (node.flex_direction, node.justify_content) =
                        (FlexDirection::Column, JustifyContent::Start);
                    node.padding = style.padding(0.02, 0.07);
                })
                .children(picture)
                .child(text.with(|node| node.align_self = AlignSelf::Stretch))
                .children(tail.map(|tail| {
                    tail.with(|node| {
                        node.position_type = PositionType::Absolute;
                        (node.top, node.right) = (style.units(0.06), style.units(0.06));
                    })
                })),
        }
    }

    /// Blending in linear light thins dark letters on a pale ground, so those are bold.
    fn text(&self, ink: Color, is_bold: bool, style: &Style) -> Widget {
        let is_tile = self.form == Form::Tile;
        let short = self.short_label.as_ref().filter(|_| self.form != Form::Row);
        let size = if is_tile || short.is_some() {
            size::SMALL
        } else {
            size::BODY
        };
        let mut label = style.label(short.unwrap_or(&self.label), size).color(ink);
        label.is_bold = is_bold && self.tone != Tone::Bare && self.tone != Tone::Quiet;
        let detail = self.detail.as_ref().filter(|_| short.is_none());
        let lines = [Some(label), detail.map(|text| style.paragraph(text))];
        let lines = lines.into_iter().flatten().map(|line| match self.form {
            Form::Row => Widget::text(line),
            _ => Widget::text(line.centered()),
        });
        Widget::column()
            .with(|node| node.min_width = Val::ZERO)
            .key("words")
            .children(lines)
    }

    /// Fill, ink and edge.
    fn palette(&self, theme: &Theme) -> (Color, Color, Color) {
        let faded = |color: Color| color.mix(&theme.panel, 0.68);
        // Not `Color::NONE`, whose black would darken the tint under the pointer.
        let clear = theme.ink.with_alpha(0.0);
        let is_chosen =
            self.meaning.role == Role::RadioButton && self.meaning.is_checked == Some(true);
        match self.tone {
            _ if !self.control.enabled => (
                faded(theme.button),
                faded(theme.ink),
                faded(theme.button_edge),
            ),
            _ if is_chosen => (theme.button, theme.ink, theme.ink),
            Tone::Normal => (theme.button, theme.ink, theme.button_edge),
            Tone::Quiet => (clear, theme.ink, theme.edge),
            Tone::Bare => (clear, theme.ink, clear),
            Tone::Primary => (theme.accent, theme.ink_on_accent, theme.accent),
            Tone::Outlined(edge) => (theme.button, theme.ink, edge),
            Tone::Colored(fill, ink) => (fill, ink, fill),
        }
    }
}

impl Tail {
    fn widget(self, style: &Style) -> Widget {
        let theme = &style.theme;
        let tail = match self {
            Self::More => style.icon(icons::CHEVRON_RIGHT, 0.42, theme.soft_ink),
            Self::Tick => style.icon(icons::CHECK, 0.42, theme.accent),
            Self::Count(count) => Widget::text(style.label(count.to_string(), size::LARGE).bold()),
            Self::Switch(is_on) => switch(is_on, style),
        };
        tail.with(|node| node.flex_shrink = 0.0)
    }
}

/// A knob in a track.
fn switch(is_on: bool, style: &Style) -> Widget {
    let theme = &style.theme;
    let (track, edge, knob, side) = if is_on {
        (theme.ink, theme.ink, theme.panel, JustifyContent::End)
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
        ..default()
    };
    Widget::new(node)
        .key("switch")
        .surface(style.edged(track, edge, 0.3))
        .child(Widget::new(style.square(0.34)).surface(style.filled(knob, 0.3)))
}
