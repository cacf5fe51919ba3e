//! Winner stays on: a queue of names for the loser's seat, and the longest run of wins.

mod page;

use bevy::prelude::*;
use c4_engine::{Player, Status};
use serde::{Deserialize, Serialize};

use crate::{
    game::{Activity, ClearTable, Frame, GameEvent, Intent, Match, MatchRequest, QueueIsOn},
    storage::{Load, Merge, PlainToml, Stored, beside_game},
    table::Panel,
    ui::{Button, Describe, Step, Words, icons},
};

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Activity::MATCH);
    let load =
        |world: &mut World| Stored::<Queue>::load(world, beside_game(world.resource(), "queue"));
    app.add_plugins(page::plugin)
        .add_observer(count_runs.run_if(in_match()))
        .add_observer(|_: On<ClearTable>, mut queue: ResMut<Queue>| *queue = default())
        .add_systems(Startup, load.in_set(Load))
        .add_systems(
            Update,
            mirror_queue_switch
                .run_if(resource_changed::<Queue>)
                .after(Frame::Input)
                .before(Frame::Switch),
        )
        .add_systems(Describe, show_queue.run_if(in_match()).in_set(Step::Panel));
}

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Queue {
    version: u32,
    is_on: bool,
    /// The names in the queue. The next to play comes first.
    waiting: Vec<String>,
    runs: Runs,
    /// The runs as they were before the current game ended, so that an undo can restore them. This
    /// is `None` until the game ends.
    runs_before: Option<Runs>,
}

/// The current and the longest winning streak, each as a name and a number of wins.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Runs {
    present: (String, u32),
    longest: (String, u32),
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            is_on: false,
            waiting: Vec::new(),
            runs: default(),
            runs_before: None,
        }
    }
}

impl PlainToml for Queue {
    const VERSION: u32 = 1;

    fn merge(merge: &mut Merge<Self>) {
        merge.value(|queue| &mut queue.is_on);
        merge.list(|queue| &mut queue.waiting);
        merge.value(|queue| &mut queue.runs);
        merge.value(|queue| &mut queue.runs_before);
    }
}

impl Queue {
    /// Whether the queue applies: it is switched on, and the computer has no seat.
    fn is_in_use(&self, own: &Match) -> bool {
        self.is_on && own.seats().pairing().is_none()
    }

    fn longest_run(&self, words: &Words) -> Option<String> {
        let (name, count) = &self.runs.longest;
        (*count > 0).then(|| {
            words.with(
                "longest-run",
                [("name", name.into()), ("count", count.into())],
            )
        })
    }
}

impl Runs {
    fn with_win(mut self, winner: String) -> Self {
        let before = self.present.1 * u32::from(self.present.0 == winner);
        self.present = (winner, before.saturating_add(1));
        if self.present.1 > self.longest.1 {
            self.longest = self.present.clone();
        }
        self
    }
}

fn mirror_queue_switch(queue: Res<Queue>, mut commands: Commands) {
    match queue.is_on {
        true => commands.insert_resource(QueueIsOn),
        false => commands.remove_resource::<QueueIsOn>(),
    }
}

fn count_runs(event: On<GameEvent>, own: Res<Match>, words: Res<Words>, mut queue: ResMut<Queue>) {
    match *event {
        _ if !queue.is_in_use(&own) => {}
        GameEvent::Started | GameEvent::Opened | GameEvent::Restored => queue.runs_before = None,
        GameEvent::Ended(_) => queue.runs_before = Some(queue.runs.clone()),
        _ => {}
    }
    if let Some(before) = queue.runs_before.clone() {
        queue.runs = match own.status() {
            Status::Won(winner) => before.with_win(words.name(&own.names, own.seat(winner))),
            _ => before,
        };
    }
}

fn show_queue((queue, own): (Res<Queue>, Res<Match>), words: Res<Words>, mut panel: ResMut<Panel>) {
    if !queue.is_in_use(&own) {
        return;
    }
    panel.summary = Some(page::summary(&queue, &words));
    // After a draw the same two play again.
    if let (Status::Won(winner), Some(next)) = (own.status(), queue.waiting.first())
        && queue.runs_before.is_some()
    {
        let name = words.with("next-player", [("name", next.into())]);
        let button = Button::named("next-player", name, move |world| seat_next(world, winner));
        panel.next.push((0, button.picture(icons::ARROW_RIGHT)));
    }
}

/// Gives the loser's seat and the first move to the next in the queue. The loser joins its end.
fn seat_next(world: &mut World, winner: Player) {
    let own = world.resource::<Match>();
    let (seat, mut seats) = (own.seat(winner.opponent()), own.seats());
    let loser = own.names.typed()[seat].trim().to_owned();
    let waiting = &mut world.resource_mut::<Queue>().into_inner().waiting;
    let next = waiting.remove(0);
    waiting.extend((!loser.is_empty()).then_some(loser));
    world.resource_mut::<Match>().names.set(seat, &next);
    seats.has_help[seat] = false;
    world.trigger(MatchRequest::Start { seats, first: seat });
    world.trigger(Intent::ResetScore);
}
