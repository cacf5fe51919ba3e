//! The state that says what the table is doing, such as a match, a puzzle or a study.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::Intent;

pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.insert_state(Activity::MATCH)
        .insert_resource(Home(Activity::MATCH))
        .init_resource::<Detours>()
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

#[derive(Resource, Default)]
struct Detours {
    /// The activities that wait beneath the current one, such as a puzzle beneath its study.
    paused: Vec<Activity>,
    /// Each function removes a resource that its activity owns.
    owned: Vec<(Activity, fn(&mut World))>,
}

/// Adds `App::activity_owns`, which removes a resource once its activity has ended.
pub trait Owns {
    /// Removes the resource `R` whenever `activity` is neither current nor paused.
    fn activity_owns<R: Resource>(&mut self, activity: Activity) -> &mut Self;
}

impl Owns for App {
    fn activity_owns<R: Resource>(&mut self, activity: Activity) -> &mut Self {
        let remove: fn(&mut World) = |world| _ = world.remove_resource::<R>();
        let mut detours = self.world_mut().resource_mut::<Detours>();
        detours.owned.push((activity, remove));
        self
    }
}

impl Activity {
    /// The activity in which the table's own game is played.
    pub const MATCH: Self = Self("match");

    /// Ends the current activity and all that are paused, and begins this one.
    pub fn enter(self, world: &mut World) {
        world.resource_mut::<Detours>().paused.clear();
        self.switch(world);
    }

    /// Pauses the current activity, so that [`Activity::go_back`] returns to it.
    pub fn enter_on_top(self, world: &mut World) {
        let current = *world.resource::<State<Self>>().get();
        let home = world.resource::<Home>().0;
        let paused = &mut world.resource_mut::<Detours>().into_inner().paused;
        paused.push(current);
        paused.retain(|&other| other != self && other != home);
        self.switch(world);
    }

    /// Ends the current activity, and returns to the last that was paused, or else home.
    pub fn go_back(world: &mut World) {
        let home = world.resource::<Home>().0;
        let paused = world.resource_mut::<Detours>().paused.pop();
        paused.unwrap_or(home).switch(world);
    }

    pub fn go_home(world: &mut World) {
        world.resource::<Home>().0.enter(world);
    }

    /// Changes state at once, so that later input in this frame goes to the new activity.
    fn switch(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
        world.run_schedule(StateTransition);
        let Detours { paused, owned } = world.resource();
        let mut ended = owned.clone();
        ended.retain(|(owner, _)| *owner != self && !paused.contains(owner));
        ended.into_iter().for_each(|(_, remove)| remove(world));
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
