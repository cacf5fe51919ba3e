//! The table plays a game by itself, and then rests on a puzzle that can be solved at a glance.

use std::time::Duration;

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::{Column, Game, Position};

use crate::{
    game::{Activity, Board, Frame, OpenPuzzle, Scene},
    host::{Platform, alarm::Alarm},
    settings::Policy,
    table::{Autoplay, Panel, Timeline},
    ui::{Button, Describe, Step, Words, icons},
};

pub const INVITATION: Activity = Activity("invitation");

/// No frames are drawn in it, so most of a vacant day costs nothing.
const REST: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    let take_turns = (rest_after_game, play_after_rest).chain();
    app.add_systems(OnExit(INVITATION), Activity::drop_resource::<Rest>)
        .add_systems(
            OnEnter(Activity::MATCH),
            Activity::drop_resource::<FromWindow>,
        )
        .add_systems(Describe, offer_game.in_set(Step::Panel))
        .add_systems(
            Update,
            take_turns.run_if(in_state(INVITATION)).in_set(Frame::Play),
        )
        .add_systems(
            Describe,
            make_way.run_if(in_state(INVITATION)).in_set(Step::Panel),
        );
}

/// Exists between two games.
#[derive(Resource)]
struct Rest {
    /// On the real clock.
    until: Duration,
    /// Its index in the collection.
    puzzle: Option<usize>,
}

pub fn puzzle_on_show(world: &World) -> Option<usize> {
    world.get_resource::<Rest>()?.puzzle
}

/// Exists while the puzzle that a touch took from the window is open.
#[derive(Resource)]
struct FromWindow;

pub fn open_puzzle(world: &mut World, index: usize) {
    world.trigger(OpenPuzzle(index));
    world.insert_resource(FromWindow);
}

/// Whoever touched the puzzle may have come for a game.
fn offer_game(_: If<Res<FromWindow>>, words: Res<Words>, mut panel: ResMut<Panel>) {
    panel
        .offers
        .push(Button::new("two-people", &words, Activity::go_home).picture(icons::USERS));
}

fn seed(platform: &Platform, time: &Time<Real>) -> u64 {
    (platform.local_time() as u64).wrapping_add(time.elapsed().as_secs())
}

/// A win in one as often as a win in two.
fn short_puzzle(seed: u64) -> Option<(usize, Puzzle)> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (moves, easy) = (rng.u8(1..=2), Puzzle::of_grade(2).end);
    let first = rng.usize(..easy);
    let mut puzzles = (first..easy)
        .chain(0..first)
        .filter_map(|index| Some((index, Puzzle::get(index)?)));
    puzzles.find(|(_, puzzle)| puzzle.win_in() == moves)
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
    let puzzle = short_puzzle(seed(&platform, &time)).filter(|_| policy.offers("puzzles"));
    if let Some((_, puzzle)) = &puzzle {
        board.show(Scene {
            is_silent: true,
            ..Scene::to_watch(puzzle.start.clone())
        });
    }
    let (until, puzzle) = (time.elapsed() + REST, puzzle.map(|(index, _)| index));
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
        let game = Autoplay::start(&quick_game(seed(&platform, &time)));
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

fn make_way(mut panel: ResMut<Panel>) {
    panel.is_hidden = true;
}
