//! Hints during a game: a hint button, and threats marked automatically for a seat with help on.

use bevy::prelude::*;
use c4_coach::{Advice, Answer, Hint, Question};
use c4_engine::Status;

use crate::{
    game::{Activity, Match, MatchRequest},
    host::search::Search,
    settings::{Policy, Settings},
    table::{Clue, HINT, Panel, hint_button, outcome_marks},
    ui::{Describe, Step, Words, input::Shortcut, sheets::no_sheet_is_open},
};

/// A hint announces a forced win only within this many of the player's own moves, because a longer
/// win means nothing to most people.
const FURTHEST_WIN: u8 = 6;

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

/// Whether the player to move is a person who has help switched on.
fn is_helping(own: &Match) -> bool {
    let has_help = |player| own.seats().has_help[own.seat(player)];
    !own.waits_for_computer() && matches!(own.status(), Status::Turn(mover) if has_help(mover))
}

/// Whether the person to move may have a hint.
fn may_ask(own: &Match, policy: &Policy) -> bool {
    let is_challengers_turn = own.seats().challenger().is_some() && !own.waits_for_computer();
    policy.offers("hints") && (is_helping(own) || is_challengers_turn)
}

fn ask(
    shortcut: On<Shortcut>,
    (own, policy): (Res<Match>, Res<Policy>),
    mut asked: ResMut<Asked>,
    mut commands: Commands,
) {
    if shortcut.0 != HINT {
        return;
    }
    *asked = Asked {
        revision: own.revision(),
        times: asked.times_at(&own).saturating_add(1),
    };
    if may_ask(&own, &policy) && !own.status().is_over() {
        commands.trigger(MatchRequest::NoteHelp);
    }
}

fn give_hint(
    (own, asked, policy): (Res<Match>, Res<Asked>, Res<Policy>),
    (settings, words): (Res<Settings>, Res<Words>),
    mut search: ResMut<Search>,
    mut panel: ResMut<Panel>,
) {
    let (game, seats, times) = (own.game(), own.seats(), asked.times_at(&own));
    let has_bulb = seats.challenger().is_some() || seats.has_help.contains(&true);
    if !has_bulb || !policy.offers("hints") || own.status().is_over() {
        return;
    }
    // The hint button stays during the other side's turn, so that the tools do not shift each move.
    panel.tools.push((20, hint_button(&words)));
    if !may_ask(&own, &policy) {
        panel.caption = (times > 0).then(|| words.get("no-help"));
        return;
    }
    let steps = times.saturating_add(is_helping(&own).into());
    if steps == 0 {
        return;
    }
    // With help on, the search starts before a hint is asked for, so that the hint is ready.
    let answers = search.about(Question::Hint(game.clone()));
    if settings.show_outcomes && is_helping(&own) {
        panel.marks.extend(outcome_marks(game, answers));
    }
    if let Some(threat) = Clue::urgent(game) {
        return threat.show(steps > 1, &words, &mut panel);
    }
    let hint = answers.iter().find_map(|answer| match answer {
        Answer::Scores(scores) => Hint::new(game, scores),
        _ => None,
    });
    let hint = hint.filter(|_| answers.last() == Some(&Answer::Done));
    panel.waits_for_search = times > 0 && hint.is_none();
    if let Some(hint) = hint.filter(|_| times > 0)
        && let Some(clue) = Clue::new(game, hint.column)
    {
        let clue = match answers {
            [.., Answer::Reason(reason), _] => clue.because(reason, game),
            _ => clue,
        };
        clue.show(times > 1, &words, &mut panel);
        if let (Advice::WinIn(moves @ ..=FURTHEST_WIN), Some(caption)) =
            (hint.advice, &mut panel.caption)
        {
            *caption = format!(
                "{} {caption}",
                words.with("can-win-in", [("moves", moves.into())])
            );
        }
    }
}
