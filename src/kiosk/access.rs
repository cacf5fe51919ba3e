//! Guards the owner's pages: the hidden gesture that opens them, the minutes in which a first PIN
//! can be chosen, and closing pages that were left open.

use std::time::Duration;

use bevy::prelude::*;

use super::{InKiosk, Kiosk, owner, pin, record::Record, refresh_record, set_up, stage};
use crate::{
    game::Frame,
    host::{StartCause, alarm::Alarm},
    ui::{
        Viewport,
        input::{Action, Bind, Presence, Shortcut},
        sheets::Sheets,
    },
};

const OPEN_OWNERS_PAGE: Action = Action::Feature("owner");
const CORNER_TAPS: u8 = 5;
const LONGEST_PAUSE_BETWEEN_TAPS: Duration = Duration::from_millis(1500);
/// On a table with no PIN, whoever started it is trusted as its owner for this long.
const FIRST_PIN_TIME: Duration = Duration::from_secs(10 * 60);
/// The owner's pages close after this long without input. The shortest `idle_minutes` is longer,
/// so a guest who answers "Still there?" never finds them open.
const CLOSE_AFTER: Duration = Duration::from_secs(45);

pub fn plugin(app: &mut App) {
    let each_frame = (ask_after_reset.run_if(run_once), close_unused_pages);
    app.init_resource::<CornerTaps>()
        .bind(OPEN_OWNERS_PAGE, KeyCode::F2)
        .add_observer(count_corner_taps)
        .add_observer(open_on_shortcut)
        .add_systems(Update, each_frame.in_set(InKiosk).in_set(Frame::Play));
}

#[derive(Resource, Default)]
struct CornerTaps {
    count: u8,
    last: Duration,
}

fn count_corner_taps(
    presence: On<Presence>,
    _: If<Res<Kiosk>>,
    viewport: Res<Viewport>,
    mut taps: ResMut<CornerTaps>,
    mut commands: Commands,
) {
    let Presence::Tap(at, time) = *presence else {
        return;
    };
    let is_in_time = time.saturating_sub(taps.last) < LONGEST_PAUSE_BETWEEN_TAPS;
    // Either top corner counts, because in full screen an iPad covers the left one with a button.
    let from_side = at.x.min(viewport.size.x - at.x);
    let is_in_corner = from_side.max(at.y) < viewport.unit() * 1.2;
    taps.count = (taps.count * u8::from(is_in_time) + 1) * u8::from(is_in_corner);
    taps.last = time;
    if taps.count == CORNER_TAPS {
        taps.count = 0;
        commands.queue(|world: &mut World| ask_for_pin(world, pin::choose));
    }
}

fn open_on_shortcut(shortcut: On<Shortcut>, _: If<Res<Kiosk>>, mut commands: Commands) {
    if shortcut.0 == OPEN_OWNERS_PAGE {
        commands.queue(|world: &mut World| ask_for_pin(world, pin::choose));
    }
}

/// Returns the `Time<Real>` until which a first PIN may be chosen, or `None` if it has passed. An
/// automatic restart gives no such time, because only guests may be there.
pub fn first_pin_deadline(world: &World) -> Option<Duration> {
    let is_persons_start = *world.resource::<StartCause>() == StartCause::SwitchedOn
        || world.resource::<Kiosk>().resets_pin;
    let is_early = world.resource::<Time<Real>>().elapsed() < FIRST_PIN_TIME;
    (is_persons_start && is_early).then_some(FIRST_PIN_TIME)
}

/// Asks for the PIN. If there is none yet and one may be chosen, it calls `choose_first` instead.
pub fn ask_for_pin(world: &mut World, choose_first: fn(&mut World)) {
    world.resource_mut::<Sheets>().close();
    match refresh_record(world) {
        Err(trouble) => world.resource_mut::<Sheets>().tell("locked", move |words| {
            format!(
                "{} {}",
                words.trouble(&trouble),
                words.get("reset-to-unlock")
            )
        }),
        Ok(()) if world.resource::<Record>().lock.is_set() => pin::enter(world),
        Ok(()) if first_pin_deadline(world).is_some() => choose_first(world),
        Ok(()) => world
            .resource_mut::<Sheets>()
            .tell("locked", |words| words.get("restart-for-pin")),
    }
}

fn ask_after_reset(world: &mut World) {
    let record = world.resource::<Record>();
    if record.pin_reset.is_some() && !record.lock.is_set() && first_pin_deadline(world).is_some() {
        ask_for_pin(world, pin::choose);
    }
}

fn close_unused_pages(
    (time, last): (Res<Time<Real>>, Res<stage::LastPresence>),
    mut sheets: ResMut<Sheets>,
    mut alarm: ResMut<Alarm>,
) {
    let pages = [owner::PAGE, pin::PAGE, set_up::PAGE];
    if !pages.into_iter().any(|page| sheets.has(page)) {
        return;
    }
    match last.time.unwrap_or_default() + CLOSE_AFTER {
        due if due <= time.elapsed() => sheets.close(),
        due => alarm.ring_at(due),
    }
}
