//! Messages that do not stop play. The next move clears them.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Words, typeface::LettersMissing};
use crate::{
    game::{ClearTable, GameEvent},
    settings::Policy,
    storage::Trouble,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_observer(clear_on_move)
        .add_observer(explain_missing_letters)
        .add_observer(report_trouble)
        .add_observer(|_: On<ClearTable>, mut notices: ResMut<Notices>| notices.dismiss());
}

/// A table that runs for months must not collect them without end.
const MOST_FOR_OWNER: usize = 8;

/// Put into words when drawn: the first may come before the language is known.
type Notice = Box<dyn Fn(&Words) -> String + Send + Sync>;

#[derive(Resource, Default)]
pub struct Notices {
    shown: Vec<Notice>,
    for_owner: Vec<Notice>,
}

impl Notices {
    pub fn show(&mut self, notice: impl Fn(&Words) -> String + Send + Sync + 'static) {
        self.shown.push(Box::new(notice));
    }

    pub fn dismiss(&mut self) {
        self.shown.clear();
    }

    pub fn text(&self, words: &Words) -> Option<String> {
        let sentences: Vec<_> = self.shown.iter().map(|notice| notice(words)).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// For a fault that a shop's guest could do nothing about.
    pub fn keep_for_owner(&mut self, fault: impl Fn(&Words) -> String + Send + Sync + 'static) {
        if self.for_owner.len() < MOST_FOR_OWNER {
            self.for_owner.push(Box::new(fault));
        }
    }

    pub fn for_owner(&self, words: &Words) -> impl Iterator<Item = String> {
        self.for_owner.iter().map(move |fault| fault(words))
    }
}

fn report_trouble(trouble: On<Trouble>, policy: Res<Policy>, mut notices: ResMut<Notices>) {
    let trouble = trouble.clone();
    let describe = move |words: &Words| words.trouble(&trouble);
    if policy.is_public {
        notices.keep_for_owner(describe);
    } else {
        notices.show(describe);
    }
}

fn clear_on_move(event: On<GameEvent>, mut notices: ResMut<Notices>) {
    if matches!(*event, GameEvent::Dropped(_)) {
        notices.dismiss();
    }
}

fn explain_missing_letters(
    _: On<LettersMissing>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    if notices.shown.is_empty() {
        notices.show(|words| words.get("letters-missing"));
    }
}
