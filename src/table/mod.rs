//! The first screen: the board, its discs and the panel beside it. Nothing here changes the game.

mod autoplay;
mod board;
mod cards;
mod celebration;
mod clue;
mod discs;
mod flight;
mod footer;
mod ghost;
mod header;
mod languages;
mod layout;
mod marks;
mod menu;
mod panel;
mod search_status;
mod seats;
mod teas;
mod timeline;
mod toolbar;

use bevy::prelude::*;

pub use self::{
    autoplay::Autoplay,
    cards::Card,
    celebration::BURST,
    clue::Clue,
    discs::{DiscEvent, Look, Piece},
    flight::impacts,
    layout::Layout,
    marks::Mark,
    menu::{Menu, MenuSet, Section, menu_page},
    panel::{Banner, NEVER_PRIMARY, Panel, WaysIn},
    seats::{Seat, Standings},
    timeline::Timeline,
    toolbar::{HINT, done_button, hint_button},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autoplay::plugin,
        board::plugin,
        discs::plugin,
        footer::plugin,
        ghost::plugin,
        header::plugin,
        layout::plugin,
        marks::plugin,
        menu::plugin,
        cards::plugin,
        celebration::plugin,
        toolbar::plugin,
        panel::plugin,
        search_status::plugin,
        timeline::plugin,
    ));
}
