//! What the players see of the game. Nothing here changes it.

mod board;
mod discs;
mod flight;
mod ghost;
mod heading;
mod highlights;
mod marks;
mod toolbar;

use bevy::prelude::*;

pub use self::{
    discs::{DiscEvent, Look, Piece},
    flight::impacts,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        discs::plugin,
        flight::plugin,
        ghost::plugin,
        heading::plugin,
        highlights::plugin,
        marks::plugin,
        toolbar::plugin,
    ));
}
