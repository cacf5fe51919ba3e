//! How to play, without words: a hand wins across, upright and on a diagonal.

use bevy::{prelude::*, window::RequestRedraw};
use c4_engine::Game;

use crate::{
    Board, Frame,
    announce::Announce,
    dialog::Dialogs,
    game::{Exhibit, Purpose},
    reel::Reel,
    screen::{Button, Describe, Extras, Layer, Pen, Step},
    settings::Motion,
    tools::done_button,
    words::Words,
};

/// Each game, and how many of its moves are already on the board when it begins.
const SCENES: [(&str, usize); 3] = [("3344556", 0), ("34547424", 3), ("23344545575", 8)];

pub fn plugin(app: &mut App) {
    let is_running = resource_exists::<Lesson>;
    app.add_systems(Update, advance.run_if(is_running).in_set(Frame::Input))
        .add_systems(
            Describe,
            (
                offer_done.run_if(is_running).in_set(Step::Extras),
                describe_hand.in_set(Step::Widgets),
            ),
        );
}

#[derive(Resource, Deref, DerefMut)]
struct Lesson(Reel);

pub fn button(words: &Words) -> Button {
    Button::new(words.get("how-to-play"), |world| {
        world.resource_mut::<Dialogs>().close();
        world.trigger(Exhibit(Some((Purpose::Lesson, Game::new()))));
        let scenes = SCENES
            .into_iter()
            .filter_map(|(moves, given)| Some((moves.parse().ok()?, given)));
        world.insert_resource(Lesson(Reel::new(scenes)));
        world.trigger(Announce(world.resource::<Words>().get("lesson")));
    })
}

fn advance(
    mut lesson: ResMut<Lesson>,
    (board, dialogs, time): (Res<Board>, Res<Dialogs>, Res<Time>),
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if board.exhibit() != Some(Purpose::Lesson) {
        return commands.remove_resource::<Lesson>();
    }
    lesson.seconds += time.delta_secs();
    match lesson.board().filter(|_| !dialogs.is_open()) {
        Some(game) if game == board.shown() => {}
        Some(game) => commands.trigger(Exhibit(Some((Purpose::Lesson, game.clone())))),
        None => {
            commands.remove_resource::<Lesson>();
            commands.trigger(Exhibit(None));
        }
    }
    redraw.write(RequestRedraw);
}

fn offer_done(words: Res<Words>, mut extras: ResMut<Extras>) {
    extras.tools.push(done_button(&words));
}

fn describe_hand(lesson: Option<Res<Lesson>>, motion: Res<Motion>, mut pen: Pen) {
    let hand = lesson.and_then(|lesson| lesson.hand(*motion, &pen.layout));
    pen.show(Layer::Lesson, hand.unwrap_or_default());
}
