//! The table plays a game by itself, and then rests on the daily puzzle.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use c4_coach::Puzzle;
use c4_engine::{Column, Game, Position};

use super::{InKiosk, stage::Stage};
use crate::{
    Board, Frame, Platform,
    alarm::Alarm,
    calendar,
    game::{Exhibit, Purpose},
    offer::{Mode, Offer},
    reel::Reel,
    screen::{Describe, Extras, Layer, Pen, Step},
    settings::Motion,
    words::Words,
};

/// No frames are drawn in it, so most of a vacant day costs nothing.
const REST: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        invite
            .in_set(InKiosk)
            .after(Frame::Save)
            .before(Frame::Reconcile),
    )
    .add_systems(
        Describe,
        (
            caption_puzzle.in_set(Step::Extras),
            describe_hand.in_set(Step::Widgets),
        )
            .in_set(InKiosk),
    );
}

#[derive(Resource)]
pub enum Invitation {
    Playing(Reel),
    Resting {
        until: Duration,
        puzzle: Option<Puzzle>,
    },
}

impl Invitation {
    pub fn seconds_played(&self) -> Option<f32> {
        match self {
            Self::Playing(reel) => Some(reel.seconds),
            Self::Resting { .. } => None,
        }
    }
}

fn invite(world: &mut World) {
    let before = world.remove_resource::<Invitation>();
    if *world.resource::<Stage>() != Stage::Inviting {
        return;
    }
    let now = world.resource::<Time<Real>>().elapsed();
    let invitation = match before {
        Some(Invitation::Playing(mut reel)) if reel.board().is_some() => {
            reel.seconds += world.resource::<Time>().delta_secs();
            Invitation::Playing(reel)
        }
        Some(Invitation::Playing(_)) => {
            let today = Puzzle::get(Puzzle::daily(calendar::now(world.resource()).0.0));
            let puzzle = today.filter(|_| world.resource::<Offer>().has(Mode::Puzzles));
            Invitation::Resting {
                until: now + REST,
                puzzle,
            }
        }
        Some(resting @ Invitation::Resting { until, .. }) if now < until => resting,
        _ => {
            let seed =
                (world.resource::<Platform>().local_time() as u64).wrapping_add(now.as_secs());
            Invitation::Playing(Reel::new([(quick_game(seed), 0)]))
        }
    };
    let shown = match &invitation {
        Invitation::Playing(reel) => {
            world.write_message(RequestRedraw);
            reel.board()
        }
        Invitation::Resting { until, puzzle } => {
            world.resource_mut::<Alarm>().ring_at(*until);
            puzzle.as_ref().map(|puzzle| &puzzle.start)
        }
    };
    let board = world.resource::<Board>();
    if let Some(game) = shown.filter(|&game| board.exhibit().is_none() || game != board.shown()) {
        world.trigger(Exhibit(Some((Purpose::Invitation, game.clone()))));
    }
    world.insert_resource(invitation);
}

/// Each side takes a win, mostly sees a threat, and otherwise likes the middle. So it is soon
/// over, and never wakes the search.
fn quick_game(seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(), fastrand::Rng::with_seed(seed));
    let wins = |position: Position, column| {
        position
            .after(column)
            .is_some_and(|after| after.winner().is_some())
    };
    while !game.status().is_over() {
        let (position, is_careful) = (game.position(), game.discs().len() < 16 || rng.bool());
        let choices = Column::ALL.into_iter().filter_map(|column| {
            let after = position.after(column)?;
            let is_safe = is_careful && !Column::ALL.into_iter().any(|reply| wins(after, reply));
            let liking = rng.usize(..6) + 3 - column.index().abs_diff(Column::COUNT / 2);
            Some(((wins(position, column), is_safe, liking), column))
        });
        let best = choices.max_by_key(|&(rank, _)| rank);
        if best.is_none_or(|(_, column)| game.play(column).is_err()) {
            break;
        }
    }
    game
}

fn caption_puzzle(
    invitation: If<Res<Invitation>>,
    stage: Res<Stage>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    if let (
        Invitation::Resting {
            puzzle: Some(puzzle),
            ..
        },
        Stage::Inviting,
    ) = (&**invitation, *stage)
    {
        let task = words.puzzle_task(puzzle.start.position().to_move(), puzzle.win_in().into());
        extras.caption = Some(words.with("daily-task", [("task", task.into())]));
    }
}

fn describe_hand(invitation: Option<Res<Invitation>>, motion: Res<Motion>, mut pen: Pen) {
    let hand = match invitation.as_deref() {
        Some(Invitation::Playing(reel)) => reel.hand(*motion, &pen.layout),
        _ => None,
    };
    pen.show(Layer::Invitation, hand.unwrap_or_default());
}
