//! Puzzles, an activity of their own.

mod attempt;
mod bookmark;
mod page;

use bevy::prelude::*;
use c4_coach::Puzzle;
use c4_engine::Refusal;

use self::attempt::Attempt;
use crate::{
    game::{Activity, Board, Frame, GameEvent, Intent},
    settings::Progress,
    table::{Card, HINT, Panel, Timeline, done_button, hint_button},
    ui::{Button, Describe, Step, Words, icons, input::Shortcut, sheets::no_sheet_is_open},
};

const PUZZLE: Activity = Activity("puzzle");

/// How long the board stays as the player left it, before the reply or the taking back.
const PAUSE_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    app.add_plugins((bookmark::plugin, page::plugin))
        .add_observer(follow_intent.run_if(in_state(PUZZLE)))
        .add_observer(
            ask_for_hint
                .run_if(in_state(PUZZLE))
                .run_if(no_sheet_is_open),
        )
        .add_systems(OnExit(PUZZLE), Activity::drop_resource::<Attempt>)
        .add_systems(
            Update,
            answer_move.run_if(in_state(PUZZLE)).in_set(Frame::Play),
        )
        .add_systems(
            Describe,
            describe_task.run_if(in_state(PUZZLE)).in_set(Step::Panel),
        );
}

/// While its timeline runs, the player's move has yet to be answered.
#[derive(Component)]
struct Pause;

fn start(world: &mut World, attempt: Option<Attempt>) {
    if let Some(attempt) = attempt {
        PUZZLE.enter(world);
        world.resource_mut::<Board>().show(attempt.scene());
        world.insert_resource(attempt);
    }
}

fn is_solved(index: usize, progress: &Progress) -> bool {
    Puzzle::get(index).is_some_and(|puzzle| progress.solved.contains(&puzzle.start.to_string()))
}

/// Starts the first that is unsolved from `from` on, going round; `from` itself if all are solved.
fn start_unsolved(world: &mut World, from: usize) {
    let mut indices = (0..Puzzle::count()).map(|step| (from + step) % Puzzle::count());
    let unsolved = indices.find(|&index| !is_solved(index, world.resource()));
    start(
        world,
        Attempt::new(unsolved.unwrap_or(from % Puzzle::count())),
    );
}

fn follow_intent(
    intent: On<Intent>,
    pause: Option<Single<Entity, With<Pause>>>,
    (mut attempt, mut board, mut progress): (ResMut<Attempt>, ResMut<Board>, ResMut<Progress>),
    mut commands: Commands,
) {
    let events = match *intent {
        Intent::Drop(_) if pause.is_some() => vec![GameEvent::Refused(Refusal::NotYourTurn)],
        Intent::Drop(column) => vec![attempt.play(column)],
        Intent::Undo => attempt.take_back_turn(),
        Intent::NewGame | Intent::Rematch => attempt.take_back_all(),
        _ => return,
    };
    if attempt.is_solved() {
        progress.solved.insert(attempt.puzzle.start.to_string());
    }
    match (attempt.awaits_answer(), pause) {
        (true, None) => {
            commands.spawn((
                Pause,
                Timeline::run(0.0, PAUSE_SECONDS),
                DespawnOnExit(PUZZLE),
            ));
        }
        (false, Some(pause)) => commands.entity(*pause).despawn(),
        _ => {}
    }
    board.show(attempt.scene());
    events.into_iter().for_each(|event| commands.trigger(event));
}

fn answer_move(
    pause: Single<(Entity, &Timeline), With<Pause>>,
    mut attempt: ResMut<Attempt>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let (pause, timeline) = *pause;
    if timeline.is_over() {
        commands.entity(pause).despawn();
        attempt
            .answer()
            .into_iter()
            .for_each(|event| commands.trigger(event));
        board.show(attempt.scene());
    }
}

fn ask_for_hint(shortcut: On<Shortcut>, mut attempt: ResMut<Attempt>) {
    attempt.hints = attempt.hints.saturating_add((shortcut.0 == HINT).into());
}

fn describe_task(
    attempt: Res<Attempt>,
    progress: Res<Progress>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let after = attempt.index + 1;
    let next = Button::new("next-puzzle", &words, move |world| {
        start_unsolved(world, after)
    });
    panel.main = Some(done_button(&words));
    if attempt.is_solved() {
        panel.card = Some(Card {
            picture: icons::STAR.into(),
            title: words.get("puzzle-solved"),
            detail: words.with("puzzles-solved", [("count", progress.solved.len().into())]),
        });
        return panel.next.push((0, next.picture(icons::ARROW_RIGHT)));
    }
    panel.card = Some(Card {
        picture: icons::PUZZLE.into(),
        title: attempt.task(&words),
        detail: words.get(&format!("grade-{}", attempt.puzzle.grade)),
    });
    panel.caption = attempt.was_wrong.then(|| words.get("puzzle-wrong"));
    panel.tools = vec![
        (0, hint_button(&words)),
        (1, next.picture(icons::SKIP_FORWARD)),
    ];
    if let Some(clue) = attempt.clue() {
        clue.show(attempt.hints > 1, &words, &mut panel);
    }
}
