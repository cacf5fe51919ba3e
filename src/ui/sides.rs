//! A screen that lies flat has a chair at each end of its longer side.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Viewport, Widget, Words, widget::Handler};

/// An end of a flat screen. As a resource, this is the end whose button was pressed last.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Side {
    /// The bottom of a tall window, or the left of a wide one.
    #[default]
    Near,
    Far,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Near, Self::Far];

    /// Returns the rotation that makes a picture upright for the person at this end.
    pub fn facing(self, viewport: Viewport) -> Rot2 {
        match viewport.size.x > viewport.size.y {
            true => self.beside_board(),
            false => self.beside_board() * Rot2::FRAC_PI_2.inverse(),
        }
    }

    /// Returns the rotation of this end relative to a board that lies side-on between the two.
    pub fn beside_board(self) -> Rot2 {
        match self {
            Self::Near => Rot2::FRAC_PI_2,
            Self::Far => Rot2::FRAC_PI_2.inverse(),
        }
    }
}

impl Widget {
    /// Makes each button in the widget record its side when it is pressed. A screen reader is told
    /// which buttons are at the far side, because both ends have the same ones.
    pub fn belong_to(&mut self, side: Side, words: &Words) {
        if let Some(control) = &mut self.control {
            let press = control.on_press.0.clone();
            control.on_press = Handler(Arc::new(move |world| {
                world.insert_resource(side);
                press(world);
            }));
            if let (Some(meaning), Side::Far) = (&mut self.meaning, side) {
                meaning.name = words.with("far-side", [("name", (&meaning.name).into())]);
            }
        }
        for child in &mut self.children {
            child.belong_to(side, words);
        }
    }
}
