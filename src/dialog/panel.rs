//! Lays a page out on a panel that always fits the window, so nothing ever scrolls.

use accesskit::Role;
use bevy::prelude::*;

use super::{Dialogs, Page, Row};
use crate::{
    screen::{Button, Control, Label, Layout, Meaning, Side, Surface, Theme, Widget, icons},
    words::Words,
};

/// In units, as are the rest.
const PADDING: f32 = 0.24;
const USUAL_WIDTH: f32 = 7.6;
/// For a window too short for the usual one.
const WIDE_WIDTH: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 0.56;

#[derive(Clone, Copy)]
struct Panel<'w> {
    unit: f32,
    width: f32,
    world: &'w World,
}

pub fn widgets(page: Page, depth: usize, side: Side, world: &World) -> Vec<Widget> {
    let window = world.resource::<Layout>().window;
    let panel = Panel::fitting(&page, world);
    let (unit, theme) = (panel.unit, panel.theme());
    let inside =
        Rect::from_center_size(window.center(), Vec2::new(panel.width, panel.height(&page)));
    let mut top = inside.min.y;
    let mut next = |height: f32| {
        top += height;
        Rect::new(inside.min.x, top - height, inside.max.x, top)
    };
    let (heading, exits) = panel.header(&page.title, depth, next(unit));
    let rows = page.rows.into_iter().flat_map(|row| {
        let rect = next(panel.row_height(&row));
        panel.row(row, rect)
    });
    // The ways out come last, so that focus starts on what the page is for.
    let children = [heading].into_iter().chain(rows).chain(exits);
    let card = Widget::new(inside.inflate(unit * PADDING))
        .key(depth.to_string())
        .surface(Surface::filled(theme.panel, unit * 0.4).edged(theme.edge, unit / 48.0))
        .children(children)
        .meaning(Meaning::new(Role::Dialog, page.title));
    let shade = Widget::new(window)
        .surface(Surface::filled(Color::BLACK.with_alpha(0.9), 0.0))
        .control(Control::new(|world| {
            world.resource_mut::<Dialogs>().close()
        }));
    let keeps_presses_off_shade = Widget::new(card.rect).control(Control::new(|_| {}));
    let near = [shade, keeps_presses_off_shade, card];
    near.into_iter()
        .map(|widget| widget.facing(side, window))
        .collect()
}

impl<'w> Panel<'w> {
    /// Wider before it gets smaller.
    fn fitting(page: &Page, world: &'w World) -> Self {
        let layout = world.resource::<Layout>();
        let room = |unit: f32| layout.window.size() - unit * PADDING * 2.6;
        let mut unit = layout.unit;
        loop {
            for widest in [USUAL_WIDTH, WIDE_WIDTH] {
                let width = room(unit).x.min(unit * widest).max(1.0);
                let panel = Self { unit, width, world };
                if panel.height(page) <= room(unit).y || unit <= 1.0 {
                    return panel;
                }
            }
            unit = (unit * 0.97).floor().max(1.0);
        }
    }

    fn theme(self) -> &'w Theme {
        self.world.resource()
    }

    fn label(self, text: &str) -> Label {
        Label::new(text, self.unit * 0.32, self.theme().soft_ink)
    }

    fn height(self, page: &Page) -> f32 {
        self.unit
            + page
                .rows
                .iter()
                .map(|row| self.row_height(row))
                .sum::<f32>()
    }

    fn lines(self, count: usize, least_width: f32) -> usize {
        count.div_ceil(((self.width / (least_width * self.unit)) as usize).max(1))
    }

    fn row_height(self, row: &Row) -> f32 {
        let unit = self.unit;
        match row {
            Row::Text(text) | Row::Note(text) => {
                self.label(text).height(self.width) + unit * PADDING
            }
            Row::Buttons(buttons, least) => self.lines(buttons.len(), *least) as f32 * unit,
            Row::Choice(_, buttons, least) => {
                (CAPTION_HEIGHT + self.lines(buttons.len(), *least) as f32) * unit
            }
            Row::Field(_) | Row::Dial(..) => unit,
            Row::Headline(_) => unit * 0.8,
            Row::Gap => unit * PADDING,
            Row::Picture(_, height, _) => (unit * height).min(self.width),
        }
    }

    fn header(self, title: &str, depth: usize, rect: Rect) -> (Widget, Vec<Widget>) {
        let (words, theme) = (self.world.resource::<Words>(), self.theme());
        let between_exits =
            Rect::from_center_size(rect.center(), rect.size() - Vec2::X * 2.1 * self.unit);
        let heading = Widget::text(
            between_exits,
            Label::new(title, self.unit * 0.42, theme.ink).bold(),
        );
        let back = Button::new(words.get("back"), |world| {
            world.resource_mut::<Dialogs>().back()
        })
        .icon(icons::BACK)
        .at(Rect::from_corners(rect.min, rect.min + self.unit), theme);
        let close = Button::new(words.get("close"), |world| {
            world.resource_mut::<Dialogs>().close()
        })
        .icon(icons::CLOSE)
        .at(Rect::from_corners(rect.max - self.unit, rect.max), theme);
        let exits = (depth > 1).then_some(back).into_iter().chain([close]);
        (
            heading.meaning(Meaning::new(Role::Heading, title)),
            exits.map(|exit| exit.key("exit")).collect(),
        )
    }

    fn row(self, row: Row, rect: Rect) -> Vec<Widget> {
        let text = |text: &str| Widget::text(rect, self.label(text)).key("text");
        match row {
            Row::Gap => Vec::new(),
            Row::Headline(words) => {
                let label = Label::new(&words, self.unit * 0.5, self.theme().ink).bold();
                vec![Widget::text(rect, label).meaning(Meaning::new(Role::Label, words))]
            }
            Row::Text(words) => vec![text(&words).meaning(Meaning::new(Role::Label, words))],
            Row::Note(words) => vec![note(self.label(&words), rect)],
            Row::Buttons(buttons, least) => self.grid(buttons, least, rect),
            Row::Choice(caption, buttons, least) => {
                let split = rect.min.y + CAPTION_HEIGHT * self.unit;
                let above = Rect::new(rect.min.x, rect.min.y + self.unit * 0.1, rect.max.x, split);
                let below = Rect::new(rect.min.x, split, rect.max.x, rect.max.y);
                let group = Widget::new(rect)
                    .key("choice")
                    .children([Widget::text(above, self.label(&caption))])
                    .children(self.grid(buttons, least, below));
                vec![group.meaning(Meaning::new(Role::RadioGroup, caption))]
            }
            Row::Dial(value, buttons) => {
                let [less, more] = *buttons;
                let between =
                    Rect::from_center_size(rect.center(), rect.size() - Vec2::X * 2.1 * self.unit);
                vec![
                    less.at(
                        Rect::from_corners(rect.min, rect.min + self.unit),
                        self.theme(),
                    ),
                    note(
                        Label::new(&value, self.unit * 0.37, self.theme().ink),
                        between,
                    ),
                    more.at(
                        Rect::from_corners(rect.max - self.unit, rect.max),
                        self.theme(),
                    ),
                ]
            }
            Row::Field(field) => field.widgets(rect, self.world),
            Row::Picture(name, _, draw) => {
                vec![draw(rect).meaning(Meaning::new(Role::Image, name))]
            }
        }
    }

    /// Every line fills the width, and no two differ by more than one button.
    fn grid(self, buttons: Vec<Button>, least_width: f32, rect: Rect) -> Vec<Widget> {
        let lines = self.lines(buttons.len(), least_width);
        let mut buttons = buttons.into_iter();
        let mut widgets = Vec::new();
        for line in 0..lines {
            let count = buttons.len().div_ceil(lines - line);
            let top = rect.min.y + line as f32 * self.unit;
            let room = Rect::new(rect.min.x, top, rect.max.x, top + self.unit);
            let weighted = buttons.by_ref().take(count).map(|button| (button, 1.0));
            widgets.extend(Button::in_line(weighted.collect(), room, self.theme()));
        }
        widgets
    }
}

/// Text that is spoken when it changes.
fn note(label: Label, rect: Rect) -> Widget {
    let words = label.text.clone();
    let said = Widget::text(rect, label)
        .key(&words)
        .meaning(Meaning::new(Role::Label, &words).news());
    let region = Widget::new(rect)
        .key("note")
        .meaning(Meaning::new(Role::Log, ""));
    region.children((!words.is_empty()).then_some(said))
}
