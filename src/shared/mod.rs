//! The one place where features meet: the registry, the messages that they send each other, and
//! what several of them show alike.

mod clue;
mod countdown;
mod hint;
mod messages;
mod plans;
mod reasons;
pub mod registry;
mod special_rule;

use bevy::prelude::*;

pub use self::{
    clue::Clue,
    countdown::Countdown,
    hint::{HINT, hint_button},
    messages::{
        DailySolved, GoToOwnTable, OpenPuzzle, OpenTask, Post, QueueIsOn, ShowPlan, StudyGame,
    },
    plans::{InDuel, SHORTEST_PLANNED_WIN, plan_button, plan_marks},
    reasons::{reason_marks, row_marks, threat_marks},
    registry::{Register, Registry, offers},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Registry>()
        .add_plugins((countdown::plugin, hint::plugin));
}
