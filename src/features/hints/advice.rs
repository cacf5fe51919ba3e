//! Hints in two steps: what kind of move, and then which.

use bevy::prelude::*;
use c4_coach::{Advice, Answer, Hint, Question};

use super::is_helping;
use crate::{
    game::{Activity, Match},
    host::search::Search,
    table::{HINT, Panel, hint_button},
    ui::{Describe, Step, Words, input::Shortcut, sheets::no_sheet_is_open},
};

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Activity::MATCH);
    app.init_resource::<Asked>()
        .add_observer(ask.run_if(in_match()).run_if(no_sheet_is_open))
        .add_systems(Describe, give_hint.run_if(in_match()).in_set(Step::Panel));
}

/// How often a hint has been asked for at one revision of the match.
#[derive(Resource, Default)]
struct Asked {
    revision: u64,
    times: u8,
}

impl Asked {
    fn times_at(&self, own: &Match) -> u8 {
        self.times * u8::from(self.revision == own.revision())
    }
}

fn ask(shortcut: On<Shortcut>, own: Res<Match>, mut asked: ResMut<Asked>) {
    if shortcut.0 == HINT {
        *asked = Asked {
            revision: own.revision(),
            times: asked.times_at(&own).saturating_add(1),
        };
    }
}

fn give_hint(
    (own, asked, words): (Res<Match>, Res<Asked>, Res<Words>),
    mut search: ResMut<Search>,
    mut panel: ResMut<Panel>,
) {
    if own.seats().has_help == [false; 2] {
        return;
    }
    // Never disabled, so that it looks the same through the other side's turn.
    panel.tools.push((20, hint_button(&words)));
    let times = asked.times_at(&own);
    if !is_helping(&own) {
        panel.caption = (times > 0).then(|| words.get("no-help"));
        return;
    }
    // Asked ahead, so that the hint is there when it is wanted.
    let answers = search.about(Question::Columns(own.game().clone()));
    let hint = answers.iter().find_map(|answer| match answer {
        Answer::Scores(scores) => Hint::new(own.game(), scores),
        _ => None,
    });
    panel.waits_for_search = times > 0 && hint.is_none();
    panel.caption = hint.filter(|_| times > 0).map(|hint| match hint.advice {
        _ if times > 1 => words.with("try-column", [("column", hint.column.number().into())]),
        Advice::WinIn(1) => words.get("can-win-now"),
        Advice::WinIn(moves) => words.with("can-win-in", [("moves", moves.into())]),
        Advice::MustBlock => words.get("must-block"),
        Advice::HoldDraw => words.get("can-draw"),
        Advice::HoldOut => words.get("hold-out"),
    });
}
