//! The panel's words: the card of a result or a task, the caption, and the notices.

use accesskit::Role;
use bevy::prelude::*;

use c4_engine::{Player, Status};

use super::{Panel, Standings};
use crate::{
    game::Board,
    ui::{
        Announce, Button, Describe, Form, Meaning, Notices, Picture, Step, Style, Tone, Widget,
        Words, button_groups, icons, size,
    },
};

/// A card has its action beside its title if it is this many units wide, at the usual text size.
const ACTION_BESIDE: f32 = 6.5;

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
    /// Unlike [`Panel::next`], these stay on the card however small the screen is.
    pub buttons: Vec<Button>,
    /// A button beside the title. A card that has one leaves [`Panel::next`] outside.
    pub action: Option<Button>,
    /// Small buttons in even columns, such as the days of a week.
    pub strip: Vec<Button>,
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
                (Picture::Disc(winner), title, seats)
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

    /// Builds the card. With more than two `buttons`, a roomy card gives the first its own line,
    /// and a cramped card shows the others as icons.
    pub(super) fn widget(
        &self,
        mut buttons: Vec<Button>,
        width: f32,
        is_roomy: bool,
        style: &Style,
    ) -> Widget {
        let first = (is_roomy && buttons.len() > 2).then(|| buttons.remove(0).widget(style));
        if !is_roomy && buttons.len() > 2 {
            buttons[1..]
                .iter_mut()
                .for_each(|button| button.form = Form::Icon);
        }
        buttons.extend(self.buttons.clone());
        let margin = if is_roomy { 0.08 } else { 0.0 };
        let side = if is_roomy && matches!(self.picture, Picture::Cup(_)) {
            1.4
        } else {
            0.85
        };
        let text = (!self.text.is_empty()).then(|| {
            let text = Widget::spoken(
                Role::Label,
                style.label(&self.text, if is_roomy { size::BODY } else { size::SMALL }),
            );
            text.with(|node| node.margin = style.padding(0.12, 0.08).with_top(Val::ZERO))
        });
        let detail = (!self.detail.is_empty()).then(|| style.paragraph(&self.detail));
        let title_size = if self.action.is_some() {
            size::BODY
        } else {
            size::LARGE
        };
        let lines = [style.label(&self.title, title_size).bold()]
            .into_iter()
            .chain(detail);
        let words = Widget::column().children(lines.map(|line| Widget::spoken(Role::Label, line)));
        let head = Widget::row()
            .with(|node| {
                (node.padding, node.column_gap) = (style.padding(0.06, margin), style.units(0.14))
            })
            .children(
                self.action
                    .is_none()
                    .then(|| self.picture.widget(side, style.theme.accent, style)),
            )
            .child(words.grown());
        let (beside, below) = match self.action.clone().map(|action| action.widget(style)) {
            action if width >= ACTION_BESIDE * style.viewport.text_scale => (action, None),
            action => (None, action),
        };
        let head = head.children(beside.map(|action| action.with(|node| node.flex_shrink = 0.0)));
        let strip =
            (!self.strip.is_empty()).then(|| button_groups::strip(self.strip.clone(), style));
        Widget::column()
            .with(|node| {
                (node.margin, node.padding) =
                    (style.padding(0.06, margin), style.padding(0.1, margin))
            })
            .key("card")
            .surface(style.edged(style.theme.panel, style.theme.button_edge, 0.3))
            .child(head)
            .children(text)
            .children(strip)
            .children(below)
            .children(first)
            .child(button_groups::line(buttons, style))
    }
}

/// Builds the caption. While the board has marks, the caption is styled as a hint, with the accent
/// colour and a light bulb.
pub(super) fn caption(text: &str, panel: &Panel, style: &Style) -> Widget {
    let is_hint = !panel.marks.is_empty();
    let ink = if is_hint {
        style.theme.accent
    } else {
        style.theme.ink
    };
    Widget::row()
        .with(|node| {
            (node.padding, node.column_gap) = (style.padding(0.12, 0.04), style.units(0.14))
        })
        .key("caption")
        .meaning(Meaning::new(Role::Label, text))
        .children(is_hint.then(|| style.icon(icons::LIGHTBULB, 0.46, ink)))
        .child(Widget::text(style.label(text, size::BODY).color(ink)).grown())
}

pub(super) fn notice(text: String, style: &Style, words: &Words) -> Widget {
    let said = Widget::spoken(Role::Alert, style.label(&text, size::SMALL))
        .with(|node| node.margin = style.padding(0.0, 0.16).with_left(style.units(0.2)))
        .key(text);
    let close = Button::new("close", words, |world| {
        world.resource_mut::<Notices>().dismiss()
    });
    let close = close.icon(icons::X).tone(Tone::Bare).widget(style);
    Widget::default()
        .with(|node| {
            (node.margin, node.align_items) = (style.padding(0.06, 0.06), AlignItems::Start)
        })
        .key("notice")
        .surface(style.edged(style.theme.panel, style.theme.soft_ink, 0.25))
        .children([said.grown(), close])
}

fn announce_words(
    board: Res<Board>,
    panel: Res<Panel>,
    mut last: Local<[Option<String>; 3]>,
    mut commands: Commands,
) {
    let title = panel.card().map(|card| card.title.clone());
    let text = panel
        .card()
        .map(|card| card.text.clone())
        .filter(|text| !text.is_empty());
    for (last, now) in last.iter_mut().zip([title, text, panel.caption().cloned()]) {
        if now != *last
            && let Some(news) = now.clone().filter(|_| !board.shown().is_silent)
        {
            commands.trigger(Announce(news));
        }
        *last = now;
    }
}
