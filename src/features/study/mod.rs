//! The study view: any game, move by move, with its mistakes and the reasons for them.

mod graph;
mod more;
mod panel;
mod set_up;
mod state;

use bevy::prelude::*;
use c4_coach::{Answer, Question};
use c4_engine::Game;

use self::state::{Overlay, Study};
use crate::{
    game::{Activity, Board, Frame, GameEvent, Home, Intent, Match, Scene, StudyGame, is_away},
    host::search::Search,
    settings::Policy,
    table::{Menu, MenuSet, NEVER_PRIMARY, Panel, Section},
    ui::{Button, Describe, Step, Words, icons, sheets::Sheets},
};

const STUDY: Activity = Activity("study");

pub fn plugin(app: &mut App) {
    let offers = (
        offer_review.run_if(not(is_away)).in_set(Step::Panel),
        offer_in_menu.in_set(MenuSet),
    );
    app.add_plugins((panel::plugin, set_up::plugin))
        .add_observer(|wanted: On<StudyGame>, mut commands: Commands| {
            let game = wanted.0.clone();
            commands.queue(|world: &mut World| start(world, game));
        })
        .add_observer(follow_intent.run_if(in_state(STUDY)))
        .add_systems(OnExit(STUDY), Activity::drop_resource::<Study>)
        .add_systems(
            Update,
            consult_search.run_if(in_state(STUDY)).in_set(Frame::Play),
        )
        .add_systems(Describe, offers);
}

fn start(world: &mut World, game: Game) {
    world.resource_mut::<Sheets>().close();
    // A study can analyse any position, so opening one counts as help in a game under way.
    world.resource_mut::<Match>().note_help_if_under_way();
    STUDY.enter(world);
    world.insert_resource(Study::new(game));
    change(world, |_| {});
}

fn study_shown_game(world: &mut World) {
    start(world, world.resource::<Board>().shown().game.clone());
}

/// Applies `act` to the study, and shows the resulting position on the board.
fn change(world: &mut World, act: impl FnOnce(&mut Study)) {
    let mut study = world.resource_mut::<Study>();
    act(&mut study);
    let game = study.shown();
    world
        .resource_mut::<Board>()
        .show(Scene { game, ..default() });
}

fn offer_review(
    board: Res<Board>,
    policy: Res<Policy>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    if policy.offers("hints") && board.shown().status().is_over() {
        let button = Button::new("review", &words, study_shown_game);
        panel
            .next
            .push((NEVER_PRIMARY, button.picture(icons::SEARCH)));
    }
}

/// Adds Study to the menu, except during a game in a room, where the opponent could not see that
/// the solver was being used.
fn offer_in_menu(
    (board, home, policy): (Res<Board>, Res<Home>, Res<Policy>),
    words: Res<Words>,
    mut menu: ResMut<Menu>,
) {
    if policy.offers("hints") && (home.0 == Activity::MATCH || board.status().is_over()) {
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
                Intent::Drop(column) => refusal = study.play(column).err(),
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
    if !study.is_reviewed && !awaits_outcomes(&study) {
        let answers = search.about(Question::Mistakes(study.game.clone()));
        study.is_reviewed = answers.last() == Some(&Answer::Done);
        answers.iter().for_each(|answer| study.learn(answer));
        if study.shown() != shown {
            board.show(Scene {
                game: study.shown(),
                ..default()
            });
        }
    }
}
