//! For a player with one switch: the focus goes round the controls, and the switch presses one.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};

use super::{Presence, focus, navigation};
use crate::{
    game::{Board, Frame, Intent},
    host::alarm::Alarm,
    settings::Settings,
    ui::{Announce, Words, sheets::Curtain},
};

/// A key that is held down this long starts the scanning, so that no helper has to.
const LONG_HOLD: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Scan>()
        .add_observer(wait_after_input)
        .add_systems(Update, move_on.in_set(Frame::Play));
}

/// Its times are on the real clock.
#[derive(Resource, Default)]
struct Scan {
    /// When the focus last moved or was pressed, and where it was then.
    rested: (Duration, Option<Entity>),
    /// When the switch went down, and how many discs were on the board before it did.
    held: Option<(Duration, usize)>,
}

fn wait_after_input(presence: On<Presence>, time: Res<Time<Real>>, mut scan: ResMut<Scan>) {
    if *presence != Presence::Motion {
        scan.rested.0 = time.elapsed();
    }
}

pub fn note_switch(world: &mut World, is_repeat: bool) {
    let now = world.resource::<Time<Real>>().elapsed();
    let discs = world.resource::<Board>().shown().discs().len();
    let mut scan = world.resource_mut::<Scan>();
    if !is_repeat {
        scan.held = Some((now, discs));
    } else if let Some((_, before)) = scan.held.take_if(|(since, _)| now >= *since + LONG_HOLD) {
        scan.rested.0 = now;
        // The hold began as a press, and a disc that this dropped was not meant.
        if discs > before && !world.resource::<Settings>().scanning {
            world.trigger(Intent::Undo);
        }
        world.resource_mut::<Settings>().scanning = true;
        world.trigger(Announce(world.resource::<Words>().get("scanning")));
    }
}

fn move_on(world: &mut World) {
    let settings = world.resource::<Settings>();
    if !settings.scanning || world.resource::<Curtain>().0.is_some() {
        return;
    }
    let rest = Duration::from_secs(settings.scan_seconds.into());
    let now = world.resource::<Time<Real>>().elapsed();
    let (mut since, rested_on) = world.resource::<Scan>().rested;
    let is_due = now >= since + rest;
    // A control that the focus was sent to for another reason gets its full time too.
    if world.resource::<InputFocus>().get() != rested_on {
        since = now;
        focus::step(world, |_, _| None);
    } else if is_due {
        since = now;
        focus::step(world, navigation::next_button);
    }
    let focused = world.resource::<InputFocus>().get();
    world.resource_mut::<Scan>().rested = (since, focused);
    world.resource_mut::<Alarm>().ring_at(since + rest);
}
