//! The study view: any game, move by move, with its mistakes and the reasons for them.

mod bookmark;
mod graph;
mod more;
mod panel;
mod plans;
mod set_up;
mod state;

use std::time::Duration;

use bevy::prelude::*;
use c4_coach::{Answer, Question};

use self::state::{Overlay, Study};
use crate::{
    game::{
        Activity, Board, Frame, GameEvent, Intent, Match, MatchRequest, Owns, at_own_table, is_away,
    },
    host::{alarm::Alarm, search::Search},
    shared::{
        Register, Registry, StudyGame, offers,
        registry::{self, Hints, Road},
    },
    table::{Menu, MenuSet, NEVER_PRIMARY, Panel, Section},
    ui::{Button, Describe, Step, Words, icons, sheets::Sheets},
};

const STUDY: Activity = Activity("study");

/// A line that plays by itself makes one move in this time.
const MOVE_TIME: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    let buttons = (
        offer_review.run_if(not(is_away)).in_set(Step::Panel),
        at_own_table.pipe(offer_in_menu).in_set(MenuSet),
    );
    let allows_hints = |registry: Res<Registry>| registry.allows::<Hints>();
    app.add_plugins((bookmark::plugin, panel::plugin, set_up::plugin))
        .register_feature::<registry::Study>(None)
        .add_observer(|wanted: On<StudyGame>, mut commands: Commands| {
            let subject = wanted.clone();
            commands.queue(|world: &mut World| start(world, subject));
        })
        .add_observer(follow_intent.run_if(in_state(STUDY)))
        .activity_owns::<Study>(STUDY)
        .add_systems(OnEnter(STUDY), |world: &mut World| change(world, |_| {}))
        .add_systems(
            Update,
            (
                (
                    consult_search,
                    plans::search_for_plans.run_if(offers::<Road>),
                )
                    .chain(),
                play_line,
            )
                .run_if(in_state(STUDY))
                .in_set(Frame::Play),
        )
        .add_systems(Describe, buttons.run_if(allows_hints));
}

fn start(world: &mut World, subject: StudyGame) {
    let round = world.resource::<Match>().round();
    if round.is_race() && *world.resource::<Board>().game() == round.game() {
        let mut sheets = world.resource_mut::<Sheets>();
        return sheets.tell("study", |words| words.get("no-study-timed"));
    }
    if !world.resource::<Registry>().admits(subject.game.rules()) {
        let mut sheets = world.resource_mut::<Sheets>();
        return sheets.tell("study", |words| words.get("only-classic"));
    }
    world.resource_mut::<Sheets>().close();
    open(world, Study::new(subject));
}

fn open(world: &mut World, study: Study) {
    world.insert_resource(study);
    STUDY.enter_on_top(world);
}

fn study_shown_game(world: &mut World) {
    let scene = world.resource::<Board>().shown();
    if let Some(game) = scene.as_game().cloned() {
        let is_position = world
            .get_resource::<Study>()
            .is_some_and(Study::is_position);
        let subject = match is_position || scene.sketch.is_some() {
            true => StudyGame::of_position(game),
            false => StudyGame {
                game,
                players: scene.players.clone(),
                forfeit: scene.forfeit,
                given: scene.given.max(scene.invented),
                ..default()
            },
        };
        start(world, subject);
    }
}

/// Applies `act` to the study, and shows the resulting position on the board. Any change stops a
/// line that is playing.
fn change(world: &mut World, act: impl FnOnce(&mut Study)) {
    let mut study = world.resource_mut::<Study>();
    study.next_move_at = None;
    act(&mut study);
    let scene = study.scene();
    // Looking at the position of the game under way, or one move on from it, counts as help.
    let own = world.resource::<Match>();
    let count = own.game().history().len();
    let is_help = own.round().is_under_way()
        && scene.game.history().len() <= count + 1
        && scene.game.first_moves(count).position() == own.game().position();
    if is_help {
        world.trigger(MatchRequest::NoteHelp);
    }
    world.resource_mut::<Board>().show(scene);
}

/// Applies `act` as [`change`] does, and then lets the rest of the line play by itself.
fn change_and_play(world: &mut World, act: impl FnOnce(&mut Study)) {
    let due = world.resource::<Time<Real>>().elapsed() + MOVE_TIME;
    world.resource_mut::<Alarm>().ring_at(due);
    change(world, |study| {
        act(study);
        study.next_move_at = (study.at < study.followed().history().len()).then_some(due);
    });
}

fn play_line(
    study: Res<Study>,
    time: Res<Time<Real>>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    match study.next_move_at {
        Some(due) if due > time.elapsed() => alarm.ring_at(due),
        Some(_) => {
            commands.queue(|world: &mut World| change_and_play(world, |study| study.step(1)))
        }
        None => {}
    }
}

fn offer_review(board: Res<Board>, words: Res<Words>, mut panel: ResMut<Panel>) {
    if board.shown().status().is_over() {
        let button = Button::new("review", &words, study_shown_game);
        panel
            .next
            .push((NEVER_PRIMARY, button.picture(icons::SEARCH)));
    }
}

/// Adds Study to the menu, except during a game in a room, where the opponent could not see that
/// the solver was being used.
fn offer_in_menu(
    In(is_at_own_table): In<bool>,
    (board, words): (Res<Board>, Res<Words>),
    mut menu: ResMut<Menu>,
) {
    if (is_at_own_table || board.status().is_over()) && board.shown().as_game().is_some() {
        let button = Button::new("study", &words, study_shown_game);
        menu.add(Section::Line(20), button.picture(icons::SEARCH));
    }
}

fn follow_intent(intent: On<Intent>, mut commands: Commands) {
    let intent = intent.clone();
    commands.queue(move |world: &mut World| {
        let mut refusal = None;
        if world.contains_resource::<Study>() {
            change(world, |study| match intent {
                _ if let Some(next) = intent.as_move() => refusal = study.play(next).err(),
                Intent::Undo => study.step(-1),
                Intent::Redo => study.step(1),
                Intent::NewGame => study.go_to(0),
                _ => {}
            });
        }
        refusal
            .into_iter()
            .for_each(|refusal| world.trigger(GameEvent::Refused(refusal)));
    });
}

/// Asks the search for what the study still lacks, and copies the answers into the study, because
/// the search takes only one question at a time.
fn consult_search(mut study: ResMut<Study>, mut search: ResMut<Search>, mut board: ResMut<Board>) {
    let shown = study.shown();
    let awaits_outcomes =
        |study: &Study| study.overlay == Overlay::Outcomes && !study.knows_outcomes(&shown);
    if awaits_outcomes(&study) {
        let answers = search.about(Question::Columns(shown.clone())).to_vec();
        study.outcomes = (shown.clone(), answers);
    }
    if let Some(tried) = study.tried().filter(|_| study.verdict().is_none()) {
        let question = Question::Judge(tried.clone());
        match search.known(&question) {
            [Answer::Verdict(verdict), ..] => study.judged = Some((tried, verdict.clone())),
            _ => _ = search.about(question),
        }
    }
    if !study.is_reviewed && !awaits_outcomes(&study) {
        let answers = search.about(match study.is_position() {
            true => Question::Review(study.game.clone()),
            false => Question::Mistakes(study.game.clone()),
        });
        study.is_reviewed = answers.last() == Some(&Answer::Done);
        answers.iter().for_each(|answer| study.learn(answer));
        if study.shown() != shown {
            board.show(study.scene());
        }
    }
}
