//! Winner stays on: a queue of names for the loser's seat, and the longest run of wins.

mod page;
mod state;

use bevy::prelude::*;

use self::state::Queue;
use crate::{
    game::{
        Activity, ClearTable, Frame, Match, MatchRequest, RoundEnded, RoundRetired, is_same_name,
    },
    shared::QueueIsOn,
    storage::{Load, Resume, Stored, beside_game},
    table::Panel,
    ui::{Button, Describe, Notices, Step, Words, icons},
};

pub fn plugin(app: &mut App) {
    let load =
        |world: &mut World| Stored::<Queue>::load(world, beside_game(world.resource(), "queue"));
    let mirror = mirror_queue_switch.run_if(resource_changed::<Queue>);
    let show = show_queue.run_if(in_state(Activity::MATCH));
    app.add_plugins(page::plugin)
        .add_observer(note_ending)
        .add_observer(note_retirement)
        .add_observer(|_: On<ClearTable>, mut queue: ResMut<Queue>| *queue = default())
        .add_systems(Startup, (load.in_set(Load), state::resume.in_set(Resume)))
        .add_systems(Update, mirror.after(Frame::Input).before(Frame::Switch))
        .add_systems(Describe, show.in_set(Step::Panel));
}

fn mirror_queue_switch(queue: Res<Queue>, mut commands: Commands) {
    match queue.is_on {
        true => commands.insert_resource(QueueIsOn),
        false => commands.remove_resource::<QueueIsOn>(),
    }
}

fn note_ending(ended: On<RoundEnded>, own: Res<Match>, mut queue: ResMut<Queue>) {
    if ended.0.id == own.round().id && queue.is_in_use(&ended.0) {
        let is_kept = |&id: &_| own.rounds().iter().any(|round| round.id == id);
        queue.rounds.retain(is_kept);
        queue.rounds.push(ended.0.id);
    }
}

fn note_retirement(retired: On<RoundRetired>, words: Res<Words>, mut queue: ResMut<Queue>) {
    queue.retire(&retired.0, &words);
}

fn show_queue((queue, own): (Res<Queue>, Res<Match>), words: Res<Words>, mut panel: ResMut<Panel>) {
    if !queue.is_in_use(own.round()) {
        return;
    }
    panel.summary = Some(page::summary(&queue, &own, &words));
    // After a draw the same two play again.
    if let Some((winner, &next)) = own.round().winning_seat().zip(queue.waiting(&own).first()) {
        let name = words.with("next-player", [("name", next.into())]);
        let button = Button::named("next-player", name, move |world| {
            seat_next(world, 1 - winner)
        });
        panel.next.push((0, button.picture(icons::ARROW_RIGHT)));
    }
}

/// Gives the loser's `seat` and the first move to the next in the queue. The loser joins its end.
fn seat_next(world: &mut World, seat: usize) {
    let own = world.resource::<Match>();
    let waiting = world.resource::<Queue>().waiting(own).into_iter();
    let (seated, mut waiting) = (
        own.names().typed(),
        Vec::from_iter(waiting.map(String::from)),
    );
    let is_seated = |name: &&String| seated.iter().any(|other| is_same_name(other, name));
    if let Some(name) = waiting.iter().find(is_seated).cloned() {
        let mut notices = world.resource_mut::<Notices>();
        return notices.show(move |words| words.with("seated-twice", [("name", (&name).into())]));
    }
    let (name, loser) = (waiting.remove(0), seated[seat].trim().to_owned());
    waiting.extend((!loser.is_empty()).then_some(loser));
    world.trigger(MatchRequest::SeatNewcomer { seat, name });
    let own = world.resource::<Match>().clone();
    world.resource_mut::<Queue>().line_up(waiting, &own);
}
