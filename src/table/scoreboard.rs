//! The card beside the board that shows the score.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::Player;

use crate::ui::{Meaning, Paint, Style, Widget, Words};

pub struct Standings {
    /// The name and the wins of whoever has Red, and of whoever has Yellow.
    pub players: [(String, u32); 2],
    pub draws: u32,
}

impl Standings {
    pub fn summary(&self, words: &Words) -> String {
        let [(red, red_wins), (yellow, yellow_wins)] = &self.players;
        let args = [
            ("red", red.into()),
            ("red-wins", red_wins.into()),
            ("yellow", yellow.into()),
            ("yellow-wins", yellow_wins.into()),
            ("draws", self.draws.into()),
        ];
        words.with("score", args)
    }

    pub(super) fn card(&self, style: &Style, words: &Words) -> Widget {
        let theme = &style.theme;
        let entry = |(name, tally): &(String, u32), player: Option<Player>| {
            let disc = |player| Widget::new(style.square(0.42)).paint(Paint::disc(player, theme));
            let tally = Widget::row()
                .with(|node| node.column_gap = style.units(0.08))
                .children(player.map(disc))
                .child(Widget::text(style.label(tally.to_string(), 0.42).bold()));
            let name = Widget::text(style.label(name, 0.28).color(theme.soft_ink));
            let entry = Widget::column().children([name, tally]);
            entry.with(|node| {
                node.justify_content = JustifyContent::End;
                if player.is_some() {
                    (node.flex_grow, node.flex_basis) = (1.0, px(0));
                }
            })
        };
        let [red, yellow] = &self.players;
        let card = Widget::default()
            .with(|node| {
                (node.flex_grow, node.column_gap) = (1.0, style.units(0.1));
                node.padding = style.padding(0.1, 0.05);
            })
            .surface(style.edged(theme.panel, theme.edge, 0.26))
            .child(entry(red, Some(Player::Red)))
            .child(entry(&(words.get("draws"), self.draws), None))
            .child(entry(yellow, Some(Player::Yellow)));
        Widget::default()
            .with(|node| node.padding = style.padding(0.06, 0.06))
            .key("score")
            .meaning(Meaning::new(Role::Label, self.summary(words)))
            .child(card)
    }
}
