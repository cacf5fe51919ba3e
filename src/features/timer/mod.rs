//! The tea timer: a time limit for each move or for a whole game. Whoever runs out loses the game.

mod clock;
mod display;

use std::time::Duration;

use bevy::prelude::*;

use self::clock::Clock;
use crate::{
    game::{Activity, ClearTable, Frame, GameEvent, Match, MatchRequest},
    host::{Platform, alarm::Alarm},
    storage::{Load, Resume, Stored, beside_game},
    ui::{
        Announce, Words,
        input::Scan,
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
        .add_observer(start_at_first_move.run_if(in_match()))
        .add_observer(|_: On<ClearTable>, mut clock: ResMut<Clock>| *clock = default())
        .add_systems(Startup, (load.in_set(Load), clock::migrate.in_set(Resume)))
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

fn start_at_first_move(
    event: On<GameEvent>,
    (clock, own): (Res<Clock>, Res<Match>),
    mut commands: Commands,
) {
    let is_waiting = clock.limit.is_some() && own.round().times.is_empty();
    if is_waiting && matches!(*event, GameEvent::Moved(_)) {
        commands.trigger(MatchRequest::StartClock(Vec::new()));
    }
}

/// Starts the mover's clock and sets the next wake-up. The computer is not timed, and the clock
/// pauses while a sheet or a curtain covers the board, or the tab is hidden. With one switch, the
/// clock also waits until the focus has gone round once.
fn start_clock(
    (clock, own, time): (Res<Clock>, Res<Match>, Res<Time<Real>>),
    (sheets, curtain, platform): (Res<Sheets>, Res<Curtain>, Res<Platform>),
    scan: Res<Scan>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let is_covered = sheets.is_open() || curtain.0.is_some() || platform.is_hidden();
    let is_paused = is_covered || own.waits_for_computer() || scan.is_on_first_lap;
    if let Some(limit) = clock.limit.filter(|_| own.round().is_timed() && !is_paused) {
        let next_second = match limit.left(own.round(), true) % 1000 {
            0 => 1000,
            rest => rest,
        };
        alarm.ring_at(time.elapsed() + Duration::from_millis(next_second.into()));
        commands.insert_resource(Running);
    }
}

fn tick(
    (own, time, words): (Res<Match>, Res<Time<Real>>, Res<Words>),
    clock: Res<Clock>,
    mut commands: Commands,
) {
    commands.remove_resource::<Running>();
    let Some(limit) = clock.limit else {
        return;
    };
    let before = limit.left(own.round(), true);
    // Subtract whole-millisecond timestamps, because rounding each frame's delta would lose time.
    let since = time
        .elapsed()
        .saturating_sub(time.delta().min(LONGEST_TICK));
    let passed = (time.elapsed().as_millis() - since.as_millis()) as u32;
    commands.trigger(MatchRequest::SpendTime(passed));
    let left = before.saturating_sub(passed);
    if left == 0 {
        commands.trigger(MatchRequest::OutOfTime);
    } else if (left..before).contains(&(limit.low() * 1000)) {
        let disc = words.colour(own.game().position().to_move());
        let args = [("disc", disc.into()), ("seconds", limit.low().into())];
        commands.trigger(Announce(words.with("time-is-low", args)));
    }
}
