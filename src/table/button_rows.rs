//! Packs the panel's buttons into rows, with their words, and puts any that do not fit on a page.

use bevy::prelude::*;

use crate::ui::{
    Button, Style, Widget, Words, button_groups, icons,
    sheets::{Page, Row, Sheets},
};

/// Buttons in rows, each with the width that it needs in units.
#[derive(Default)]
pub struct ButtonRows(Vec<Vec<(Button, f32)>>);

impl ButtonRows {
    /// Packs buttons into at most `most` rows. To fit, they first lose their pictures, then wrap
    /// their words, and then the last of them give way to a More button.
    pub fn new(buttons: &[Button], width: f32, most: usize, style: &Style, words: &Words) -> Self {
        let plain = Vec::from_iter(buttons.iter().cloned().map(Button::in_few_words));
        let pack = |buttons: &[Button], may_wrap| Self::pack(buttons, width, may_wrap, style);
        let with_more = |shown: usize| {
            let more = more_button(&buttons[shown..], words);
            pack(&[&plain[..shown], &[more]].concat(), true)
        };
        let whole = [(buttons, false), (&plain, false), (&plain, true)].into_iter();
        let whole = whole.map(|(buttons, may_wrap)| pack(buttons, may_wrap));
        let mut ways = whole.chain((0..buttons.len()).rev().map(with_more));
        ways.find(|rows| rows.len() <= most).unwrap_or_default()
    }

    /// Returns how many rows the buttons need if they give up all but their words.
    pub fn fewest(buttons: &[Button], width: f32, style: &Style) -> usize {
        let plain = Vec::from_iter(buttons.iter().cloned().map(Button::in_few_words));
        Self::pack(&plain, width, true, style).len()
    }

    fn pack(buttons: &[Button], width: f32, may_wrap: bool, style: &Style) -> Self {
        let mut rows: Vec<Vec<(Button, f32)>> = Vec::new();
        for button in buttons {
            let entry = (
                button.clone(),
                button.least_width(may_wrap, style).min(width),
            );
            match rows.last_mut() {
                Some(row) if needs(row) + entry.1 <= width => row.push(entry),
                _ => rows.push(vec![entry]),
            }
        }
        Self(rows)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn followed_by(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The buttons are siblings whatever their rows, so that one which changes rows keeps its focus.
    pub fn widget(self, style: &Style) -> Widget {
        let buttons = self.0.into_iter().flat_map(|row| {
            let total = needs(&row);
            row.into_iter().map(move |(button, width)| {
                let share = percent(99.9 * width / total);
                button.widget(style).with(|node| node.width = share)
            })
        });
        button_groups::wrapping(buttons).key("buttons")
    }
}

fn needs(row: &[(Button, f32)]) -> f32 {
    row.iter().map(|(_, width)| width).sum()
}

fn more_button(buttons: &[Button], words: &Words) -> Button {
    let buttons = Vec::from_iter(buttons.iter().cloned().map(Sheets::closing));
    let open = move |world: &mut World| {
        let buttons = buttons.clone();
        world
            .resource_mut::<Sheets>()
            .open("more-choices", move |world| {
                let title = world.resource::<Words>().get("more-choices");
                Page::new(title, vec![Row::List(buttons.clone())])
            });
    };
    Button::new("more-choices", words, open).icon(icons::ELLIPSIS)
}
