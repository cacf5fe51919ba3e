//! Announces events to screen readers through a live region.

use accesskit::Role;
use bevy::{diagnostic::FrameCount, prelude::*};

use super::{Describe, Layer, Meaning, Step, UiWriter, Widget, Words};
use crate::game::{Board, GameEvent};

pub fn plugin(app: &mut App) {
    app.init_resource::<Announcements>()
        .init_resource::<FrameCount>()
        .add_observer(announce_game_event)
        .add_observer(keep_announcement)
        .add_systems(Describe, describe_live_region.in_set(Step::Highlights));
}

/// Has a screen reader say this text once.
#[derive(Event)]
pub struct Announce(pub String);

/// All that was announced in the last frame that announced anything.
#[derive(Resource, Default)]
struct Announcements {
    frame: u32,
    text: String,
}

fn announce_game_event(
    event: On<GameEvent>,
    (board, words): (Res<Board>, Res<Words>),
    mut commands: Commands,
) {
    let say = |played| words.played(played, board.shown().rules());
    commands.trigger(Announce(match *event {
        GameEvent::Moved(accepted) => say(accepted.played),
        GameEvent::Refused(refusal) => words.refusal(refusal),
        GameEvent::TakenBack(played) => words.with("taken-back", [("move", say(played).into())]),
        GameEvent::Started => words.get("new-game"),
        GameEvent::Opened => words.get("game-opened"),
        GameEvent::Restored => words.get("earlier-game"),
        // The status line is a live region too, and already announces the end of the game.
        GameEvent::Ended(_) => return,
    }));
}

fn keep_announcement(new: On<Announce>, mut said: ResMut<Announcements>, frame: Res<FrameCount>) {
    if said.frame == frame.0 && !said.text.is_empty() {
        said.text = format!("{}. {}", said.text.trim_end_matches('.'), new.0);
    } else {
        said.frame = frame.0;
        said.text.clone_from(&new.0);
    }
}

fn describe_live_region(said: Res<Announcements>, mut ui: UiWriter) {
    // A new key makes a new node, which is spoken even if its words are the same.
    let news = (!said.text.is_empty()).then(|| {
        let text = Widget::unseen().meaning(Meaning::new(Role::Label, &said.text));
        text.key(said.frame.to_string())
    });
    let region = Widget::unseen().meaning(Meaning::new(Role::Log, ""));
    ui.show(Layer::Announcements, [region.children(news)]);
}
