//! Setting up a position disc by disc, in any order. `Game::read` finds moves that lead to it.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Cell, Column, Disc, Game, Player, ReadError, Refusal};

use crate::{
    game::{Activity, Board, GameEvent, Intent, Scene, Sketch},
    table::{Card, Panel, done_button},
    ui::{Announce, Button, Describe, Form, Picture, Step, Words, icons},
};

const SET_UP: Activity = Activity("set-up");

pub fn plugin(app: &mut App) {
    app.add_observer(follow_intent.run_if(in_state(SET_UP)))
        .add_systems(OnExit(SET_UP), Activity::drop_resource::<Reading>)
        .add_systems(
            Describe,
            describe_set_up.run_if(in_state(SET_UP)).in_set(Step::Panel),
        );
}

/// A game that leads to the position being set up, or the reason that none was found.
#[derive(Resource)]
struct Reading(Result<Game, ReadError>);

/// Starts setting up a position, beginning with the one on the board.
pub fn start(world: &mut World) {
    let shown = world.resource::<Board>().shown();
    let sketch = Sketch {
        discs: shown.discs().to_vec(),
        next: shown.mover(),
    };
    SET_UP.enter(world);
    show(world, sketch);
}

fn show(world: &mut World, sketch: Sketch) {
    let scene = Scene {
        sketch: Some(sketch),
        ..default()
    };
    let diagram = Cell::all().flat_map(|cell| {
        let sign = match scene.disc_at(cell) {
            Some(Player::Red) => 'R',
            Some(Player::Yellow) => 'Y',
            None => '.',
        };
        [
            Some(sign),
            (cell.column.index() + 1 == Column::COUNT).then_some('\n'),
        ]
    });
    world.insert_resource(Reading(Game::read(&diagram.flatten().collect::<String>())));
    world.resource_mut::<Board>().show(scene);
}

fn edit(world: &mut World, act: impl FnOnce(&mut Sketch)) {
    if let Some(mut sketch) = world.resource::<Board>().shown().sketch.clone() {
        act(&mut sketch);
        show(world, sketch);
    }
}

fn follow_intent(intent: On<Intent>, board: Res<Board>, words: Res<Words>, mut commands: Commands) {
    let (intent, scene) = (intent.clone(), board.shown());
    let mut placed = None;
    if let Intent::Drop(column) = intent {
        let Some(cell) = scene.landing(column) else {
            return commands.trigger(GameEvent::Refused(Refusal::ColumnFull(column)));
        };
        let disc = *placed.insert(Disc {
            player: scene.mover(),
            cell,
        });
        commands.trigger(Announce(words.disc(disc)));
    }
    commands.queue(move |world: &mut World| {
        edit(world, |sketch| match (placed, intent) {
            (Some(disc), _) => {
                sketch.discs.push(disc);
                sketch.next = disc.player.opponent();
            }
            (_, Intent::Undo) => {
                sketch.next = sketch.discs.pop().map_or(Player::Red, |disc| disc.player)
            }
            (_, Intent::NewGame) => {
                *sketch = Sketch {
                    discs: Vec::new(),
                    next: Player::Red,
                }
            }
            _ => {}
        })
    });
}

fn describe_set_up(
    reading: Res<Reading>,
    board: Res<Board>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let colours = Player::ALL.map(|player| {
        Button::new(player.lowercase(), &words, move |world| {
            edit(world, |sketch| sketch.next = player)
        })
        .picture(Picture::Disc(player))
        .form(Form::Icon)
        .checked(Role::RadioButton, board.shown().mover() == player)
    });
    let step =
        |id, intent: Intent| Button::new(id, &words, move |world| world.trigger(intent.clone()));
    let steps = [
        step("undo", Intent::Undo).icon(icons::UNDO_2),
        step("clear", Intent::NewGame).icon(icons::TRASH),
    ];
    let mut card = Card::new(icons::PENCIL.into(), words.get("set-up"), String::new());
    match reading.0.clone() {
        Ok(game) => {
            let study = Button::new("study-it", &words, move |world| {
                super::start(world, game.clone())
            });
            card.buttons.push(study.picture(icons::SEARCH).primary());
        }
        Err(error) => card.text = words.read_error(error),
    }
    panel.tools = (0..).zip(colours.into_iter().chain(steps)).collect();
    (panel.card, panel.main) = (Some(card), Some(done_button(&words)));
}
