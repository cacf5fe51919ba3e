//! The table plays a game by itself, and then rests on the daily puzzle.

use std::time::Duration;

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::{Column, Game, Position};

use crate::{
    game::{Activity, Board, Frame, Scene},
    host::{Platform, alarm::Alarm, calendar},
    settings::Policy,
    table::{Autoplay, Panel, Timeline},
    ui::{Describe, Step, Words},
};

pub const INVITATION: Activity = Activity("invitation");

/// No frames are drawn in it, so most of a vacant day costs nothing.
const REST: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    let take_turns = (rest_after_game, play_after_rest).chain();
    app.add_systems(OnExit(INVITATION), Activity::drop_resource::<Rest>)
        .add_systems(
            Update,
            take_turns.run_if(in_state(INVITATION)).in_set(Frame::Play),
        )
        .add_systems(Describe, caption_puzzle.in_set(Step::Panel));
}

/// Exists between two games.
#[derive(Resource)]
struct Rest {
    /// On the real clock.
    until: Duration,
    puzzle: Option<Puzzle>,
}

fn rest_after_game(
    game: Single<(Entity, &Timeline), With<Autoplay>>,
    (platform, policy, time): (Res<Platform>, Res<Policy>, Res<Time<Real>>),
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let (game, timeline) = *game;
    if !timeline.is_over() {
        return;
    }
    let today = Puzzle::get(Puzzle::daily(calendar::now(&platform).0.0));
    let puzzle = today.filter(|_| policy.offers("puzzles"));
    if let Some(puzzle) = &puzzle {
        board.show(Scene {
            is_silent: true,
            ..Scene::to_watch(puzzle.start.clone())
        });
    }
    let until = time.elapsed() + REST;
    commands.insert_resource(Rest { until, puzzle });
    commands.entity(game).despawn();
}

fn play_after_rest(
    (games, rest): (Query<(), With<Autoplay>>, Option<Res<Rest>>),
    (platform, time): (Res<Platform>, Res<Time<Real>>),
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    if let Some(rest) = rest.filter(|rest| time.elapsed() < rest.until) {
        alarm.ring_at(rest.until);
    } else if games.is_empty() {
        let seed = (platform.local_time() as u64).wrapping_add(time.elapsed().as_secs());
        let game = Autoplay::start(&quick_game(seed));
        commands.remove_resource::<Rest>();
        commands.spawn((game, DespawnOnExit(INVITATION)));
    }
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

fn caption_puzzle(rest: If<Res<Rest>>, words: Res<Words>, mut panel: ResMut<Panel>) {
    panel.caption = rest.puzzle.as_ref().map(|puzzle| {
        let task = words.puzzle_task(puzzle.start.position().to_move(), puzzle.win_in().into());
        words.with("daily-task", [("task", task.into())])
    });
}
