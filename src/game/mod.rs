//! The board and the table's own match: intents in, events out.

mod activity;
mod board;
mod events;
mod history;
mod own_match;
mod requests;
mod round;
mod score;
mod seats;

use bevy::prelude::*;

pub use self::{
    activity::{Activity, Home, Owns, at_own_table, is_away},
    board::{Board, Cause, Drops, Ending, Forfeit, Scene, Sketch},
    events::{ClearTable, GameEvent, Intent, ResultChanged, RoundEnded, RoundRetired},
    own_match::{Match, Now, show_match},
    requests::MatchRequest,
    round::{Origin, Round, RoundId},
    score::{Checkpoint, Score, Scoring},
    seats::{Names, Seats, Sitter, Strength, is_same_name},
};

pub fn plugin(app: &mut App) {
    let frame = (
        Frame::Input,
        Frame::Switch,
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
    /// A server or the kiosk's clock may change the activity here. No later step may, because a
    /// system set checks its run condition on the activity only once a frame.
    Switch,
    /// Systems that act without input run here, such as the computer's turn.
    Play,
    /// What changed is stored before it is shown.
    Save,
    /// The window's size is read.
    Measure,
    /// Disc entities are spawned and despawned to match the board.
    Reconcile,
    /// Systems react to the tweens' progress.
    Animate,
    /// State becomes widgets, and widgets become UI entities.
    Describe,
    /// UI entities get their materials and fonts.
    Draw,
}
