//! A page's rows, and the card that holds them. Rows that do not fit the window scroll.

use accesskit::Role;
use bevy::prelude::*;

use super::{Field, Sheets};
use crate::ui::{Button, Control, Label, Meaning, Style, Widget, Words, icons};

/// In units.
const PADDING: f32 = 0.24;
const WIDTH: f32 = 8.1;
/// For a window too short for most pages.
const WIDE_WIDTH: f32 = 12.0;

pub struct Page {
    title: String,
    rows: Vec<Row>,
}

pub enum Row {
    /// Sets apart two rows that would otherwise read as one group.
    Gap,
    Text(String),
    /// One large line.
    Headline(String),
    /// Text that is spoken when it changes.
    Note(String),
    /// On as many lines as it takes for each to be so many units wide.
    Buttons(Vec<Button>, f32),
    /// The same, for radio buttons under a caption.
    Choice(String, Vec<Button>, f32),
    Dial(String, Box<[Button; 2]>),
    Field(Field),
    /// With its spoken name.
    Picture(String, Box<Widget>),
}

impl Page {
    pub fn new(title: String, rows: Vec<Row>) -> Self {
        Self { title, rows }
    }

    pub(super) fn widgets(
        self,
        name: &str,
        can_go_back: bool,
        is_upside_down: bool,
        world: &World,
    ) -> Vec<Widget> {
        let (style, words) = (Style::of(world), world.resource::<Words>());
        let (theme, window) = (style.theme, style.viewport.window());
        let room = window.size() / style.unit;
        let width = if room.y < 9.0 { WIDE_WIDTH } else { WIDTH }.min(room.x - 0.1);
        let rows = self.rows.into_iter();
        let rows = rows.map(|row| row.widget(width - 2.0 * PADDING, &style, world));
        let body = Widget::column()
            .with(|node| node.padding = style.padding(PADDING, PADDING).with_top(Val::ZERO))
            .children(rows.map(|row| row.with(|node| node.flex_shrink = 0.0)));
        // Opaque, because Bevy does not clip what is upside down.
        let heading = Widget::row()
            .with(|node| {
                node.min_height = style.units(1.0 + PADDING);
                node.padding = style
                    .padding(1.0 + PADDING, 0.0)
                    .with_top(style.units(PADDING));
                node.flex_shrink = 0.0;
            })
            .surface(style.filled(theme.panel, 0.4))
            .raised()
            .child(Widget::spoken(
                Role::Heading,
                style.label(&self.title, 0.42).bold(),
            ));
        // The ways out come last, so that the focus starts on what the page is for.
        let dialog = Widget::column()
            .with(|node| node.min_height = Val::ZERO)
            .meaning(Meaning::new(Role::Dialog, self.title))
            .children([heading, Widget::scrolling(body)])
            .children(exits(can_go_back, &style, words));
        let card = Widget::column()
            .with(|node| (node.width, node.max_height) = (style.units(width), percent(100)))
            .key(name)
            .surface(style.edged(theme.panel, theme.edge, 0.4))
            .control(Control::inert())
            .child(dialog);
        let mut shade = style
            .at(window)
            .with(|node| {
                node.align_items = AlignItems::Center;
                node.justify_content = JustifyContent::Center;
            })
            .surface(style.filled(Color::BLACK.with_alpha(0.9), 0.0))
            .control(Control::new(|world| world.resource_mut::<Sheets>().close()))
            .child(card);
        shade.is_upside_down = is_upside_down;
        vec![shade]
    }
}

fn exits(can_go_back: bool, style: &Style, words: &Words) -> impl Iterator<Item = Widget> {
    let back = Button::new("back", words, |world| world.resource_mut::<Sheets>().back());
    let close = Sheets::closer("close", words, |_| {});
    let margin = style.units(PADDING);
    let in_corner = |button: Button, left, right| {
        button.widget(style).raised().with(|node| {
            node.position_type = PositionType::Absolute;
            (node.top, node.left, node.right) = (margin, left, right);
        })
    };
    let back = can_go_back.then(|| in_corner(back.icon(icons::BACK), margin, Val::Auto));
    let close = in_corner(close.icon(icons::CLOSE), Val::Auto, margin);
    back.into_iter().chain([close])
}

impl Row {
    pub fn buttons(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons(buttons.into_iter().collect(), 2.6)
    }

    pub fn choice(caption: String, buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Choice(caption, buttons.into_iter().collect(), 2.1)
    }

    /// One less and one more, on either side of the value.
    pub fn dial(value: String, [less, more]: [Button; 2]) -> Self {
        let buttons = [less.icon(icons::MINUS), more.icon(icons::PLUS)];
        Self::Dial(value, buttons.into())
    }

    /// The same, for a value that is one of a series and not an amount.
    pub fn pager(value: String, [before, after]: [Button; 2]) -> Self {
        let buttons = [before.icon(icons::BACK), after.icon(icons::FORWARD)];
        Self::Dial(value, buttons.into())
    }

    /// `width` is in units.
    fn widget(self, width: f32, style: &Style, world: &World) -> Widget {
        let spaced = |text: Widget| text.with(|node| node.margin = style.padding(0.0, 0.12));
        match self {
            Self::Gap => Widget::new(style.square(PADDING)).key("gap"),
            Self::Text(text) => spaced(Widget::spoken(Role::Label, style.paragraph(text))),
            Self::Headline(text) => {
                spaced(Widget::spoken(Role::Label, style.label(text, 0.5).bold()))
            }
            Self::Note(text) => spaced(note(style.paragraph(text), style)),
            Self::Buttons(buttons, least) => grid(buttons, width / least, style),
            Self::Choice(caption, buttons, least) => Widget::column()
                .key("choice")
                .child(spaced(Widget::text(style.paragraph(&caption))))
                .child(grid(buttons, width / least, style))
                .meaning(Meaning::new(Role::RadioGroup, caption)),
            Self::Dial(value, buttons) => {
                let [less, more] = buttons.map(|button| button.widget(style));
                let value = note(style.label(value, 0.37), style);
                let value = value.with(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)));
                Widget::row().key("dial").children([less, value, more])
            }
            Self::Field(field) => field.widget(style, world),
            Self::Picture(name, picture) => Widget::row()
                .key("picture")
                .child(picture.meaning(Meaning::new(Role::Image, name))),
        }
    }
}

/// Lines of buttons, as even as they can be. A button with a long word takes more of its line.
fn grid(buttons: Vec<Button>, most_in_line: f32, style: &Style) -> Widget {
    let lines = buttons.len().div_ceil((most_in_line as usize).max(1));
    // A hair under their share, so that rounding sends none to the next line.
    let share = percent(99.9 / buttons.len().div_ceil(lines.max(1)) as f32);
    let buttons = buttons.into_iter().map(|button| {
        let button = button.widget(style);
        button.with(|node| (node.flex_grow, node.flex_basis) = (1.0, share))
    });
    Widget::default()
        .with(|node| node.flex_wrap = FlexWrap::Wrap)
        .key("buttons")
        .children(buttons)
}

/// A line's room is kept while it is empty, so that the buttons below it stay where they are.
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
