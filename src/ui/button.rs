//! The one kind of button that the table and its sheets use, in its few forms.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    Control, Label, Meaning, Picture, Style, Surface, Theme, Widget, Words,
    icons::{self, Icon},
    size,
};
use crate::settings::{Setting, Settings};

#[derive(Clone)]
pub struct Button {
    /// The widget's key. A button keeps its entity and its focus while this id stays the same, even
    /// if its label changes.
    id: String,
    pub meaning: Meaning,
    pub control: Control,
    label: String,
    /// A second, smaller line.
    detail: Option<String>,
    /// A shorter text that is drawn instead of the label and the detail, except in [`Form::Row`].
    short_label: Option<String>,
    picture: Option<Picture>,
    tail: Option<Tail>,
    pub form: Form,
    tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The picture and the text are side by side, centred.
    Plain,
    /// Only the picture is shown.
    Icon,
    /// The picture is above the text.
    Tile,
    /// The picture, the text and the tail run from left to right.
    Row,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Normal,
    /// The button has an outline and no fill. This suits buttons that are always on screen.
    Quiet,
    /// The button has no outline and no fill. This suits the lines of a list.
    Bare,
    /// The button has the accent colour, as the one action that a screen suggests.
    Primary,
    /// The button is outlined in this colour, to show a selection or whose turn it is.
    Outlined(Color),
    /// The button has this fill colour and this text colour.
    Colored(Color, Color),
}

/// An indicator at the end of a row, or in the corner of a tile.
#[derive(Clone, Copy)]
pub enum Tail {
    /// A chevron, which shows that the button opens a page.
    More,
    Tick,
    /// A pencil, which shows that a touch changes what the button names.
    Edit,
    Count(u32),
    Switch(bool),
}

impl Button {
    /// Creates a button whose label is the Fluent message `id`.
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

    /// Creates a switch that toggles a setting. Its message's id is the key, with dashes.
    pub fn setting(row: Setting<bool>, world: &World) -> Self {
        let (id, is_on) = (
            &row.key.replace('_', "-"),
            world.resource::<Settings>().get(row),
        );
        let flip = move |world: &mut World| world.resource_mut::<Settings>().set(row, !is_on);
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

    /// Adds a second, smaller line of text, which a screen reader says after the name.
    pub fn detail(mut self, detail: String) -> Self {
        self.meaning.name = format!("{}, {detail}", self.meaning.name);
        self.detail = Some(detail);
        self
    }

    /// Changes the text that is drawn, and leaves the name that a screen reader says.
    pub fn label(mut self, label: String) -> Self {
        self.label = label;
        self
    }

    pub fn short_label(mut self, label: String) -> Self {
        self.short_label = Some(label);
        self
    }

    /// Makes the button as narrow as it can be with its words: small text, and no picture.
    pub fn in_few_words(mut self) -> Self {
        if self.form == Form::Plain {
            self.short_label.get_or_insert(self.label.clone());
            self.picture = None;
        }
        self
    }

    /// Estimates the width in units that the button needs with its words on one line or on two.
    pub fn least_width(&self, may_wrap: bool, style: &Style) -> f32 {
        let (text, size) = match &self.short_label {
            _ if self.form == Form::Icon => return 1.0,
            Some(short) => (short, size::SMALL),
            None => (&self.label, size::BODY),
        };
        let width = |text: &str| style.text_width(text, size);
        let breaks = text.match_indices(' ').filter(|_| may_wrap);
        let wrapped = breaks.map(|(at, _)| width(&text[..at]).max(width(&text[at + 1..])));
        let picture = 0.7 * f32::from(self.picture.is_some());
        (wrapped.fold(width(text), f32::min) + picture + 0.4).max(1.0)
    }

    pub fn is_primary(&self) -> bool {
        self.tone == Tone::Primary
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

    /// Styles the button as a list line with a chevron, to show that it opens something else.
    pub fn leading_on(self) -> Self {
        self.tone(Tone::Bare).tail(Some(Tail::More))
    }

    /// Makes the button a switch or a radio button.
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

    /// Builds the widget, at least one unit high and wide. Its touch area is larger than its
    /// visible face, so that buttons can lie edge to edge with no dead gap between them.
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
        // Both players' buttons share a phone's width, so each has less padding and a smaller disc.
        let is_seat = is_large && matches!(self.tail, Some(Tail::Edit | Tail::Count(_)));
        let (side, picture_ink) = match (self.form, self.tone) {
            _ if matches!(self.picture, Some(Picture::Game(_))) => (1.75, ink),
            (Form::Icon, _) => (0.72, ink),
            (_, Tone::Bare) => (0.68, theme.soft_ink),
            (_, Tone::Primary) => (0.62, ink),
            _ if matches!(self.tail, Some(Tail::Switch(_))) => (0.68, theme.soft_ink),
            _ if self.form == Form::Tile => (1.05, theme.accent),
            _ if is_seat && !matches!(self.picture, Some(Picture::Cup(_))) => (0.72, ink),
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
            Form::Icon if let Some(Tail::Count(count)) = self.tail => {
                let number = Label::new(count.to_string(), style.unit * size::BODY, ink).bold();
                let picture = picture.map(|one| one.with(|node| node.width = style.units(0.53)));
                face.children(picture).child(Widget::text(number))
            }
            Form::Icon => face.children(picture),
            Form::Plain => face
                .with(|node| {
                    (node.padding, node.column_gap) = (style.padding(0.09, 0.03), style.units(0.06))
                })
                .children(tail)
                .children(picture)
                .child(text),
            Form::Row => face
                .with(|node| {
                    let gap = if is_seat { 0.08 } else { 0.14 };
                    node.padding = style.padding(gap, if is_large { 0.08 } else { 0.04 });
                    node.column_gap = style.units(gap);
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

    /// Builds the label and the detail. The caller sets `is_bold` for dark text on a pale fill,
    /// because blending in linear light makes such letters look thin.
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

    /// Returns the colours of the fill, the text and the border.
    fn palette(&self, theme: &Theme) -> (Color, Color, Color) {
        let faded = |color: Color| color.mix(&theme.panel, 0.68);
        // `Color::NONE` is transparent black, which would darken the hover tint that is mixed with
        // it.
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
            Self::Edit => style.icon(icons::PENCIL, 0.32, theme.soft_ink),
            Self::Tick => style.icon(icons::CHECK, 0.42, theme.accent),
            Self::Count(count) => Widget::text(style.label(count.to_string(), size::LARGE).bold()),
            Self::Switch(is_on) => switch(is_on, style),
        };
        tail.with(|node| node.flex_shrink = 0.0)
    }
}

/// Builds a toggle switch: a knob in a track.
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
