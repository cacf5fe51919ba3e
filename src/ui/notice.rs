//! Messages that do not stop play. The next move clears every notice except the warning that saving
//! has failed.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Describe, Step, Words, typeface::LettersMissing};
use crate::{
    game::{ClearTable, GameEvent},
    settings::Policy,
    storage::{Files, Trouble},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(
            Describe,
            warn_while_unsaved
                .run_if(resource_changed::<Files>)
                .in_set(Step::Prepare),
        )
        .add_observer(clear_on_move)
        .add_observer(explain_missing_letters)
        .add_observer(report_trouble)
        .add_observer(|_: On<ClearTable>, mut notices: ResMut<Notices>| notices.dismiss());
}

/// Limits the faults kept for the owner, because a table may run for months.
const MOST_FOR_OWNER: usize = 8;

/// A notice is translated when it is drawn, because it may be raised before the language is known.
type Notice = Box<dyn Fn(&Words) -> String + Send + Sync>;

#[derive(Resource, Default)]
pub struct Notices {
    shown: Vec<Notice>,
    for_owner: Vec<Notice>,
    unsaved: Option<Trouble>,
}

impl Notices {
    pub fn show(&mut self, notice: impl Fn(&Words) -> String + Send + Sync + 'static) {
        self.shown.push(Box::new(notice));
    }

    /// Closes every notice. The warning that saving has failed comes back if saving fails anew.
    pub fn dismiss(&mut self) {
        self.shown.clear();
        self.unsaved = None;
    }

    pub fn text(&self, words: &Words) -> Option<String> {
        let unsaved = self.unsaved.iter().map(|trouble| words.trouble(trouble));
        let shown = self.shown.iter().map(|notice| notice(words));
        let mut sentences: Vec<_> = unsaved.chain(shown).collect();
        sentences.dedup();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Stores a fault for the shop's owner instead of showing it, because a guest could not fix it.
    pub fn keep_for_owner(&mut self, fault: impl Fn(&Words) -> String + Send + Sync + 'static) {
        if self.for_owner.len() < MOST_FOR_OWNER {
            self.for_owner.push(Box::new(fault));
        }
    }

    pub fn for_owner(&self, words: &Words) -> impl Iterator<Item = String> {
        self.for_owner.iter().map(move |fault| fault(words))
    }
}

fn warn_while_unsaved(
    (files, policy): (Res<Files>, Res<Policy>),
    mut notices: ResMut<Notices>,
    mut known: Local<Option<Trouble>>,
) {
    if files.failure() != known.as_ref() && !policy.is_public {
        *known = files.failure().cloned();
        notices.unsaved = known.clone();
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
    if matches!(*event, GameEvent::Moved(_)) {
        notices.shown.clear();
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
