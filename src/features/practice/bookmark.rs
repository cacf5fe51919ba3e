//! The puzzle that is open, stored so that a reload comes back to it.

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::Game;
use serde::{Deserialize, Serialize};

use super::{Attempt, Source, Stage, start};
use crate::{
    game::Frame,
    storage::{Load, Merge, PlainToml, Stored, beside_game},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, resume.after(Load)).add_systems(
        Update,
        update_bookmark.after(Frame::Play).before(Frame::Save),
    );
}

#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bookmark {
    version: u32,
    /// The puzzle's starting moves, which identify it even if the collection changes. The string is
    /// empty when no puzzle is open.
    puzzle: String,
    /// How many of the solution's moves have been found and answered.
    answered: usize,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            puzzle: String::new(),
            answered: 0,
        }
    }
}

impl PlainToml for Bookmark {
    const VERSION: u32 = 1;

    fn merge(merge: &mut Merge<Self>) {
        merge.value(|bookmark| bookmark);
    }
}

fn resume(world: &mut World) {
    Stored::<Bookmark>::load(world, beside_game(world.resource(), "puzzle"));
    start(world, attempt_at(world.resource()));
}

fn attempt_at(bookmark: &Bookmark) -> Option<Attempt> {
    let position = bookmark.puzzle.parse::<Game>().ok();
    let position = position.filter(|position| !position.discs().is_empty())?;
    let is_marked = |&index: &usize| Puzzle::get(index).is_some_and(|one| one.start == position);
    let mut attempt = Attempt::of_puzzle((0..Puzzle::count()).find(is_marked)?)?;
    for _ in 0..bookmark.answered.min(attempt.moves_left() - 1) {
        attempt.play(attempt.next_move()?);
        attempt.answer();
    }
    Some(attempt)
}

/// Bookmarks the open puzzle, if it is from the collection and still unsolved.
fn update_bookmark(attempt: Option<Res<Attempt>>, mut bookmark: ResMut<Bookmark>) {
    let open = attempt.filter(|attempt| {
        matches!(attempt.source, Source::Puzzle(_)) && attempt.stage != Stage::Solved
    });
    bookmark.set_if_neq(open.map_or_else(default, |attempt| Bookmark {
        puzzle: attempt.start.to_string(),
        answered: attempt.moves_found() / 2,
        ..default()
    }));
}
