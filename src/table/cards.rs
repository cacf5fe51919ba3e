//! The panel's words: the card of a result or a task, the caption, and the notices.

use accesskit::Role;
use bevy::prelude::*;

use c4_engine::{Player, Status};

use super::{Panel, Standings};
use crate::{
    game::Board,
    ui::{
        Announce, Button, Controls, Describe, Meaning, Notices, Picture, Step, Style, Tone, Widget,
        Words, button_groups, icons, size,
    },
};

/// A card has its action beside its title if it is this many units wide, at the usual text size.
const ACTION_BESIDE: f32 = 6.0;
/// Bold text is this much wider than plain text.
const BOLD_WIDTH: f32 = 1.07;
/// The width that a card's frame takes, in units.
pub const FRAME: f32 = 0.32;
/// The height of a button in a list, with its picture and its detail, in units.
pub const LIST_LINE: f32 = 1.32;

/// How much space a card's picture and words may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// A card has no picture and no detail.
    Least,
    /// A card has only the last line of its detail or, if it has a text, no picture and no detail.
    Tight,
    Usual,
    Large,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, announce_words.in_set(Step::Widgets));
}

/// How much a card matters, from the most important down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Something that the player waits for is slow or has failed.
    Trouble,
    /// The player is asked to answer or confirm.
    Question,
    /// The card is the first thing to see on a new day.
    Greeting,
    /// The card is a result, a task, or the verdict on a try.
    Main,
    Advice,
    /// The card leads back to another game.
    WayBack,
    Aside,
}

/// What a feature offers beside the board. A card with a title is drawn as a box, and one without
/// as a caption and a line of buttons. A title and a text are announced when they change.
pub struct Card {
    pub picture: Picture,
    pub title: String,
    pub detail: String,
    pub text: String,
    pub buttons: Vec<Button>,
    /// A button beside the title.
    pub action: Option<Button>,
    /// Small buttons in even columns, such as the days of a week.
    pub strip: Vec<Button>,
    /// Whether the card is framed in the accent colour, for something rare.
    pub is_occasion: bool,
}

impl Card {
    pub fn new(picture: Picture, title: String, detail: String) -> Self {
        Self {
            picture,
            title,
            detail,
            text: String::new(),
            buttons: Vec::new(),
            action: None,
            strip: Vec::new(),
            is_occasion: false,
        }
    }

    pub fn of_text(text: String) -> Self {
        Self {
            text,
            ..Self::of_buttons([])
        }
    }

    pub fn of_buttons(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self {
            buttons: buttons.into_iter().collect(),
            ..Self::new(icons::LIGHTBULB.into(), String::new(), String::new())
        }
    }

    /// Returns the result card of a game between two people, or `None` until the game is over.
    pub fn of_result(standings: &Standings, words: &Words) -> Option<Self> {
        let [red, yellow] = &standings.seats;
        let (picture, title, [ahead, behind]) = match standings.status {
            Status::Turn(_) => return None,
            Status::Draw => (
                icons::HANDSHAKE.into(),
                words.get("evenly-matched"),
                [red, yellow],
            ),
            Status::Won(winner) => {
                let seats = if winner == Player::Red {
                    [red, yellow]
                } else {
                    [yellow, red]
                };
                let title = match &seats[0].name {
                    name if *name == words.get("you") => words.get("you-won"),
                    name => words.with("has-won", [("name", name.into())]),
                };
                (seats[0].picture, title, seats)
            }
        };
        let has_score = ahead.wins > 0 || behind.wins > 0;
        let score = [("own", ahead.wins.into()), ("other", behind.wins.into())];
        let detail = if has_score {
            words.with("score-so-far", score)
        } else {
            String::new()
        };
        Some(Self::new(picture, title, detail))
    }

    /// Builds all of the card but its buttons, and returns it with its height in units.
    pub(super) fn head(&self, size: Size, width: f32, style: &Style) -> (Widget, f32) {
        let (width, is_bare) = (
            width - FRAME - 0.12,
            size == Size::Least || size == Size::Tight && !self.text.is_empty(),
        );
        let side = match (self.picture, size) {
            (Picture::Icon(_), _) if self.action.is_some() => 0.0,
            _ if is_bare => 0.0,
            (Picture::Cup(_), Size::Large) => 2.3,
            (Picture::Cup(_), Size::Usual) => 1.6,
            (Picture::Cup(_), Size::Tight) => 1.15,
            (_, Size::Large) => 1.0,
            _ => 0.75,
        };
        let is_beside = width >= ACTION_BESIDE * style.viewport.text_scale;
        let action = self.action.clone().map(|action| {
            let action = action.in_few_words();
            let width = action.least_width(false, style) + 0.15;
            (
                action
                    .widget(style)
                    .with(|node| node.min_width = style.units(width)),
                width,
            )
        });
        let (beside, below) = if is_beside {
            (action, None)
        } else {
            (None, action)
        };
        let free = width - side - 0.14 - beside.as_ref().map_or(0.0, |action| action.1);
        let is_short = style.text_width(&self.title, size::LARGE) * BOLD_WIDTH <= free;
        let title_size = match size {
            Size::Large => size::LARGE,
            _ if is_short && !is_bare => size::LARGE,
            _ => size::BODY,
        };
        let detail = match size {
            _ if is_bare => "",
            Size::Tight => self.detail.lines().last().unwrap_or_default(),
            _ => &self.detail,
        };
        let text_size = if size == Size::Large {
            size::BODY
        } else {
            size::SMALL
        };
        let words_height = style.text_height(&self.title, title_size, free / BOLD_WIDTH)
            + style.text_height(detail, size::SMALL, free);
        let strip_rows = (self.strip.len() as f32 / (width + 0.12).floor().max(1.0)).ceil();
        let height = words_height.max(side).max(f32::from(beside.is_some()))
            + style.text_height(&self.text, text_size, width)
            + strip_rows
            + f32::from(below.is_some())
            + if size == Size::Large { 0.55 } else { 0.2 };

        let lines = [
            style.label(&self.title, title_size).bold(),
            style.paragraph(detail),
        ];
        let lines = lines.into_iter().filter(|line| !line.text.is_empty());
        let words = Widget::column().children(lines.map(|line| Widget::spoken(Role::Label, line)));
        let picture = (side > 0.0).then(|| self.picture.widget(side, style.theme.accent, style));
        let top = Widget::row()
            .with(|node| {
                (node.padding.left, node.column_gap) = (style.units(0.06), style.units(0.14))
            })
            .children(picture)
            .child(words.grown())
            .children(beside.map(|action| action.0));
        let text = (!self.text.is_empty()).then(|| {
            let text = Widget::spoken(Role::Label, style.label(&self.text, text_size));
            text.with(|node| node.margin = style.padding(0.06, 0.0))
        });
        let strip =
            (!self.strip.is_empty()).then(|| button_groups::strip(self.strip.clone(), style));
        let gap = style.units(if size == Size::Large { 0.12 } else { 0.02 });
        let head = Widget::column()
            .with(|node| (node.padding, node.row_gap) = (UiRect::vertical(gap), gap))
            .key("head")
            .child(top)
            .children(text)
            .children(strip)
            .children(below.map(|action| action.0));
        (head, height)
    }
}

/// Puts the caption, a card's head and the buttons together, in a box if there is a card.
pub(super) fn frame(
    caption: Option<Widget>,
    head: Option<Widget>,
    buttons: Widget,
    card: Option<&Card>,
    style: &Style,
) -> Widget {
    let mut whole = Widget::column()
        .key("card")
        .children(head)
        .children(caption)
        .child(buttons);
    if let Some(card) = card {
        let theme = &style.theme;
        let edge = if card.is_occasion {
            theme.accent
        } else {
            theme.button_edge
        };
        whole.surface = Some(style.edged(theme.panel, edge, 0.3));
        (whole.node.margin, whole.node.padding) =
            (style.padding(0.06, 0.03), style.padding(0.07, 0.02));
    }
    whole
}

/// Builds the caption, and returns it with its height in units. While the board has marks, the
/// caption is styled as a hint, with the accent colour and a light bulb.
pub(super) fn caption(text: &str, panel: &Panel, width: f32, style: &Style) -> (Widget, f32) {
    let is_hint = !panel.marks.is_empty();
    let ink = if is_hint {
        style.theme.accent
    } else {
        style.theme.ink
    };
    let free = width - FRAME - 0.16 - 0.6 * f32::from(is_hint);
    let is_short = style.text_width(text, size::BODY) <= 1.7 * free && panel.card().is_none();
    let size = if is_short { size::BODY } else { size::SMALL };
    let caption = Widget::row()
        .with(|node| {
            (node.padding, node.column_gap) = (style.padding(0.08, 0.04), style.units(0.14))
        })
        .key("caption")
        .meaning(Meaning::new(Role::Label, text))
        .children(is_hint.then(|| style.icon(icons::LIGHTBULB, 0.46, ink)))
        .child(Widget::text(style.label(text, size).color(ink)).grown());
    (
        caption,
        style
            .text_height(text, size, free)
            .max(0.46 * f32::from(is_hint))
            + 0.1,
    )
}

/// Builds a notice, and returns it with its height in units.
pub(super) fn notice(text: String, width: f32, style: &Style, words: &Words) -> (Widget, f32) {
    let height = (style.text_height(&text, size::SMALL, width - 1.4) + 0.32).max(1.0) + 0.18;
    let said = Widget::spoken(Role::Alert, style.label(&text, size::SMALL))
        .with(|node| node.margin = style.padding(0.0, 0.16).with_left(style.units(0.2)))
        .key(text);
    let close = Button::new("close", words, |world| {
        world.resource_mut::<Notices>().dismiss()
    });
    let close = close.icon(icons::X).tone(Tone::Bare).widget(style);
    let notice = Widget::default()
        .with(|node| {
            (node.margin, node.align_items) = (style.padding(0.06, 0.06), AlignItems::Start)
        })
        .key("notice")
        .surface(style.edged(style.theme.panel, style.theme.soft_ink, 0.25))
        .children([said.grown(), close]);
    (notice, height)
}

/// New words start in view, even if the panel had been scrolled. An open sheet is left as it is.
fn scroll_panel_to_top(world: &mut World) {
    let controls = world.resource::<Controls>();
    let lists = controls.scrollers.iter().filter(|_| !controls.in_sheet);
    for list in Vec::from_iter(lists.map(|list| list.entity)) {
        if let Some(mut position) = world.get_mut::<ScrollPosition>(list) {
            position.y = 0.0;
        }
    }
}

fn announce_words(
    board: Res<Board>,
    panel: Res<Panel>,
    mut last: Local<[Option<String>; 3]>,
    mut was_asking: Local<bool>,
    mut commands: Commands,
) {
    let is_asking = !panel.buttons(..=Priority::Question).is_empty();
    if !std::mem::replace(&mut *was_asking, is_asking) && is_asking {
        commands.queue(scroll_panel_to_top);
    }
    let card = panel.card().map(|(_, card)| card);
    let title = card.map(|card| card.title.clone());
    let text = card
        .map(|card| card.text.clone())
        .filter(|text| !text.is_empty());
    let caption = panel.caption().map(|(_, text)| text.to_owned());
    for (last, now) in last.iter_mut().zip([title, text, caption]) {
        if now != *last {
            commands.queue(scroll_panel_to_top);
        }
        if now != *last
            && let Some(news) = now.clone().filter(|_| !board.shown().is_silent)
        {
            commands.trigger(Announce(news));
        }
        *last = now;
    }
}
