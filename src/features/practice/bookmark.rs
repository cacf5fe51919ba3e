//! The puzzle or the lesson that is open, stored so that a reload comes back to it.

use bevy::prelude::*;
use c4_engine::Column;
use serde::{Deserialize, Serialize};

use super::{Attempt, Date, Source, Stage, lessons, own_mistakes, puzzles, start};
use crate::{
    game::Frame,
    host::{Platform, calendar},
    storage::{PlainToml, Resume, Stored, Version, beside_game},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, resume.in_set(Resume)).add_systems(
        Update,
        update_bookmark.after(Frame::Play).before(Frame::Save),
    );
}

/// At most one of `puzzle`, `lesson` and `mistake` is not empty.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Bookmark {
    version: Version<2>,
    /// A puzzle's starting moves, which stay the same if the collection changes.
    puzzle: String,
    /// The name of a lesson's position.
    lesson: String,
    /// The moves before one of the player's own mistakes, and then the better move.
    mistake: String,
    /// The columns that the player has played.
    tries: Vec<u8>,
    /// Which day's puzzle is open, if it is a daily one.
    date: Option<Date>,
    /// The day on which a solved position, or an untouched daily puzzle, was last shown. A later day
    /// does not come back to it.
    last_day: Option<i64>,
    /// Version 1 stored how many correct moves there had been, in place of `tries`.
    #[serde(skip_serializing)]
    answered: usize,
}

impl PlainToml for Bookmark {}

fn resume(world: &mut World) {
    Stored::<Bookmark>::load(world, beside_game(world.resource(), "puzzle"));
    let (bookmark, today) = (
        world.resource::<Bookmark>(),
        calendar::today(world.resource()),
    );
    if bookmark.last_day.is_none_or(|day| day == today) {
        start(world, attempt_at(bookmark));
    }
}

fn attempt_at(bookmark: &Bookmark) -> Option<Attempt> {
    let mut attempt = puzzles::starting_with(&bookmark.puzzle)
        .or_else(|| lessons::attempt_named(&bookmark.lesson))
        .or_else(|| own_mistakes::attempt(&bookmark.mistake))?;
    for _ in 0..bookmark.answered.min(attempt.moves_left() - 1) {
        attempt.play(attempt.next_move()?);
        attempt.answer();
    }
    for &number in &bookmark.tries {
        if attempt.stage == Stage::ToMove {
            attempt.play(Column::from_number(number.into()).ok()?);
        }
        if attempt.stage == Stage::Answering {
            attempt.answer();
        }
    }
    attempt.is_credited = attempt.stage == Stage::Solved;
    Some(attempt.dated(bookmark.date))
}

fn update_bookmark(
    attempt: Option<Res<Attempt>>,
    platform: Res<Platform>,
    mut bookmark: ResMut<Bookmark>,
) {
    let mut open = Bookmark::default();
    if let Some(attempt) = attempt {
        open.tries = attempt.tries().into_iter().map(Column::number).collect();
        open.date = attempt.date;
        let is_spent =
            attempt.stage == Stage::Solved || attempt.date.is_some() && open.tries.is_empty();
        open.last_day = is_spent.then(|| calendar::today(&platform));
        match attempt.source {
            Source::Puzzle(_) => open.puzzle = attempt.start.to_string(),
            Source::Lesson(index) => open.lesson = lessons::name(index),
            Source::Mistake => open.mistake = format!("{}{}", attempt.start, attempt.answers[0][0]),
        }
    }
    bookmark.set_if_neq(open);
}
