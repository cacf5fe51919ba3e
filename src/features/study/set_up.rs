//! Setting up a position disc by disc, in any order. `Game::read` finds moves that lead to it.

use std::mem::take;

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Column, Disc, Game, Played, Player, ReadError, Refusal, Rules};

use crate::{
    game::{Activity, Board, GameEvent, Intent, Owns, Scene, Sketch},
    shared::StudyGame,
    table::{Card, Panel, Priority, done_button},
    ui::{Announce, Button, Describe, Form, Picture, Step, Words, icons},
};

const SET_UP: Activity = Activity("set-up");

pub fn plugin(app: &mut App) {
    app.add_observer(follow_intent.run_if(in_state(SET_UP)))
        .activity_owns::<SetUp>(SET_UP)
        .add_systems(OnEnter(SET_UP), |world: &mut World| edit(world, |_| {}))
        .add_systems(
            Describe,
            describe_set_up.run_if(in_state(SET_UP)).in_set(Step::Panel),
        );
}

#[derive(Resource)]
pub struct SetUp {
    pub discs: Vec<Disc>,
    pub next: Player,
    /// The discs that Clear last took away, which Undo brings back to an empty board.
    pub cleared: Vec<Disc>,
    /// A game that leads to the position, or the reason that none was found.
    reading: Result<Game, ReadError>,
}

/// Sets up a position in place of the study, beginning with the one on the board.
pub fn start(world: &mut World) {
    let shown = world.resource::<Board>().shown();
    let (discs, next) = (shown.discs().to_vec(), shown.mover());
    Activity::go_back(world);
    open(world, discs, next, Vec::new());
}

pub fn open(world: &mut World, discs: Vec<Disc>, next: Player, cleared: Vec<Disc>) {
    let reading = Ok(Game::new());
    world.insert_resource(SetUp {
        discs,
        next,
        cleared,
        reading,
    });
    SET_UP.enter_on_top(world);
}

/// Applies `act` to the position, looks for a game that leads there, and shows it on the board.
fn edit(world: &mut World, act: impl FnOnce(&mut SetUp)) {
    let Some(mut set_up) = world.get_resource_mut::<SetUp>() else {
        return;
    };
    act(&mut set_up);
    let diagram = Rules::CLASSIC.cells().flat_map(|cell| {
        let sign = match set_up.discs.iter().find(|disc| disc.cell == cell) {
            Some(disc) if disc.player == Player::Red => 'R',
            Some(_) => 'Y',
            None => '.',
        };
        [
            Some(sign),
            (cell.column.index() + 1 == Column::COUNT).then_some('\n'),
        ]
    });
    set_up.reading = Game::read(&diagram.flatten().collect::<String>());
    let sketch = Some(Sketch {
        discs: set_up.discs.clone(),
        next: set_up.next,
        game: set_up.reading.clone().ok(),
    });
    world.resource_mut::<Board>().show(Scene {
        sketch,
        ..default()
    });
}

fn follow_intent(intent: On<Intent>, board: Res<Board>, words: Res<Words>, mut commands: Commands) {
    let (intent, scene) = (intent.clone(), board.shown());
    let mut placed = None;
    if let Intent::Drop(column) = intent {
        let Some(played @ Played::Drop(disc)) = scene.preview(column.into()) else {
            return commands.trigger(GameEvent::Refused(Refusal::ColumnFull(column)));
        };
        placed = Some(disc);
        commands.trigger(Announce(words.played(played, scene.rules())));
    }
    commands.queue(move |world: &mut World| {
        edit(world, |set_up| match (placed, intent) {
            (Some(disc), _) => {
                set_up.discs.push(disc);
                set_up.next = disc.player.opponent();
            }
            (_, Intent::Undo) if set_up.discs.is_empty() => {
                set_up.discs = take(&mut set_up.cleared);
                let last = set_up.discs.last();
                set_up.next = last.map_or(Player::Red, |disc| disc.player.opponent());
            }
            (_, Intent::Undo) => {
                set_up.next = set_up.discs.pop().map_or(Player::Red, |disc| disc.player)
            }
            (_, Intent::NewGame) if !set_up.discs.is_empty() => {
                (set_up.cleared, set_up.next) = (take(&mut set_up.discs), Player::Red)
            }
            _ => {}
        })
    });
}

fn describe_set_up(set_up: Res<SetUp>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let colours = Player::ALL.map(|player| {
        Button::new(player.lowercase(), &words, move |world| {
            edit(world, |set_up| set_up.next = player)
        })
        .picture(Picture::Disc(player))
        .form(Form::Icon)
        .checked(Role::RadioButton, set_up.next == player)
    });
    let step =
        |id, intent: Intent| Button::new(id, &words, move |world| world.trigger(intent.clone()));
    let steps = [
        step("undo", Intent::Undo).icon(icons::UNDO_2),
        step("clear", Intent::NewGame).icon(icons::TRASH),
    ];
    let mut card = Card::new(icons::PENCIL.into(), words.get("set-up"), String::new());
    match set_up.reading.clone() {
        Ok(game) => {
            let study = Button::new("study-it", &words, move |world| {
                super::start(world, StudyGame::of_position(game.clone()))
            });
            card.buttons.push(study.picture(icons::SEARCH).primary());
        }
        Err(error) => card.text = words.read_error(error),
    }
    panel.tools = (0..).zip(colours.into_iter().chain(steps)).collect();
    panel.main = Some(done_button(&words));
    panel.offer(Priority::Main, card);
}
