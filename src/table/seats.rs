//! The two seats beside the board: who plays, whose turn it is, and the score.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Player, Status};

use crate::ui::{
    Button, Control, Form, Meaning, Picture, Style, Tail, Tone, Widget, Words, button_groups,
};

/// The least width of a seat, in units, at the usual text size.
const WIDTH: f32 = 3.9;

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

    /// Builds both seats and the count of draws. `width` is in units.
    pub(super) fn widget(&self, width: f32, is_list: bool, style: &Style, words: &Words) -> Widget {
        let has_score = self.draws > 0 || self.seats.iter().any(|seat| seat.wins > 0);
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
                Button::with_control(player.to_string(), seat.name.clone(), control)
                    .detail(seat.detail.clone())
                    .picture(seat.picture)
                    .tail((has_score || self.always_shows_score).then_some(Tail::Count(seat.wins)))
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
        let summary = Widget::unseen().meaning(Meaning::new(Role::Label, self.summary(words)));
        Widget::column()
            .key("seats")
            .children([both, summary])
            .children(draws)
    }
}
