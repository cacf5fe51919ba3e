//! Puzzles and lessons: a position, a move to find, and an answer to every try.

mod attempt;
mod bookmark;
mod daily;
mod lessons;
mod own_mistakes;
mod panel;
mod puzzles;

use bevy::prelude::*;
use c4_coach::{Answer, Question};
use c4_engine::Refusal;

use self::attempt::{Attempt, Date, Source, Stage};
use crate::{
    game::{Activity, Board, Frame, GameEvent, Intent, Owns},
    host::search::Search,
    settings::Progress,
    shared::{HINT, OpenTask},
    table::Timeline,
    ui::{
        Announce, Words,
        input::Shortcut,
        sheets::{Sheets, no_sheet_is_open},
    },
};

const PRACTICE: Activity = Activity("practice");

/// The board pauses this long before a reply is played or a try is taken back.
const PAUSE_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    let answer = (judge_try, answer_move, note_success).chain();
    app.add_plugins((
        bookmark::plugin,
        daily::plugin,
        lessons::plugin,
        own_mistakes::plugin,
        panel::plugin,
        puzzles::plugin,
    ))
    .add_observer(follow_intent.run_if(in_state(PRACTICE)))
    .add_observer(
        ask_for_hint
            .run_if(in_state(PRACTICE))
            .run_if(no_sheet_is_open),
    )
    .activity_owns::<Attempt>(PRACTICE)
    .activity_owns::<OpenTask>(PRACTICE)
    .add_systems(OnEnter(PRACTICE), show_attempt)
    .add_systems(
        Update,
        answer.run_if(in_state(PRACTICE)).in_set(Frame::Play),
    );
}

/// Marks the timeline that delays the response to the player's last move.
#[derive(Component)]
struct Pause;

fn start(world: &mut World, attempt: Option<Attempt>) {
    if let Some(mut attempt) = attempt {
        let task = match attempt.source {
            Source::Puzzle(index) => {
                attempt.date = attempt.date.or(daily::date_of(index, world.resource()));
                OpenTask::Puzzle(puzzles::destination(&attempt))
            }
            _ => OpenTask::Position(attempt.start.clone()),
        };
        world.insert_resource(task);
        world.resource_mut::<Sheets>().close();
        world.insert_resource(attempt);
        PRACTICE.enter(world);
        // Announce the opening, because a task with the same text as the last is not spoken again.
        world.trigger(Announce(world.resource::<Words>().get("game-opened")));
    }
}

fn show_attempt(attempt: Res<Attempt>, mut board: ResMut<Board>) {
    board.show(attempt.scene());
}

fn follow_intent(
    intent: On<Intent>,
    mut attempt: ResMut<Attempt>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let events = match (&*intent, attempt.stage) {
        (&Intent::Drop(column), Stage::ToMove) => vec![attempt.play(column)],
        (&Intent::Drop(column), _) if attempt.wrong_cell().is_some() => {
            let mut events = attempt.take_back_try();
            events.push(attempt.play(column));
            events
        }
        (Intent::Drop(_), Stage::Solved) => vec![GameEvent::Refused(Refusal::GameOver)],
        (Intent::Drop(_), _) => vec![GameEvent::Refused(Refusal::NotYourTurn)],
        (Intent::Undo, _) => attempt.take_back_turn(),
        (Intent::NewGame | Intent::Rematch, _) => attempt.take_back_to(0),
        _ => return,
    };
    board.show(attempt.scene());
    events.into_iter().for_each(|event| commands.trigger(event));
}

fn judge_try(mut attempt: ResMut<Attempt>, mut search: ResMut<Search>, mut board: ResMut<Board>) {
    if attempt.stage == Stage::Judging
        && let [Answer::Verdict(verdict), ..] = search.about(Question::Judge(attempt.game.clone()))
    {
        attempt.judge(verdict.clone());
        board.show(attempt.scene());
    }
}

fn answer_move(
    pause: Option<Single<(Entity, &Timeline), With<Pause>>>,
    mut attempt: ResMut<Attempt>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    match (
        pause.map(Single::into_inner),
        attempt.stage == Stage::Answering,
    ) {
        (None, true) => {
            _ = commands.spawn((
                Pause,
                Timeline::run(0.0, PAUSE_SECONDS),
                DespawnOnExit(PRACTICE),
            ))
        }
        (Some((pause, _)), false) => commands.entity(pause).despawn(),
        (Some((pause, timeline)), true) if timeline.is_over() => {
            commands.entity(pause).despawn();
            attempt
                .answer()
                .into_iter()
                .for_each(|event| commands.trigger(event));
            board.show(attempt.scene());
        }
        _ => {}
    }
}

fn note_success(mut attempt: ResMut<Attempt>, mut progress: ResMut<Progress>) {
    if attempt.stage != Stage::Solved || std::mem::replace(&mut attempt.is_credited, true) {
        return;
    }
    match attempt.source {
        Source::Lesson(index) if !lessons::ends_lesson(index) => {}
        Source::Lesson(index) => _ = progress.lessons.insert(lessons::key(index).into()),
        Source::Puzzle(_) | Source::Mistake => {
            _ = progress.solved.insert(attempt.start.to_string())
        }
    }
}

fn ask_for_hint(shortcut: On<Shortcut>, mut attempt: ResMut<Attempt>) {
    if shortcut.0 == HINT && attempt.stage == Stage::ToMove {
        attempt.hints = attempt.hints.saturating_add(1);
    }
}
