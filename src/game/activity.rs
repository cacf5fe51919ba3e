//! The state that says what the table is doing, such as a match, a puzzle or a study.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::Intent;

pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.insert_state(Activity::MATCH)
        .insert_resource(Home(Activity::MATCH))
        .add_observer(open_at_home.run_if(is_away));
}

/// The current activity. Each feature defines its own constant, so that nothing here lists them.
/// Only the current activity takes [`Intent`]s, writes the [`Board`](super::Board) and fills the
/// panel.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Activity(pub &'static str);

/// The activity that a puzzle, a lesson or a study returns to when it ends.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Home(pub Activity);

/// Exists while the winner-stays-on queue is on. A kiosk then waits longer before it clears itself,
/// because the players may leave the table alone between two games.
#[derive(Resource)]
pub struct QueueIsOn;

impl Activity {
    /// The activity in which the table's own game is played.
    pub const MATCH: Self = Self("match");

    /// Changes state at once, so that later input in this frame goes to the new activity.
    pub fn enter(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
        world.run_schedule(StateTransition);
    }

    pub fn go_home(world: &mut World) {
        world.resource::<Home>().0.enter(world);
    }

    /// A system for `OnExit`, which drops a resource that the activity owned.
    pub fn drop_resource<R: Resource>(world: &mut World) {
        world.remove_resource::<R>();
    }
}

/// A run condition that is true unless the player is in a room.
pub fn at_own_table(home: Res<Home>) -> bool {
    home.0 == Activity::MATCH
}

/// A run condition that is true away from the home activity, as in a puzzle, a lesson or a study.
pub fn is_away(activity: Res<State<Activity>>, home: Res<Home>) -> bool {
    *activity.get() != home.0
}

/// Returns to the home activity when a game is opened, and triggers the intent again there.
fn open_at_home(intent: On<Intent>, mut commands: Commands) {
    if matches!(*intent, Intent::Open(_)) {
        commands.queue(Activity::go_home);
        commands.trigger(intent.clone());
    }
}
