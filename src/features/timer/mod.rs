//! The tea timer: a time limit for each move or for a whole game. Whoever runs out loses the game.

mod clock;
mod display;

use std::{mem, time::Duration};

use bevy::prelude::*;

use self::clock::Clock;
use crate::{
    game::{Activity, ClearTable, Frame, GameEvent, Match, MatchRequest},
    host::alarm::Alarm,
    storage::{Load, Stored, beside_game},
    ui::{
        Announce, Words,
        sheets::{Curtain, Sheets},
    },
};

/// One frame counts for at most this long. A running clock wakes the game each second, so a longer
/// gap means a hidden tab or a sleeping device.
const LONGEST_TICK: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Activity::MATCH);
    let load =
        |world: &mut World| Stored::<Clock>::load(world, beside_game(world.resource(), "timer"));
    app.add_plugins(display::plugin)
        .add_observer(follow_game.run_if(in_match()))
        .add_observer(|_: On<ClearTable>, mut clock: ResMut<Clock>| *clock = default())
        .add_systems(Startup, load.in_set(Load))
        .add_systems(
            Update,
            (
                tick.run_if(resource_exists::<Running>).before(Frame::Input),
                start_clock.run_if(in_match()).in_set(Frame::Draw),
            ),
        );
}

/// Exists if the clock was running at the end of the last frame, so the time since then counts.
#[derive(Resource)]
struct Running;

fn follow_game(event: On<GameEvent>, mut clock: ResMut<Clock>, mut earlier: Local<Vec<u32>>) {
    match *event {
        _ if clock.limit.is_none() => earlier.clear(),
        GameEvent::Dropped(_) => clock.spent.push(0),
        GameEvent::TakenBack(_) => {
            clock.spent.pop();
            clock
                .spent
                .last_mut()
                .into_iter()
                .for_each(|time| *time = 0);
        }
        GameEvent::Started | GameEvent::Opened => *earlier = mem::take(&mut clock.spent),
        GameEvent::Restored => clock.spent = mem::take(&mut earlier),
        _ => {}
    }
}

/// Starts the mover's clock and sets the next wake-up. The computer is not timed, and the clock
/// pauses while a sheet or a curtain covers the board.
fn start_clock(
    (clock, own, time): (Res<Clock>, Res<Match>, Res<Time<Real>>),
    (sheets, curtain): (Res<Sheets>, Res<Curtain>),
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let is_paused = sheets.is_open() || curtain.0.is_some() || own.waits_for_computer();
    let is_under_way = !clock.spent.is_empty() && !own.status().is_over();
    if let Some(limit) = clock.limit.filter(|_| is_under_way && !is_paused) {
        let next_second = match clock.left(limit, true) % 1000 {
            0 => 1000,
            rest => rest,
        };
        alarm.ring_at(time.elapsed() + Duration::from_millis(next_second.into()));
        commands.insert_resource(Running);
    }
}

fn tick(
    (own, time, words): (Res<Match>, Res<Time<Real>>, Res<Words>),
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    commands.remove_resource::<Running>();
    let Some(limit) = clock.limit else {
        return;
    };
    let before = clock.left(limit, true);
    // Subtract whole-millisecond timestamps, because rounding each frame's delta would lose time.
    let since = time
        .elapsed()
        .saturating_sub(time.delta().min(LONGEST_TICK));
    let passed = (time.elapsed().as_millis() - since.as_millis()) as u32;
    if let Some(thought) = clock.spent.last_mut() {
        *thought = thought.saturating_add(passed);
    }
    let left = clock.left(limit, true);
    if left == 0 {
        commands.trigger(MatchRequest::OutOfTime);
    } else if (left..before).contains(&(limit.low() * 1000)) {
        let disc = words.colour(own.game().position().to_move());
        let args = [("disc", disc.into()), ("seconds", limit.low().into())];
        commands.trigger(Announce(words.with("time-is-low", args)));
    }
}
