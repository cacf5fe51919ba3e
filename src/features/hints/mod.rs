//! Hints during a game: a hint button, and threats marked automatically for a seat with help on.

use bevy::{prelude::*, window::RequestRedraw};
use c4_coach::{Advice, Answer, Hint, Question};
use c4_engine::Status;

use crate::{
    game::{Activity, Match, MatchRequest},
    host::search::Search,
    settings::{Settings, rows},
    shared::{
        Clue, HINT, Register, Registry, SHORTEST_PLANNED_WIN, hint_button, offers, plan_button,
        registry::{Hints, Road},
    },
    table::{Card, Panel, Priority, outcome_marks},
    ui::{Describe, Step, Words, input::Shortcut, sheets::no_sheet_is_open},
};

/// A hint announces a forced win only within this many of the player's own moves, because a longer
/// win means nothing to most people.
const FURTHEST_WIN: u8 = 6;

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Activity::MATCH);
    let give = find_hint.pipe(show_hint).run_if(offers::<Hints>);
    app.init_resource::<Asked>()
        .add_observer(ask.run_if(in_match()).run_if(no_sheet_is_open))
        .register_feature::<Hints>(None)
        .add_systems(Describe, give.run_if(in_match()).in_set(Step::Panel));
}

/// How often a hint has been asked for at one revision of the match.
#[derive(Resource, Default)]
struct Asked {
    revision: u64,
    times: u8,
    /// The finished hint, which is kept here so that the search is free to look for a plan.
    answers: Vec<Answer>,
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

fn ask(shortcut: On<Shortcut>, own: Res<Match>, mut asked: ResMut<Asked>) {
    if shortcut.0 == HINT {
        if asked.revision != own.revision() {
            *asked = Asked {
                revision: own.revision(),
                ..default()
            };
        }
        asked.times = asked.times.saturating_add(1);
    }
}

/// Offers the hint's button, marks the board, and returns the hint's words once there are any.
fn find_hint(
    (own, mut asked): (Res<Match>, ResMut<Asked>),
    (settings, registry, words): (Res<Settings>, Res<Registry>, Res<Words>),
    mut search: ResMut<Search>,
    mut panel: ResMut<Panel>,
) -> Option<String> {
    let (game, seats, times) = (own.game(), own.seats(), asked.times_at(&own));
    let has_bulb = seats.challenger().is_some() || seats.has_help.contains(&true);
    // The hint button stays during the other side's turn and at the end, so that no tool shifts.
    let bulb = has_bulb.then(|| hint_button(&words).enabled(!own.status().is_over()));
    panel.tools.extend(bulb.map(|bulb| (20, bulb)));
    if !has_bulb || own.status().is_over() {
        return None;
    }
    let is_challengers_turn = seats.challenger().is_some() && !own.waits_for_computer();
    let steps = times.saturating_add(is_helping(&own).into());
    if steps == 0 {
        return None;
    } else if !is_helping(&own) && !is_challengers_turn {
        panel.offer(Priority::Advice, Card::of_text(words.get("no-help")));
        return None;
    }
    // With help on, the search starts before a hint is asked for, so that the hint is ready.
    let question = Question::Hint(game.clone());
    if times > 0 && search.known(&question).last() == Some(&Answer::Done) {
        asked.answers = search.known(&question).to_vec();
    }
    let answers = match times > 0 && !asked.answers.is_empty() {
        true => asked.answers.clone(),
        false => search.about(question).to_vec(),
    };
    if settings.get(rows::SHOW_OUTCOMES) && is_helping(&own) {
        panel.marks.extend(outcome_marks(game, &answers));
    }
    // A pop may be better than a block, so in PopOut only the search names a move.
    if let Some(threat) = Clue::urgent(game).filter(|_| times == 0 || !game.rules().has_pops()) {
        return Some(threat.show(steps > 1, &words, &mut panel));
    }
    let hint = answers.iter().find_map(|answer| match answer {
        Answer::Scores(scores) => Hint::new(game, scores),
        _ => None,
    });
    let hint = hint.filter(|_| answers.last() == Some(&Answer::Done));
    panel.waits_for_search = times > 0 && hint.is_none();
    let hint = hint.filter(|_| times > 0)?;
    let clue = Clue::new(game, hint.best)?;
    let clue = match &answers[..] {
        [.., Answer::Reason(reason), _] => clue.because(reason, game),
        _ => clue,
    };
    if matches!(hint.advice, Advice::WinIn(SHORTEST_PLANNED_WIN..))
        && registry.offers::<Road>()
        && !own.round().is_race()
        && let [Answer::Plan(plan), ..] = search.about(Question::Plan(game.clone()))
    {
        panel.offer(
            Priority::Advice,
            Card::of_buttons([plan_button(game, plan, &words)]),
        );
    }
    let text = clue.show(times > 1, &words, &mut panel);
    Some(match hint.advice {
        Advice::WinIn(moves @ ..=FURTHEST_WIN) => {
            format!(
                "{} {text}",
                words.with("can-win-in", [("moves", moves.into())])
            )
        }
        Advice::Unproved => format!("{text} {}", words.get("hint-unproved")),
        _ => text,
    })
}

/// A hint counts as help when it is shown, so one that fails to load costs no tick.
fn show_hint(
    In(text): In<Option<String>>,
    own: Res<Match>,
    mut panel: ResMut<Panel>,
    mut commands: Commands,
) {
    let Some(text) = text else { return };
    panel.offer(Priority::Advice, Card::of_text(text));
    if !own.round().had_help {
        commands.trigger(MatchRequest::NoteHelp);
        // Saving has already run in this frame, so another is needed to save `had_help`.
        commands.write_message(RequestRedraw);
    }
}
