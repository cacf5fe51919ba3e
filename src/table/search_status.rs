//! Says why someone is kept waiting by the search, and offers to try again if it has failed.

use bevy::prelude::*;

use super::Panel;
use crate::{
    game::{Board, Drops},
    host::search::{Health, Search},
    ui::{Button, Describe, Step, Words},
};

pub fn plugin(app: &mut App) {
    // Its caption replaces whatever a feature has said.
    let system = describe_wait.after(Step::Panel).before(Step::Layout);
    app.add_systems(Describe, system);
}

impl Search {
    /// What has gone wrong, and a button that asks again.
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
        panel.caption = Some(cause);
        panel.offers.push(retry.primary());
    } else if panel.waits_for_search || search.health() == Health::Slow {
        panel.caption = Some(words.get("thinking"));
    }
}
