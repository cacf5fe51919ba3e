//! The duel that is on the board, stored so that a reload comes back to it.

use bevy::prelude::*;
use c4_engine::{Game, Rules};
use c4_plans::{Plan, road::STEPS};
use serde::{Deserialize, Serialize};

use super::{Duel, ROAD, Task};
use crate::{
    game::{Activity, Frame},
    storage::{PlainToml, Resume, ResumeOnTop, Stored, Version, beside_game},
};

pub fn plugin(app: &mut App) {
    // A step of the road may lie beneath a study, and a plan on top of one.
    let resume_step = (load, |world: &mut World| resume(world, false)).chain();
    let resume_plan = |world: &mut World| resume(world, true);
    app.add_systems(Startup, resume_step.in_set(Resume))
        .add_systems(Startup, resume_plan.in_set(ResumeOnTop))
        .add_systems(
            Update,
            update_bookmark.after(Frame::Play).before(Frame::Save),
        );
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bookmark {
    version: Version<1>,
    duel: Option<SavedDuel>,
}

/// A plan is stored as its one word.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDuel {
    task: Task,
    #[serde(with = "c4_protocol::wire::moves")]
    moves: Game,
    /// The duel began after this many of the moves.
    start: usize,
    first_plan: Option<String>,
    plan: Option<String>,
    is_guided: bool,
    is_unaided: bool,
    seed: u32,
}

impl PlainToml for Bookmark {}

fn load(world: &mut World) {
    Stored::<Bookmark>::load(world, beside_game(world.resource(), "road"));
}

fn resume(world: &mut World, is_about_plan: bool) {
    let saved = world.resource::<Bookmark>().duel.clone();
    let saved = saved.filter(|saved| saved.first_plan.is_some() == is_about_plan);
    if let Some(duel) = saved.and_then(restore) {
        world.insert_resource(duel);
        ROAD.enter_on_top(world);
    }
}

/// Rebuilds a duel. Its plans are proved again, because no plan is ever shown on trust.
fn restore(saved: SavedDuel) -> Option<Duel> {
    let proved = |word: Option<String>, game: &Game| {
        let plan: Plan = word?.parse().ok()?;
        plan.holds(game.position()).then_some(plan)
    };
    let start = saved.moves.first_moves(saved.start);
    let (first_plan, plan) = (
        proved(saved.first_plan, &start),
        proved(saved.plan, &saved.moves),
    );
    let is_sound = match saved.task {
        Task::Step(step) => (1..=STEPS).contains(&step),
        Task::Opening | Task::GoOver => true,
        Task::LookAtPlan | Task::FollowPlan => first_plan.is_some(),
        Task::BeatPlan => first_plan.is_some() && plan.is_some(),
    };
    let mut duel = Duel::new(saved.task, start, first_plan, saved.is_guided);
    (duel.game, duel.is_unaided, duel.seed) = (saved.moves, saved.is_unaided, saved.seed);
    duel.adopt(plan);
    (is_sound && duel.game.rules() == Rules::CLASSIC && !duel.is_finished()).then_some(duel)
}

fn update_bookmark(
    duel: Option<Res<Duel>>,
    activity: Res<State<Activity>>,
    mut bookmark: ResMut<Bookmark>,
) {
    let is_kept = |duel: &Duel| **activity == ROAD || duel.first_plan.is_none();
    let open = duel.filter(|duel| is_kept(duel) && !duel.is_finished());
    let duel = open.map(|duel| SavedDuel {
        task: duel.task,
        moves: duel.game.clone(),
        start: duel.start.history().len(),
        first_plan: duel.first_plan.as_ref().map(Plan::to_string),
        plan: duel.plan.as_ref().map(|(plan, _)| plan.to_string()),
        is_guided: duel.is_guided,
        is_unaided: duel.is_unaided,
        seed: duel.seed,
    });
    bookmark.set_if_neq(Bookmark { duel, ..default() });
}
