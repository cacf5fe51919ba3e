//! The shop window.

mod access;
mod hours;
pub mod house;
mod idle;
mod owner;
mod set_up;
mod table_file;
mod take_home;
mod touches;
mod window;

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

    /// With `idle_minutes = 1`, until the invitation rests on a puzzle.
    pub fn leave_until_puzzle(&mut self) {
        self.pass(81.0);
        for _ in 0..100 {
            if self.mentions("Can you win") {
                return self.settle();
            }
            self.pass(1.0);
        }
        panic!("no puzzle came");
    }

    fn title(&self) -> String {
        self.names(accesskit::Role::Heading).concat()
    }
}
