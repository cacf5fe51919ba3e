//! The road to Lapsang, and plans to win with or to try to beat. Both are played as duels.

mod bookmark;
mod duel;
mod page;
mod panel;

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use c4_coach::{Answer, Question};
use c4_engine::{Column, Game, Player, Rules, Status};
use c4_plans::road;

use self::duel::{Duel, Task};
use crate::{
    game::{Activity, Board, Frame, Intent, Owns},
    host::{Platform, alarm::Alarm, calendar::today, search::Search},
    settings::Progress,
    shared::{HINT, InDuel, Register, ShowPlan, registry::Road},
    ui::{
        Announce, Words,
        input::Shortcut,
        sheets::{Sheets, no_sheet_is_open},
    },
};

const ROAD: Activity = Activity("road");

/// The other side takes at least this long to reply, so that the pupil's disc lands first.
const REPLY_TIME: Duration = Duration::from_millis(800);

pub fn plugin(app: &mut App) {
    let play = (
        judge_try,
        reply,
        look_for_help,
        announce_marks,
        note_finish,
        show_duel,
    )
        .chain();
    let hint = ask_for_hint.run_if(in_state(ROAD)).run_if(no_sheet_is_open);
    // A duel that is paused lies beneath a study, where the solver can be asked.
    let note_study = |mut duel: If<ResMut<Duel>>| duel.is_unaided = false;
    app.add_plugins((bookmark::plugin, panel::plugin))
        .register_feature::<Road>(Some(page::page))
        .activity_owns::<Duel>(ROAD)
        .activity_owns::<InDuel>(ROAD)
        .add_observer(follow_intent.run_if(in_state(ROAD)))
        .add_observer(hint)
        .add_observer(|shown: On<ShowPlan>, mut commands: Commands| {
            let ShowPlan(game, plan) = shown.clone();
            let duel = Duel::new(Task::LookAtPlan, game, Some(plan), true);
            commands.queue(|world: &mut World| start(world, duel));
        })
        .add_systems(
            OnEnter(ROAD),
            (show_duel, |mut commands: Commands| {
                commands.insert_resource(InDuel)
            }),
        )
        .add_systems(
            Update,
            (
                play.run_if(in_state(ROAD)),
                note_study.run_if(not(in_state(ROAD))),
            )
                .in_set(Frame::Play),
        );
}

/// Opens a duel. One about a plan returns to the study or the game that offered the plan.
fn start(world: &mut World, mut duel: Duel) {
    duel.seed ^= world.resource::<Platform>().local_time() as u32;
    let is_about_plan = duel.first_plan.is_some();
    world.resource_mut::<Sheets>().close();
    world.insert_resource(duel);
    match is_about_plan {
        true => ROAD.enter_on_top(world),
        false => ROAD.enter(world),
    }
    // The start is announced, because a card with the same words as the last is not spoken again.
    world.trigger(Announce(world.resource::<Words>().get("game-opened")));
}

/// Starts a step from its next position. The help is shown until the step has once been won.
fn start_step(world: &mut World, step: u8) {
    let progress = &mut world.resource_mut::<Progress>().into_inner().road;
    progress.begun = progress.begun.wrapping_add(1);
    let (seed, is_guided) = (progress.begun, !progress.passed.contains(&step));
    let duel = Duel::new(
        Task::Step(step),
        road::start(step, seed.into()),
        None,
        is_guided,
    );
    start(world, Duel { seed, ..duel });
}

/// Returns the games that lead to the missed positions that are due today.
fn to_go_over(progress: &Progress, platform: &Platform) -> Vec<Game> {
    let due = progress.road.due(today(platform));
    let games = due.filter_map(|moves| moves.parse::<Game>().ok());
    let is_reds_turn = |game: &Game| game.status() == Status::Turn(Player::Red);
    games
        .filter(|game| game.rules() == Rules::CLASSIC && is_reds_turn(game))
        .collect()
}

fn go_over_next(world: &mut World) {
    if let Some(game) = to_go_over(world.resource(), world.resource()).pop() {
        start(world, Duel::new(Task::GoOver, game, None, false));
    }
}

fn show_duel(duel: Res<Duel>, mut board: ResMut<Board>) {
    let scene = duel.scene();
    if scene != *board.shown() {
        board.show(scene);
    }
}

fn follow_intent(
    intent: On<Intent>,
    mut duel: ResMut<Duel>,
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let events = match *intent {
        Intent::Drop(column) => duel.play(column),
        Intent::Undo => duel.take_back(),
        // A duel has no Undo, so a stray key must not throw an unfinished one away.
        Intent::NewGame | Intent::Rematch if duel.is_finished() && duel.task != Task::GoOver => {
            *duel = duel.again(duel.task);
            Vec::new()
        }
        _ => return,
    };
    board.show(duel.scene());
    events.into_iter().for_each(|event| commands.trigger(event));
}

fn ask_for_hint(shortcut: On<Shortcut>, mut duel: ResMut<Duel>, mut commands: Commands) {
    if shortcut.0 == HINT && duel.is_pupils_turn() && duel.task != Task::BeatPlan {
        commands.trigger(Intent::Undo);
        // The first hint of an unguided duel brings back the plan, and only the next names a move.
        duel.is_hinted = duel.is_guided || duel.plan.is_none();
        (duel.is_guided, duel.is_unaided) = (true, false);
    }
}

fn judge_try(
    mut duel: ResMut<Duel>,
    mut search: ResMut<Search>,
    (mut progress, platform): (ResMut<Progress>, Res<Platform>),
) {
    if let Some((game, None)) = &duel.tried
        && let [Answer::Verdict(verdict), ..] = search.about(Question::Judge(game.clone()))
    {
        duel.judge(verdict.clone());
        if duel.stop().is_some() && duel.first_plan.is_none() {
            let moves = duel.game.to_string();
            progress.road.note_look(moves, false, today(&platform));
        }
    }
}

fn reply(
    (mut duel, mut search): (ResMut<Duel>, ResMut<Search>),
    (time, mut alarm, mut due): (Res<Time<Real>>, ResMut<Alarm>, Local<Option<Duration>>),
    mut commands: Commands,
) {
    if !duel.awaits_reply() {
        *due = None;
        return;
    }
    let column = match duel.task {
        Task::BeatPlan => duel.planned_move(),
        _ => longest_defence(&duel, search.about(Question::Columns(duel.game.clone()))),
    };
    let when = *due.get_or_insert(time.elapsed() + REPLY_TIME);
    if when > time.elapsed() {
        return alarm.ring_at(when);
    }
    if let Some(event) = column.and_then(|column| duel.reply(column)) {
        *due = None;
        commands.trigger(event);
        // The search has this frame's question, so the next plan can be asked for only in another.
        commands.write_message(RequestRedraw);
    }
}

/// Says the plan's open marks whenever the pupil comes to move, and whenever the marks change.
fn announce_marks(
    (duel, words): (Res<Duel>, Res<Words>),
    mut last: Local<Option<(Game, String)>>,
    mut commands: Commands,
) {
    let is_to_move = duel.is_pupils_turn() && duel.tried.is_none();
    let marks = duel.open_marks(&words).filter(|_| is_to_move);
    let now = marks.map(|marks| (duel.game.clone(), marks));
    if let Some((_, marks)) = now.as_ref().filter(|_| now != *last) {
        commands.trigger(Announce(marks.clone()));
    }
    *last = now;
}

/// Returns the moves that are worth most, once the search has scored them all.
fn best_moves(answers: &[Answer]) -> Vec<Column> {
    let [.., Answer::Scores(scores), Answer::Done] = answers else {
        return Vec::new();
    };
    let most = scores.iter().map(|&(_, worth)| worth).max();
    let best = scores.iter().filter(|&&(_, worth)| Some(worth) == most);
    best.filter_map(|&(next, _)| next.column()).collect()
}

/// Picks among all the replies that hold out longest, so that one line by heart is not enough.
fn longest_defence(duel: &Duel, answers: &[Answer]) -> Option<Column> {
    let seed = u64::from(duel.seed) << 8 | duel.game.history().len() as u64;
    fastrand::Rng::with_seed(seed).choice(best_moves(answers))
}

/// Looks for another plan when the pupil has left the last by another winning move, and then, if a
/// hint is wanted, for the best move.
fn look_for_help(mut duel: ResMut<Duel>, mut search: ResMut<Search>) {
    let is_lost =
        |duel: &Duel| duel.is_guided && duel.is_pupils_turn() && duel.right_move().is_none();
    if duel.task == Task::BeatPlan || !is_lost(&duel) {
        return;
    }
    if !duel.is_searched {
        match search.about(Question::Plan(duel.game.clone())) {
            [Answer::Plan(plan), ..] => duel.adopt(Some(plan.clone())),
            [Answer::Done] => duel.is_searched = true,
            _ => {}
        }
    }
    if duel.is_searched && duel.is_hinted {
        duel.best = best_moves(search.about(Question::Columns(duel.game.clone()))).pop();
    }
}

fn note_finish(mut duel: ResMut<Duel>, mut progress: ResMut<Progress>, platform: Res<Platform>) {
    if !duel.is_finished() || std::mem::replace(&mut duel.is_credited, true) {
        return;
    }
    match duel.task {
        Task::Step(step) if duel.game.status() == Status::Won(Player::Red) => {
            progress.road.passed.insert(step);
            progress
                .road
                .starred
                .extend(duel.is_unaided.then_some(step));
        }
        Task::GoOver => {
            let (moves, today) = (duel.start.to_string(), today(&platform));
            progress.road.note_look(moves, duel.is_unaided, today);
        }
        _ => {}
    }
}
