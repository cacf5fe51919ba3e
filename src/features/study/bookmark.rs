//! The study and the set-up position that are open, stored so that a reload comes back to them.

use bevy::prelude::*;
use c4_engine::{Column, Disc, Player};
use serde::{Deserialize, Serialize};

use super::{
    set_up::{self, SetUp},
    state::{Line, Overlay, Study},
};
use crate::{
    game::{Frame, Sketch},
    shared::StudyGame,
    storage::{PlainToml, Resume, ResumeOnTop, Stored, Version, beside_game},
};

pub fn plugin(app: &mut App) {
    // A study may lie on top of a puzzle, so the puzzle is resumed first.
    app.add_systems(Startup, resume.after(Resume).before(ResumeOnTop))
        .add_systems(
            Update,
            update_bookmark.after(Frame::Play).before(Frame::Save),
        );
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bookmark {
    version: Version<1>,
    set_up: Option<SavedSetUp>,
    study: Option<SavedStudy>,
}

/// Discs are stored in the order of dropping, each as its column's number, negative for Yellow.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedSetUp {
    discs: Vec<i8>,
    red_is_next: bool,
    cleared: Vec<i8>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedStudy {
    subject: StudyGame,
    at: usize,
    is_seeking: bool,
    overlay: Overlay,
    line: Option<Line>,
}

impl PlainToml for Bookmark {}

fn resume(world: &mut World) {
    Stored::<Bookmark>::load(world, beside_game(world.resource(), "study"));
    let Bookmark { set_up, study, .. } = world.resource::<Bookmark>().clone();
    if let Some(saved) = set_up {
        let next = Player::ALL[usize::from(!saved.red_is_next)];
        set_up::open(world, stack(&saved.discs), next, stack(&saved.cleared));
    }
    if let Some(saved) = study {
        let mut study = Study::new(saved.subject);
        (study.line, study.overlay) = (saved.line, saved.overlay);
        let last = study.followed().history().len();
        study.at = saved.at.min(last);
        study.is_seeking = saved.is_seeking;
        super::open(world, study);
    }
}

/// Drops the stored discs into an empty board, and skips any that finds no place there.
fn stack(numbers: &[i8]) -> Vec<Disc> {
    let mut discs: Vec<Disc> = Vec::new();
    for number in numbers {
        let column = Column::from_number(number.unsigned_abs().into()).ok();
        let player = Player::ALL[usize::from(number.is_negative())];
        discs.extend(column.and_then(|column| Sketch::dropped(&discs, player, column)));
    }
    discs
}

fn numbers(discs: &[Disc]) -> Vec<i8> {
    let sign = |player| if player == Player::Red { 1 } else { -1 };
    let number = |disc: &Disc| disc.cell.column.number().cast_signed() * sign(disc.player);
    discs.iter().map(number).collect()
}

fn update_bookmark(
    (set_up, study): (Option<Res<SetUp>>, Option<Res<Study>>),
    mut bookmark: ResMut<Bookmark>,
) {
    bookmark.set_if_neq(Bookmark {
        set_up: set_up.map(|set_up| SavedSetUp {
            discs: numbers(&set_up.discs),
            red_is_next: set_up.next == Player::Red,
            cleared: numbers(&set_up.cleared),
        }),
        study: study.map(|study| SavedStudy {
            subject: StudyGame {
                game: study.game.clone(),
                players: study.players.clone(),
                forfeit: study.forfeit,
                origin: study.origin,
                given: study.given,
            },
            at: study.at,
            is_seeking: study.is_seeking,
            overlay: study.overlay,
            line: study.line.clone(),
        }),
        ..default()
    });
}
