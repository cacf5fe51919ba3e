//! A screen lying flat has a second person at its far side, who sees it upside down.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Widget, widget::Handler};
use crate::words::Words;

/// As a resource, the side whose button is being pressed.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Side {
    #[default]
    Near,
    Far,
}

impl Widget {
    /// For the far side, turned half a circle about the middle of `frame`.
    pub fn facing(mut self, side: Side, frame: Rect) -> Self {
        if side == Side::Far {
            let across = frame.min + frame.max;
            self.rect = Rect::from_corners(across - self.rect.max, across - self.rect.min);
            self.is_upside_down = true;
            let children = self.children.into_iter();
            self.children = children.map(|child| child.facing(side, frame)).collect();
        }
        self
    }

    /// A screen reader is given the twin's buttons, under names of their own, and not its text.
    pub(super) fn far_twin(&self, frame: Rect, words: &Words) -> Self {
        let mut twin = self.clone().key("far").facing(Side::Far, frame);
        twin.meaning = twin
            .meaning
            .filter(|_| twin.control.is_some())
            .map(|mut meaning| {
                meaning.name = words.with("far-side", [("name", meaning.name.into())]);
                meaning
            });
        if let Some(control) = &mut twin.control {
            let press = control.on_press.0.clone();
            control.on_press = Handler(Arc::new(move |world| {
                world.insert_resource(Side::Far);
                press(world);
            }));
        }
        twin
    }
}
