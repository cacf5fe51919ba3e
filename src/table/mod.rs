//! The first screen: the board, its discs and the panel beside it. Nothing here changes the game.

mod autoplay;
mod badges;
mod board;
mod button_rows;
mod cards;
mod celebration;
mod contents;
mod discs;
mod ends;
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
    badges::outcome_marks,
    cards::{Card, Priority},
    celebration::BURST,
    discs::{DiscEvent, Look, Piece},
    flight::impacts,
    layout::Layout,
    marks::Mark,
    menu::{Menu, MenuSet, Section, menu_page},
    panel::{Banner, Figure, NEVER_PRIMARY, Panel, WaysIn},
    seats::{Seat, Standings},
    timeline::Timeline,
    toolbar::done_button,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autoplay::plugin,
        badges::plugin,
        board::plugin,
        celebration::plugin,
        discs::plugin,
        ghost::plugin,
        layout::plugin,
        marks::plugin,
        timeline::plugin,
    ))
    .add_plugins((
        cards::plugin,
        ends::plugin,
        footer::plugin,
        header::plugin,
        menu::plugin,
        panel::plugin,
        search_status::plugin,
        toolbar::plugin,
    ));
}
