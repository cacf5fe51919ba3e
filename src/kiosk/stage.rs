//! From play, through a warning, to the invitation or the dark; and back at a touch.

use std::time::Duration;

use bevy::{input_focus::InputFocusVisible, prelude::*};

use super::{
    InKiosk,
    invitation::{self, INVITATION},
    night, poster,
    shop::Shop,
    usual_settings,
};
use crate::{
    game::{Activity, ClearTable, Frame, Gathering, Match},
    host::{Platform, alarm::Alarm, calendar},
    settings::Settings,
    ui::{
        input::Presence,
        sheets::{Countdown, Curtain, Sheets},
    },
};

/// The wall clock may be set at any time, so it is looked at and not waited for.
const LOOK_AT_CLOCK: Duration = Duration::from_secs(60);
/// How long a queue of players may leave the table alone.
const GATHERING_MINUTES: u8 = 30;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<LastPresence>()
        .add_observer(follow_presence)
        .add_systems(
            Update,
            in_state(Activity::MATCH)
                .pipe(keep_time)
                .in_set(InKiosk)
                .in_set(Frame::Switch),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Playing,
    /// The table is cleared at this time on the real clock.
    Warning(Duration),
    Inviting,
    Closed,
}

#[derive(Resource, Default)]
pub struct LastPresence {
    /// On the real clock, which setting the date does not move. `None` since the start.
    pub time: Option<Duration>,
    /// It may have been a cup, which must not keep the game a second time.
    was_only_contact: bool,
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

fn keep_time(In(is_in_match): In<bool>, world: &mut World) {
    let (now, shop) = (
        world.resource::<Time<Real>>().elapsed(),
        world.resource::<Shop>(),
    );
    let is_open = shop
        .week()
        .is_open(calendar::now(world.resource::<Platform>()));
    let vacant = if is_open {
        Stage::Inviting
    } else {
        Stage::Closed
    };
    let idle = Duration::from_secs(60) * idle_minutes(world).into();
    let idle_at = match world.resource::<LastPresence>().time {
        Some(last) => last + idle,
        // Restarted in the night, it does not light the street for long.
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
        Stage::Inviting | Stage::Closed => now + LOOK_AT_CLOCK,
    });
}

/// How long the table may go unused before it warns that it will clear itself.
pub fn idle_minutes(world: &World) -> u8 {
    let least = GATHERING_MINUTES * u8::from(world.contains_resource::<Gathering>());
    world.resource::<Shop>().idle_minutes.max(least)
}

/// Whether guests have left a game, a name, a queue or a setting on the table.
pub fn has_guests_things(world: &World) -> bool {
    !world.resource::<Match>().is_untouched()
        || world.contains_resource::<Gathering>()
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
