//! Tells a waiting player that the search is slow or has failed, and offers to try again.

use bevy::prelude::*;

use super::{Card, Panel, Priority};
use crate::{
    game::{Board, Drops},
    host::search::{Health, Search},
    ui::{Button, Describe, Step, Words},
};

pub fn plugin(app: &mut App) {
    // The system runs after `Step::Panel`, because features say there whether they are waiting.
    let system = describe_wait.after(Step::Panel).before(Step::Layout);
    app.add_systems(Describe, system);
}

impl Search {
    /// Returns a message and a Try again button if the search has failed or gone silent.
    pub fn trouble(&self, words: &Words) -> Option<(String, Button)> {
        let cause = match self.health() {
            Health::Prompt | Health::Slow => return None,
            Health::Silent => "computer-silent",
            Health::Failed => "computer-failed",
        };
        let retry = |world: &mut World| world.resource_mut::<Self>().retry();
        Some((words.get(cause), Button::new("try-again", words, retry)))
    }
}

fn describe_wait(
    search: Res<Search>,
    board: Res<Board>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let has_turn = board.shown().drops == Drops::Waiting;
    if !(has_turn || panel.waits_for_search) {
        return;
    }
    if let Some((cause, retry)) = search.trouble(&words) {
        panel.offer(Priority::Trouble, Card::of_text(cause));
        panel.offer(Priority::Trouble, Card::of_buttons([retry.primary()]));
    } else if panel.waits_for_search || search.health() == Health::Slow {
        panel.offer(Priority::Trouble, Card::of_text(words.get("thinking")));
    }
}
