//! The board and the table's own match: intents in, events out.

mod activity;
mod board;
mod events;
mod history;
mod own_match;
mod seats;

use bevy::prelude::*;

pub use self::{
    activity::{Activity, Gathering, Home, at_own_table, is_away},
    board::{Board, Drops, Ending, Scene, Sketch},
    events::{ClearTable, DailySolved, GameEvent, Intent, OpenPuzzle, StudyGame},
    history::{History, Round, Score, first_moves},
    own_match::{Match, MatchRequest, show_match},
    seats::{Names, Seats, Sitter, Strength},
};

pub fn plugin(app: &mut App) {
    let frame = (
        Frame::Input,
        Frame::Play,
        Frame::Save,
        Frame::Measure,
        Frame::Reconcile,
        bevy_tweening::AnimationSystem::AnimationUpdate,
        Frame::Animate,
        Frame::Describe,
        Frame::Draw,
    );
    app.configure_sets(Update, frame.chain()).add_plugins((
        activity::plugin,
        board::plugin,
        own_match::plugin,
    ));
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Input is matched against the screen that the player saw, and changes the game.
    Input,
    /// Whatever acts unasked does so: the computer, a server, a clock.
    Play,
    /// What changed is stored before it is shown.
    Save,
    /// The window's size is read.
    Measure,
    /// Disc entities are brought into line with the board.
    Reconcile,
    /// Systems react to the tweens' progress.
    Animate,
    /// State becomes widgets, and widgets become UI entities.
    Describe,
    /// UI entities get their materials and type.
    Draw,
}
