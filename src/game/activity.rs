//! What the table is doing. It does one thing at a time.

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

/// Each activity names its own state, so that nothing here lists them. While it is on, it alone
/// takes the [`Intent`]s, writes the [`Board`](super::Board) and fills the panel.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Activity(pub &'static str);

/// The activity that a puzzle, a lesson or a study returns to when it ends.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Home(pub Activity);

/// Exists while people take turns at the table, who may leave it alone between two games.
#[derive(Resource)]
pub struct Gathering;

impl Activity {
    /// The table's own game.
    pub const MATCH: Self = Self("match");

    /// Changes state at once, so that the next input of this frame meets the new activity.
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

/// A run condition: no game with someone elsewhere is under way.
pub fn at_own_table(home: Res<Home>) -> bool {
    home.0 == Activity::MATCH
}

/// A run condition: a puzzle, a lesson or a study is on.
pub fn is_away(activity: Res<State<Activity>>, home: Res<Home>) -> bool {
    *activity.get() != home.0
}

/// An opened game is for the table, whatever was being shown.
fn open_at_home(intent: On<Intent>, mut commands: Commands) {
    if matches!(*intent, Intent::Open(_)) {
        commands.queue(Activity::go_home);
        commands.trigger(intent.clone());
    }
}
