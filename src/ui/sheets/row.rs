//! The kinds of row that a page is made of.

use accesskit::Role;
use bevy::prelude::*;

use super::Field;
use crate::{
    settings::ThemeName,
    ui::{Button, Label, Meaning, Picture, Style, Tone, Widget, Words, button_groups, icons, size},
};

pub enum Row {
    /// Sets apart two rows that would otherwise read as one group.
    Gap,
    Text(String),
    /// Body text in the size and colour of a button's label.
    Line(String),
    /// One large line.
    Headline(String),
    /// Text in a live region, which a screen reader says when it changes.
    Note(String),
    Buttons(Vec<Button>),
    /// Buttons in even columns, and the least width of a column in units.
    Columns(Vec<Button>, f32),
    Strip(Vec<Button>),
    List(Vec<Button>),
    Tiles(Vec<Button>),
    /// A row of radio buttons under a caption.
    Choice(String, Box<Row>),
    Dial(String, Box<[Button; 2]>),
    /// A row, and a small button that acts on the same thing.
    Entry(Box<(Row, Button)>),
    /// A picture, followed by a name with a line of detail below it.
    Fact(Picture, String, String),
    Field(Field),
    /// The name that a screen reader says for a picture, and the picture's widget.
    Picture(String, Box<Widget>),
}

impl Row {
    pub fn buttons(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons(buttons.into_iter().collect())
    }

    pub fn choice(caption: String, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Choice(caption, Self::buttons(buttons).into())
    }

    /// Adds a remove button with a bin icon to the end of `row`.
    pub fn removable(row: Self, mut remove: Button) -> Self {
        remove.control.removes = true;
        Self::Entry((row, remove.icon(icons::TRASH).tone(Tone::Bare)).into())
    }

    /// Builds the theme chooser: an option that follows the system, then a swatch for each theme.
    pub fn themes(
        chosen: Option<ThemeName>,
        words: &Words,
        choose: fn(&mut World, Option<ThemeName>),
    ) -> Self {
        let themes = [None].into_iter().chain(ThemeName::ALL.map(Some));
        let swatches = themes.map(|theme| {
            let id = theme.map_or("automatic".into(), |theme| format!("theme-{}", theme.key()));
            Button::new(&id, words, move |world| choose(world, theme))
                .picture(theme.map_or(icons::SUN_MOON.into(), Picture::Swatch))
                .checked(Role::RadioButton, theme == chosen)
        });
        Self::Choice(words.get("theme"), Self::Tiles(swatches.collect()).into())
    }

    /// Builds a stepper, with minus and plus buttons on either side of the value.
    pub fn dial(value: String, [less, more]: [Button; 2]) -> Self {
        let buttons = [less.icon(icons::MINUS), more.icon(icons::PLUS)];
        Self::Dial(value, buttons.into())
    }

    /// Builds a stepper with previous and next arrows, for a value that is one of a series and not
    /// an amount.
    pub fn pager(value: String, [before, after]: [Button; 2]) -> Self {
        let buttons = [
            before.icon(icons::CHEVRON_LEFT),
            after.icon(icons::CHEVRON_RIGHT),
        ];
        Self::Dial(value, buttons.into())
    }

    /// Builds the row's widget. `width` is in units.
    pub(super) fn widget(self, width: f32, style: &Style, world: &World) -> Widget {
        let spaced = |text: Widget| text.with(|node| node.margin = style.padding(0.08, 0.12));
        match self {
            Self::Gap => Widget::new(style.square(0.24)).key("gap"),
            Self::Text(text) => spaced(Widget::spoken(Role::Label, style.paragraph(text))),
            Self::Line(text) => spaced(Widget::spoken(Role::Label, style.label(text, size::BODY))),
            Self::Headline(text) => {
                let label = style.label(text, size::HUGE).bold().centered();
                spaced(Widget::spoken(Role::Label, label))
            }
            Self::Note(text) => spaced(note(style.paragraph(text), style)),
            Self::Buttons(buttons) => button_groups::line(buttons, style),
            Self::Columns(buttons, least) => button_groups::columns(buttons, width, least, style),
            Self::Strip(buttons) => button_groups::strip(buttons, style),
            Self::List(buttons) => button_groups::list(buttons, style),
            Self::Tiles(buttons) => button_groups::tiles(buttons, width, style),
            Self::Choice(caption, options) => Widget::column()
                .key("choice")
                .child(spaced(Widget::text(style.paragraph(&caption))))
                .child(options.widget(width, style, world))
                .meaning(Meaning::new(Role::RadioGroup, caption)),
            Self::Dial(value, buttons) => {
                let [less, more] = buttons.map(|button| button.widget(style));
                let value = note(style.label(value, size::BODY).centered(), style);
                Widget::row()
                    .key("dial")
                    .children([less, value.grown(), more])
            }
            Self::Entry(parts) => {
                let (main, small) = (
                    parts.0.widget(width - 1.0, style, world),
                    parts.1.widget(style),
                );
                Widget::row().key("entry").children([main.grown(), small])
            }
            Self::Fact(picture, name, fact) => {
                let spoken = Meaning::new(Role::Label, format!("{name}: {fact}"));
                let lines =
                    [style.label(name, size::BODY), style.paragraph(fact)].map(Widget::text);
                Widget::row()
                    .with(|node| {
                        (node.padding, node.column_gap) =
                            (style.padding(0.08, 0.1), style.units(0.2))
                    })
                    .meaning(spoken)
                    .child(picture.widget(0.95, style.theme.soft_ink, style))
                    .child(Widget::column().children(lines).grown())
            }
            Self::Field(field) => field.widget(style, world),
            Self::Picture(name, picture) => Widget::row()
                .key("picture")
                .child(picture.meaning(Meaning::new(Role::Image, name))),
        }
    }
}

/// Builds a live region for a note. An empty note keeps the height of one line, so that the buttons
/// below it do not move.
fn note(label: Label, style: &Style) -> Widget {
    let text = label.text.clone();
    let said = Widget::text(label)
        .key(&text)
        .meaning(Meaning::new(Role::Label, &text).news());
    Widget::column()
        .with(|node| node.min_height = style.units(0.42))
        .key("note")
        .meaning(Meaning::new(Role::Log, ""))
        .children((!text.is_empty()).then_some(said))
}
