//! The two seats beside the board: who plays, whose turn it is, and the score.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};
use unicode_segmentation::UnicodeSegmentation;

use crate::ui::{
    Button, Control, Form, Meaning, Picture, Style, Tail, Tone, Widget, Words, button_groups, size,
};

/// The least width of a seat, in units, at the usual text size.
const WIDTH: f32 = 3.2;
/// The width in units that a seat's picture, tail and margins take.
const AROUND_WORDS: f32 = 1.62;

pub struct Standings {
    /// Red's seat comes first, then Yellow's.
    pub seats: [Seat; 2],
    pub draws: u32,
    pub status: Status,
    /// Whether to show the score even while it is 0–0.
    pub always_shows_score: bool,
}

pub struct Seat {
    pub name: String,
    /// The line under the name, which gives the player's colour and any other details.
    pub detail: String,
    pub picture: Picture,
    pub wins: u32,
    /// What pressing the seat does. A seat with `None` cannot be pressed.
    pub control: Option<Control>,
}

impl Standings {
    pub fn summary(&self, words: &Words) -> String {
        let [red, yellow] = &self.seats;
        let args = [
            ("red", (&red.name).into()),
            ("red-wins", red.wins.into()),
            ("yellow", (&yellow.name).into()),
            ("yellow-wins", yellow.wins.into()),
            ("draws", self.draws.into()),
        ];
        words.with("score", args)
    }

    /// Estimates the height of [`Standings::widget`]. Both lengths are in units.
    pub(super) fn height(&self, width: f32, is_list: bool, style: &Style) -> f32 {
        let is_list = is_list || width < 2.0 * WIDTH * style.viewport.text_scale;
        let free = if is_list { width } else { width / 2.0 } - AROUND_WORDS;
        let [red, yellow] = self.seats.each_ref().map(|seat| {
            let words =
                style.text_height(&seat.fitted_name(free, size::BODY, style), size::BODY, free)
                    + style.text_height(&seat.detail, size::SMALL, free);
            words.max(0.95) + 0.38
        });
        0.4 * f32::from(self.draws > 0)
            + if is_list {
                red + yellow
            } else {
                red.max(yellow)
            }
    }

    /// Builds only what a screen reader says of the score, for a panel with no space for the seats.
    pub(super) fn spoken(&self, words: &Words) -> Widget {
        Widget::unseen()
            .key("score")
            .meaning(Meaning::new(Role::Label, self.summary(words)))
    }

    /// Builds both seats and the count of draws. `width` is in units.
    pub(super) fn widget(
        &self,
        width: f32,
        is_list: bool,
        may_show_score: bool,
        style: &Style,
        words: &Words,
    ) -> Widget {
        let has_points = self.draws > 0 || self.seats.iter().any(|seat| seat.wins > 0);
        let has_score = may_show_score && (has_points || self.always_shows_score);
        let is_list = is_list || width < 2.0 * WIDTH * style.viewport.text_scale;
        let free = if is_list { width } else { width / 2.0 } - AROUND_WORDS;
        let seats = Player::ALL
            .into_iter()
            .zip(&self.seats)
            .map(|(player, seat)| {
                let control = seat.control.clone().unwrap_or_else(Control::inert);
                let tone = match self.status {
                    Status::Turn(mover) if mover == player => {
                        Tone::Outlined(style.theme.disc(player))
                    }
                    _ => Tone::Normal,
                };
                let tail = match has_score {
                    true => Some(Tail::Count(seat.wins)),
                    false if matches!(seat.picture, Picture::Cup(_)) => None,
                    false => seat.control.as_ref().map(|_| Tail::Edit),
                };
                Button::with_control(player.to_string(), seat.name.clone(), control)
                    .label(seat.fitted_name(free, size::BODY, style))
                    .detail(seat.detail.clone())
                    .picture(seat.picture)
                    .tail(tail)
                    .form(if width < WIDTH * style.viewport.text_scale {
                        Form::Tile
                    } else {
                        Form::Row
                    })
                    .tone(tone)
            });
        let least = if is_list { width } else { WIDTH };
        let mut both = button_groups::columns(seats.collect(), width, least, style);
        for (widget, seat) in both.children.iter_mut().zip(&self.seats) {
            if seat.control.is_none() {
                (widget.control, widget.meaning) = (None, None);
            }
        }
        let draws = words.with("draws", [("count", self.draws.into())]);
        let draws = (self.draws > 0).then(|| Widget::text(style.paragraph(draws).centered()));
        Widget::column()
            .key("seats")
            .children([both, self.spoken(words)])
            .children(draws)
    }
}

impl Seat {
    /// Cuts a word that is wider than `width` units short, so that no name breaks in the middle.
    pub(super) fn fitted_name(&self, width: f32, size: f32, style: &Style) -> String {
        let words = self.name.split(' ').map(|word| {
            let fits = |text: &String| style.text_width(text, size) <= width;
            let starts = word
                .grapheme_indices(true)
                .rev()
                .map(|(at, _)| format!("{}…", &word[..at]));
            let mut forms = [word.to_owned()].into_iter().chain(starts);
            forms.find(fits).unwrap_or(word.into())
        });
        Vec::from_iter(words).join(" ")
    }
}
