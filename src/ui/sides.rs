//! A screen lying flat has a second person at its far side, who sees it upside down.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Widget, Words, widget::Handler};

/// A side of the table. As a resource, this is the side whose button is being pressed.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Side {
    #[default]
    Near,
    Far,
}

impl Widget {
    /// Returns a copy of the widget turned by 180° about its centre. A screen reader gets the
    /// copy's buttons, under distinct names, but none of its text.
    pub fn far_twin(&self, words: &Words) -> Self {
        let mut twin = self.clone().key("far");
        twin.rotation = Rot2::PI;
        twin.move_to_far_side(words);
        twin
    }

    fn move_to_far_side(&mut self, words: &Words) {
        self.meaning.take_if(|_| self.control.is_none());
        if let Some(meaning) = &mut self.meaning {
            meaning.name = words.with("far-side", [("name", (&meaning.name).into())]);
        }
        if let Some(control) = &mut self.control {
            let press = control.on_press.0.clone();
            control.on_press = Handler(Arc::new(move |world| {
                world.insert_resource(Side::Far);
                press(world);
            }));
        }
        for child in &mut self.children {
            child.move_to_far_side(words);
        }
    }
}
