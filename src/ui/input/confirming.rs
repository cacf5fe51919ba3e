//! The confirm-move setting: the first touch on a column selects it, and a second touch makes the
//! move. The selection does not time out.

use std::time::Duration;

use bevy::prelude::*;
use c4_engine::Move;

use super::{Moment, focus};
use crate::{
    game::{Board, ClearTable, Drops, Intent, Scene},
    settings::{Settings, rows},
    ui::{Announce, Words},
};

/// A second touch within this time does not confirm the move, because it may be a hand tremor.
const TREMBLE: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.init_resource::<Unconfirmed>()
        .add_observer(|_: On<ClearTable>, mut chosen: ResMut<Unconfirmed>| chosen.0 = None)
        .add_observer(|_: On<Intent>, mut chosen: ResMut<Unconfirmed>| chosen.0 = None);
}

#[derive(Resource, Default)]
pub struct Unconfirmed(Option<Choice>);

struct Choice {
    next: Move,
    /// The choice holds only for the board that it was made on.
    scene: Scene,
    last_touch: Moment,
}

impl Unconfirmed {
    pub fn chosen(&self, board: &Board) -> Option<Move> {
        let choice = self.0.as_ref()?;
        (choice.scene == *board.shown()).then_some(choice.next)
    }
}

/// Handles a touch, a click or a number key that asks for a move. Makes the move, or only selects
/// it if it still needs confirming.
pub fn choose(world: &mut World, next: Move) {
    focus::return_to_board(world, next);
    let (scene, now) = (
        world.resource::<Board>().shown(),
        *world.resource::<Moment>(),
    );
    let is_refused = scene.drops != Drops::Open || scene.preview(next).is_none();
    let is_confirmed = world
        .resource::<Unconfirmed>()
        .0
        .as_ref()
        .is_some_and(|choice| {
            (choice.next, &choice.scene) == (next, scene)
                && !now.is_soon_after(choice.last_touch, TREMBLE)
        });
    if is_refused || is_confirmed || !world.resource::<Settings>().get(rows::CONFIRM) {
        return world.trigger(Intent::from(next));
    }
    let (scene, last_touch) = (scene.clone(), now);
    world.insert_resource(Unconfirmed(Some(Choice {
        next,
        scene,
        last_touch,
    })));
    if next.column().is_some() {
        world.trigger(Announce(
            world.resource::<Words>().about_move("column-chosen", next),
        ));
    }
}
