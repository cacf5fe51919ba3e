//! The shop window.

mod hours;
mod idle;
mod owner;
mod table_file;
mod touches;

use bevy::prelude::*;

use crate::table::Table;

const INVITATION: &str = "Connect Four";
const WARNING: &str = "Still there?";
const OWNER: &str = "The table's settings";
const MINUTE: i64 = 60_000;
const HOUR: i64 = 60 * MINUTE;
/// The start of Friday 25 December 2026.
const FRIDAY: i64 = 20_812 * 24 * HOUR;

impl Table {
    /// On a table that has no PIN yet, this chooses it.
    pub fn open_owners_page(&mut self) {
        self.press(&[KeyCode::F2]);
        let times = if self.dialog() == "Choose a PIN" {
            2
        } else {
            1
        };
        self.type_text(&"2580".repeat(times));
    }

    fn title(&self) -> String {
        self.names(accesskit::Role::Heading).concat()
    }
}
