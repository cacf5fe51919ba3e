//! The first screen: the board, its discs and the panel beside it. Nothing here changes the game.

mod autoplay;
mod board;
mod discs;
mod flight;
mod footer;
mod ghost;
mod header;
mod layout;
mod marks;
mod menu;
mod notice_card;
mod panel;
mod scoreboard;
mod search_status;
mod timeline;

use bevy::prelude::*;

pub use self::{
    autoplay::Autoplay,
    discs::{DiscEvent, Look, Piece},
    flight::impacts,
    footer::{HINT, done_button, hint_button},
    layout::Layout,
    menu::{Menu, MenuSet, Section, menu_page},
    panel::{Banner, Panel},
    scoreboard::Standings,
    timeline::Timeline,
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
        notice_card::plugin,
        panel::plugin,
        search_status::plugin,
        timeline::plugin,
    ));
}
