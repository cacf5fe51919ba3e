//! Attract mode: the vacant table plays a game by itself, and then rests on an easy puzzle.

use std::time::Duration;

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::{Column, Game, Position};

use crate::{
    game::{Activity, Board, Frame, Owns, Scene, at_own_table, is_away},
    host::{Platform, alarm::Alarm},
    shared::{OpenPuzzle, Registry, registry::Puzzles},
    table::{Autoplay, Card, Panel, Priority, Timeline},
    ui::{Button, Describe, Step, Words, icons},
};

pub const INVITATION: Activity = Activity("invitation");

/// The table rests this long between games. It draws no frames then, so a vacant day costs little.
const REST: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    let take_turns = (rest_after_game, play_after_rest).chain();
    app.activity_owns::<Rest>(INVITATION)
        .add_systems(OnEnter(Activity::MATCH), |mut commands: Commands| {
            commands.remove_resource::<PuzzleFromInvitation>()
        })
        .add_systems(
            Describe,
            offer_game
                .run_if(is_away)
                .run_if(at_own_table)
                .in_set(Step::Panel),
        )
        .add_systems(
            Update,
            take_turns.run_if(in_state(INVITATION)).in_set(Frame::Play),
        )
        .add_systems(
            Describe,
            hide_panel.run_if(in_state(INVITATION)).in_set(Step::Panel),
        );
}

/// Exists during the rest between two demonstration games.
#[derive(Resource)]
struct Rest {
    /// The `Time<Real>` at which the rest ends.
    until: Duration,
    /// The collection index of the puzzle on show.
    puzzle: Option<usize>,
}

pub fn puzzle_on_show(world: &World) -> Option<usize> {
    world.get_resource::<Rest>()?.puzzle
}

/// Exists while a puzzle is open because a guest touched it in attract mode.
#[derive(Resource)]
struct PuzzleFromInvitation;

pub fn open_puzzle(world: &mut World, index: usize) {
    world.trigger(OpenPuzzle(index));
    world.insert_resource(PuzzleFromInvitation);
}

/// Offers a two-player game beside the puzzle, since the guest who touched it may have come to
/// play.
fn offer_game(_: If<Res<PuzzleFromInvitation>>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let button = Button::new("two-people", &words, Activity::go_home).picture(icons::USERS);
    panel.offer(Priority::Aside, Card::of_buttons([button]));
}

fn seed(platform: &Platform, time: &Time<Real>) -> u64 {
    (platform.local_time() as u64).wrapping_add(time.elapsed().as_secs())
}

/// Picks an easy puzzle and its index. A win in one is as likely as a win in two.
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
    (platform, registry, time): (Res<Platform>, Res<Registry>, Res<Time<Real>>),
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let (game, timeline) = *game;
    if !timeline.is_over() {
        return;
    }
    let puzzle = short_puzzle(seed(&platform, &time)).filter(|_| registry.offers::<Puzzles>());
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

/// Makes a short demonstration game without the search. Each side takes a win, usually blocks a
/// threat, and otherwise prefers the middle.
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

fn hide_panel(mut panel: ResMut<Panel>) {
    panel.is_hidden = true;
}
