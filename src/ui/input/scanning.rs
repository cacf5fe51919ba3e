//! Switch scanning, for a player with one switch: the focus steps through the controls on a timer,
//! and the switch presses the focused control.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};
use c4_engine::Column;

use super::{Presence, focus, navigation};
use crate::{
    game::{Board, Frame, GameEvent, Intent},
    host::alarm::Alarm,
    settings::{Settings, rows},
    ui::{Announce, Words, sheets::Curtain},
};

/// Holding the Activate key for this long turns scanning on, so that the player needs no helper.
const LONG_HOLD: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Scan>()
        .add_observer(wait_after_input)
        .add_observer(restart_after_move)
        .add_systems(Update, advance_scan.in_set(Frame::Play));
}

/// The state of switch scanning. Times are on the real clock.
#[derive(Resource, Default)]
pub struct Scan {
    /// When the focus last moved or was pressed, and which entity had the focus then.
    rested: (Duration, Option<Entity>),
    /// When the switch went down, and how many moves had been made before it did.
    held: Option<(Duration, usize)>,
    /// Whether the focus has yet to come back to the first column since the last move.
    pub is_on_first_lap: bool,
}

fn restart_after_move(event: On<GameEvent>, settings: Res<Settings>, mut commands: Commands) {
    if matches!(*event, GameEvent::Moved(_)) && settings.get(rows::SCANNING) {
        // The opponent's disc must not move the focus from a button that is about to be pressed.
        commands.queue(|world: &mut World| {
            if focus::focused(world).is_none_or(|control| control.makes.is_some()) {
                start_at_columns(world);
            }
        });
    }
}

/// Begins a lap at the first open column, because the next press is most likely a move.
fn start_at_columns(world: &mut World) {
    let (first, now) = (
        first_column(world),
        world.resource::<Time<Real>>().elapsed(),
    );
    if first.is_some() {
        focus::step(world, |_, _| first);
        let mut scan = world.resource_mut::<Scan>();
        (scan.rested, scan.is_on_first_lap) = ((now, first), true);
    }
}

fn first_column(world: &World) -> Option<Entity> {
    navigation::button_nearest(Column::ALL[0].into(), world.resource())
}

fn wait_after_input(presence: On<Presence>, time: Res<Time<Real>>, mut scan: ResMut<Scan>) {
    if *presence != Presence::Motion {
        scan.rested.0 = time.elapsed();
    }
}

pub fn note_switch(world: &mut World, is_repeat: bool) {
    let now = world.resource::<Time<Real>>().elapsed();
    let scene = world.resource::<Board>().shown();
    let moves = scene.game.moves().len().max(scene.discs().len());
    let mut scan = world.resource_mut::<Scan>();
    if !is_repeat {
        scan.held = Some((now, moves));
    } else if let Some((_, before)) = scan.held.take_if(|(since, _)| now >= *since + LONG_HOLD) {
        scan.rested.0 = now;
        // The hold began as an ordinary press, so undo any move that the press made.
        if moves > before && !world.resource::<Settings>().get(rows::SCANNING) {
            world.trigger(Intent::Undo);
        }
        world.resource_mut::<Settings>().set(rows::SCANNING, true);
        world.trigger(Announce(world.resource::<Words>().get("scanning")));
    }
}

fn advance_scan(world: &mut World) {
    let settings = world.resource::<Settings>();
    if !settings.get(rows::SCANNING) || world.resource::<Curtain>().0.is_some() {
        world.resource_mut::<Scan>().is_on_first_lap = false;
        return;
    }
    let rest = Duration::from_secs(settings.get(rows::SCAN_SECONDS).into());
    let now = world.resource::<Time<Real>>().elapsed();
    let (mut since, rested_on) = world.resource::<Scan>().rested;
    let is_due = now >= since + rest;
    // If something else has moved the focus, the newly focused control gets its full time too.
    if world.resource::<InputFocus>().get() != rested_on {
        since = now;
        focus::step(world, |_, _| None);
    } else if is_due {
        since = now;
        focus::step(world, navigation::next_button);
        if world.resource::<InputFocus>().get() == first_column(world) {
            world.resource_mut::<Scan>().is_on_first_lap = false;
        }
    }
    let focused = world.resource::<InputFocus>().get();
    world.resource_mut::<Scan>().rested = (since, focused);
    world.resource_mut::<Alarm>().ring_at(since + rest);
}
