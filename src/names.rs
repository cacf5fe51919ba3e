//! What the two people at the table are called.

use bevy::prelude::*;
use c4_protocol::clean_name;

use crate::{game::ClearTable, words::Words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Names>()
        .add_observer(|_: On<ClearTable>, mut names: ResMut<Names>| *names = default());
}

/// By person, not by colour. Either may be empty.
#[derive(Resource, Default, PartialEq)]
pub struct Names([String; 2]);

impl Names {
    pub fn typed(&self) -> &[String; 2] {
        &self.0
    }

    pub fn set(&mut self, person: usize, name: &str) {
        self.0[person] = clean_name(name);
    }

    pub fn shown(&self, person: usize, words: &Words) -> String {
        match self.0[person].trim() {
            "" => numbered(person, words),
            name => name.to_owned(),
        }
    }
}

pub fn numbered(person: usize, words: &Words) -> String {
    words.with("player", [("number", (person + 1).into())])
}
