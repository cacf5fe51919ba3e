//! The kiosk's idle cycle: from play, through a countdown, to attract mode or the night screen. A
//! touch returns to play.

use std::time::Duration;

use bevy::{input_focus::InputFocusVisible, prelude::*};

use super::{
    InKiosk,
    invitation::{self, INVITATION},
    night, poster,
    shop::{self, Shop},
    usual_settings,
};
use crate::{
    game::{Activity, ClearTable, Frame, Match},
    host::{Platform, alarm::Alarm, calendar},
    settings::Settings,
    shared::{Countdown, QueueIsOn},
    ui::{
        input::Presence,
        sheets::{Curtain, Sheets},
    },
};

/// A vacant table polls the wall clock this often, because that clock may be changed at any time.
const CLOCK_POLL_INTERVAL: Duration = Duration::from_secs(60);
/// While the winner-stays-on queue is on, the table may be idle for at least this many minutes.
const QUEUE_IDLE_MINUTES: u8 = 30;
/// The owner's preview shows the window for this long, even outside opening hours.
const PREVIEW_LENGTH: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<LastPresence>()
        .init_resource::<PreviewEnd>()
        .init_resource::<poster::LastCode>()
        .add_observer(follow_presence)
        .add_systems(
            Update,
            in_state(Activity::MATCH)
                .pipe(advance_stage)
                .in_set(InKiosk)
                .in_set(Frame::Switch),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Playing,
    /// A countdown is showing, and the table will be cleared at this `Time<Real>`.
    Warning(Duration),
    Inviting,
    Closed,
}

#[derive(Resource, Default)]
pub struct LastPresence {
    /// When the last input came, in `Time<Real>`, which setting the date does not move. This is
    /// `None` if there has been no input since startup.
    pub time: Option<Duration>,
    /// Whether the last input was a bare contact. Such a contact cancels the countdown only once,
    /// because it may be a mug left on the screen.
    was_only_contact: bool,
}

/// The `Time<Real>` at which the owner's last preview of the window ends.
#[derive(Resource, Default)]
struct PreviewEnd(Duration);

/// Clears the table, and shows the window as passers-by will see it.
pub fn preview(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.insert_resource(PreviewEnd(now + PREVIEW_LENGTH));
    enter(world, Stage::Inviting);
}

fn follow_presence(
    presence: On<Presence>,
    (stage, time): (Res<Stage>, Res<Time<Real>>),
    mut last: ResMut<LastPresence>,
    mut commands: Commands,
) {
    let is_contact = *presence == Presence::Contact;
    if is_contact && (last.was_only_contact || !matches!(*stage, Stage::Warning(_))) {
        return;
    }
    (last.time, last.was_only_contact) = (Some(time.elapsed()), is_contact);
    match (*stage, *presence) {
        (Stage::Playing, _) | (Stage::Inviting | Stage::Closed, Presence::Motion) => {}
        _ => commands.queue(|world: &mut World| enter(world, Stage::Playing)),
    }
}

fn advance_stage(In(is_in_match): In<bool>, world: &mut World) {
    let (now, shop) = (
        world.resource::<Time<Real>>().elapsed(),
        world.resource::<Shop>(),
    );
    let is_open = shop
        .week()
        .is_open(calendar::now(world.resource::<Platform>()));
    let vacant = if is_open || now < world.resource::<PreviewEnd>().0 {
        Stage::Inviting
    } else {
        Stage::Closed
    };
    let idle = Duration::from_secs(60) * idle_minutes(world).into();
    let idle_at = match world.resource::<LastPresence>().time {
        Some(last) => last + idle,
        // A table that restarts outside opening hours goes dark soon, so as not to light the
        // street.
        None if !is_open => Countdown::LENGTH,
        None => idle,
    };
    let stage = match *world.resource() {
        Stage::Playing if now < idle_at => Stage::Playing,
        Stage::Playing
            if !is_in_match || has_guests_things(world) || world.resource::<Sheets>().is_open() =>
        {
            Stage::Warning(now + Countdown::LENGTH)
        }
        Stage::Warning(until) if now < until => Stage::Warning(until),
        _ => vacant,
    };
    enter(world, stage);
    world.resource_mut::<Alarm>().ring_at(match stage {
        Stage::Playing => idle_at,
        Stage::Warning(until) => until,
        Stage::Inviting | Stage::Closed => now + CLOCK_POLL_INTERVAL,
    });
}

/// Returns how long the table may go unused before it warns that it will clear itself.
pub fn idle_minutes(world: &World) -> u8 {
    let least = QUEUE_IDLE_MINUTES * u8::from(world.contains_resource::<QueueIsOn>());
    world.resource::<Shop>().get(shop::IDLE_MINUTES).max(least)
}

/// Whether guests have left a game, a name, a queue or a setting on the table.
pub fn has_guests_things(world: &World) -> bool {
    !world.resource::<Match>().is_untouched()
        || world.contains_resource::<QueueIsOn>()
        || *world.resource::<Settings>() != usual_settings(world)
}

fn enter(world: &mut World, stage: Stage) {
    let before = *world.resource::<Stage>();
    if stage == before {
        return;
    }
    let is_vacant = |stage| matches!(stage, Stage::Inviting | Stage::Closed);
    let touched_puzzle = invitation::puzzle_on_show(world).filter(|_| stage == Stage::Playing);
    if is_vacant(before) {
        Activity::go_home(world);
    } else if is_vacant(stage) {
        world.trigger(ClearTable);
        world.flush();
        world.resource_mut::<InputFocusVisible>().0 = false;
    }
    world.insert_resource(stage);
    Countdown::stop(world);
    match stage {
        Stage::Playing => touched_puzzle
            .into_iter()
            .for_each(|index| invitation::open_puzzle(world, index)),
        Stage::Warning(until) => Countdown::start(world, until),
        Stage::Inviting => {
            INVITATION.enter(world);
            world.insert_resource(Curtain(Some(poster::curtain)));
        }
        Stage::Closed => world.insert_resource(Curtain(Some(night::curtain))),
    }
    world.flush();
}
