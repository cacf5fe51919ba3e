//! Fills the panel beside the board during a study, and marks the board.

use bevy::prelude::*;
use c4_coach::{Mistake, Reason, Theme, Verdict};
use c4_engine::{Cell, Game, Move, Outcome, Played, Player, Rules};

use super::{Overlay, STUDY, Study, change, change_and_play, graph, more};
use crate::{
    host::search::{Health, Search},
    shared::{plan_button, reason_marks, row_marks, threat_marks},
    table::{Card, Mark, Panel, Priority, done_button, outcome_marks},
    ui::{
        Button, Describe, Picture, Step, Words, icons,
        input::{Action, Bind, Shortcut},
        sheets::{Sheets, no_sheet_is_open},
    },
};

const NEXT_MISTAKE: Action = Action::Feature("next-mistake");

pub fn plugin(app: &mut App) {
    app.bind(NEXT_MISTAKE, KeyCode::KeyJ)
        .add_observer(
            jump_on_shortcut
                .run_if(in_state(STUDY))
                .run_if(no_sheet_is_open),
        )
        .add_systems(
            Describe,
            describe_study.run_if(in_state(STUDY)).in_set(Step::Panel),
        );
}

fn action(id: &str, words: &Words, act: impl Fn(&mut Study) + Send + Sync + 'static) -> Button {
    Button::new(id, words, move |world| change(world, &act))
}

fn jump(study: &mut Study) {
    study.go_to(study.next_mistake().unwrap_or(study.place_in_game()));
}

fn jump_on_shortcut(shortcut: On<Shortcut>, mut commands: Commands) {
    if shortcut.0 == NEXT_MISTAKE {
        commands.queue(|world: &mut World| change(world, jump));
    }
}

fn describe_study(
    study: Res<Study>,
    search: Res<Search>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let shown = study.shown();
    let step = |id, icon, moves, is_possible| {
        action(id, &words, move |study| study.step(moves))
            .icon(icon)
            .enabled(is_possible)
    };
    let jump = action("next-mistake", &words, jump).picture(icons::SKIP_FORWARD);
    panel.tools = vec![
        (
            0,
            step(
                "previous-move",
                icons::CHEVRON_LEFT,
                -1,
                study.at > study.first_place(),
            ),
        ),
        (
            1,
            step(
                "next-move",
                icons::CHEVRON_RIGHT,
                1,
                study.at < study.followed().history().len(),
            ),
        ),
        (
            2,
            jump.short_label(words.get("mistake"))
                .enabled(study.next_mistake().is_some()),
        ),
        (
            3,
            Sheets::opener("more", &words, more::page).icon(icons::ELLIPSIS),
        ),
    ];
    panel.main = Some(done_button(&words));
    let awaits_verdict = study.tried().is_some() && study.verdict().is_none();
    panel.waits_for_search =
        (!study.is_reviewed || awaits_verdict) && search.health() != Health::Prompt;
    let (mut card, marks) = match (study.retried(), study.mistake(), study.trap()) {
        (Some(before), ..) => retry_card(&study, &before, &words),
        _ if study.line.is_some() => line_card(&study, &shown, &words),
        (_, Some(mistake), _) => mistake_card(mistake, &study, &words),
        (.., Some(trap)) => trap_card(&study, trap, &words),
        _ => (move_card(&study, &shown, &words), Vec::new()),
    };
    let has_reason = study.line.is_none() && !marks.is_empty();
    if let Some(place) = study
        .deciding_place()
        .filter(|&place| has_reason && place < study.at)
    {
        card.buttons
            .push(action("deciding-move", &words, move |study| {
                study.go_to(place)
            }));
    }
    // A card with buttons of its own leaves the plan to the page More.
    if let Some((from, plan)) = study.plan().filter(|_| card.buttons.is_empty()) {
        card.buttons.push(plan_button(&from, plan, &words));
    }
    if let Some(forfeit) = study.forfeit.filter(|_| shown == study.game) {
        card.detail = words.forfeit(forfeit);
    }
    panel.offer(Priority::Main, card);
    if study.first_place() < study.game.history().len() {
        panel.figure = Some(graph::figure);
    }
    panel.marks.extend(mark_last(&shown, Mark::Named));
    match study.overlay {
        Overlay::None => panel.marks.extend(marks),
        Overlay::Outcomes if study.outcomes.0 == shown => {
            panel.marks.extend(outcome_marks(&shown, &study.outcomes.1))
        }
        Overlay::Outcomes => {}
        Overlay::Threats => {
            let rows = Player::ALL
                .into_iter()
                .flat_map(|player| row_marks(player, shown.rules()));
            panel.marks.extend(threat_marks(&shown).chain(rows));
        }
    }
}

/// A card, and the marks that show on the board what it says.
type Explanation = (Card, Vec<(Cell, Mark)>);

/// Marks the cell of a game's last move.
fn mark_last(game: &Game, mark: Mark) -> Option<(Cell, Mark)> {
    Some((game.history().last()?.cell()?, mark))
}

fn back_button(words: &Words) -> Button {
    action("back-to-game", words, |study| {
        study.go_to(study.place_in_game())
    })
}

fn retry_card(study: &Study, before: &Game, words: &Words) -> Explanation {
    let (mover, shown) = (before.position().to_move(), study.shown());
    let task = words.about_player("find-better", mover);
    let mut card = Card::new(Picture::Disc(mover), task, String::new());
    let mut marks = Vec::new();
    match study.verdict() {
        Some(verdict) if verdict.is_mistake(before) => {
            (card.picture, card.title) = (icons::X.into(), words.get("try-again"));
            card.text = words.verdict(verdict);
            card.buttons
                .push(action("try-it-again", words, Study::retry).primary());
            if let Verdict::Wrong(reason) = verdict {
                marks = reason_marks(reason, &shown);
            }
            marks.extend(mark_last(&shown, Mark::Mistake));
        }
        Some(Verdict::Unproved) => card.text = words.get("not-proved"),
        Some(_) => {
            card = Card::new(icons::STAR.into(), words.get("well-done"), String::new());
            let outcome = study
                .mistake()
                .filter(|_| !shown.status().is_over())
                .and_then(|mistake| mistake.better_score.outcome());
            card.text = match outcome {
                Some(Outcome::Win) => words.get(&format!("winning-{}", mover.lowercase())),
                Some(Outcome::Draw) => words.get("winning-neither"),
                Some(Outcome::Loss) => words.get("holds-out"),
                None => String::new(),
            };
            marks.extend(threat_marks(&shown).filter(|_| outcome.is_some()));
        }
        None => {}
    }
    card.buttons.push(back_button(words));
    (card, marks)
}

fn line_card(study: &Study, shown: &Game, words: &Words) -> Explanation {
    // Stop needs to do nothing of its own, because any change stops the line.
    let stop = study
        .next_move_at
        .map(|_| action("stop", words, |_| {}).picture(icons::PAUSE));
    let mut buttons = Vec::from_iter(stop.into_iter().chain([back_button(words)]));
    buttons[0] = buttons[0].clone().primary();
    let card = Card {
        text: words.last_move(shown),
        buttons,
        ..Card::new(
            icons::GIT_BRANCH.into(),
            words.get("trying-a-line"),
            words.get("not-in-game"),
        )
    };
    let marks = match study.mistake().map(|mistake| &mistake.reason) {
        Some(reason) if reason.line == *study.followed() && !shown.status().is_over() => {
            reason_marks(reason, shown)
        }
        _ => Vec::new(),
    };
    (card, marks)
}

/// Returns the sentence for a game in which the review has found no mistake.
fn flawless(study: &Study) -> Option<&'static str> {
    let has_moves = study.first_place() < study.game.history().len();
    let is_classic = study.game.rules() == Rules::CLASSIC && study.given == 0;
    let id = match study.game.position().winner() {
        _ if study.scores.iter().any(|score| score.outcome().is_none()) => "no-proved-mistakes",
        Some(_) if is_classic => "red-always-wins",
        _ => "no-mistakes",
    };
    (study.is_reviewed && study.mistakes.is_empty() && has_moves).then_some(id)
}

fn trap_card(study: &Study, trap: &Reason, words: &Words) -> Explanation {
    let title = words.motif(trap.theme);
    let mut card = Card::new(Picture::Disc(trap.player), title, String::new());
    card.text = match flawless(study) {
        Some(id) => format!("{} {}", words.reason(trap), words.get(id)),
        None => words.reason(trap),
    };
    (card, reason_marks(trap, &study.shown()))
}

fn move_card(study: &Study, shown: &Game, words: &Words) -> Card {
    let verdict = study
        .scores
        .get(study.at)
        .filter(|_| !shown.status().is_over());
    let mut card = match shown
        .history()
        .last()
        .filter(|_| study.at > study.first_place())
    {
        Some(&played) => {
            let place = ("place", study.at.into());
            let title = match played {
                Played::Drop(disc) => words.with(
                    "move-in-column",
                    [place, ("column", disc.cell.column.number().into())],
                ),
                _ => words.with(
                    "numbered-move",
                    [place, ("move", words.played(played, shown.rules()).into())],
                ),
            };
            Card::new(Picture::Disc(played.player()), title, String::new())
        }
        None => Card::new(
            icons::SEARCH.into(),
            words.get("study"),
            words.get("play-either-side"),
        ),
    };
    let sentences = [verdict.map(|&score| graph::verdict(score)), flawless(study)];
    card.text = sentences
        .into_iter()
        .flatten()
        .map(|id| words.get(id))
        .collect::<Vec<_>>()
        .join(" ");
    card
}

fn mistake_card(mistake: &Mistake, study: &Study, words: &Words) -> Explanation {
    let (game, index, reason) = (&study.game, mistake.index, mistake.reason.clone());
    let id = match (
        mistake.better_score.outcome(),
        mistake.played_score.outcome(),
    ) {
        (Some(Outcome::Loss) | None, _) => "move-blundered",
        (_, Some(Outcome::Loss)) => "move-lost",
        _ => "move-missed",
    };
    let better = words.about_move("was-better", mistake.better);
    let shows_better = reason.line.history().get(index) != game.history().get(index);
    // A plan says more than a line of best play to the end, which nobody could remember.
    let plan = study
        .plan()
        .filter(|_| reason.theme == Theme::BestPlay && !shows_better);
    let why = plan.as_ref().map_or_else(
        || words.reason(&reason),
        |(from, plan)| {
            let (place, disc) = (from.history().len(), words.colour(plan.owner()));
            let id = if place == study.at {
                "plan-from-here"
            } else {
                "plan-from-move"
            };
            words.with(id, [("disc", disc.into()), ("place", (place + 1).into())])
        },
    );
    let text = match why {
        why if shows_better && reason.theme == Theme::Win => why,
        _ if shows_better && reason.line.history().len() == index + 1 => better,
        why if shows_better => format!("{better} {} {why}", words.get("after-it")),
        why if plan.is_some() => format!("{better} {why}"),
        why => format!("{why} {better}"),
    };
    let again = action("try-it-again", words, Study::retry);
    let show = Button::new("show-line", words, move |world| {
        change_and_play(world, |study| study.follow(reason.line.clone(), index + 1))
    });
    let show = plan.map_or(show, |(from, plan)| plan_button(&from, plan, words));
    let before = game.first_moves(index);
    let mover = before.position().to_move();
    let card = Card {
        text,
        buttons: vec![again.primary(), show],
        ..Card::new(
            Picture::Disc(mover),
            words.with(id, [("place", (index + 1).into())]),
            String::new(),
        )
    };
    let [played, better] =
        [mistake.played, mistake.better].map(|next: Move| before.check(mover, next).ok()?.cell());
    let mut marks = reason_marks(&mistake.reason, &game.first_moves(index + 1));
    marks.retain(|&(cell, mark)| {
        matches!(mark, Mark::OwnRow(_)) || ![played, better].contains(&Some(cell))
    });
    marks.extend(played.map(|cell| (cell, Mark::Mistake)));
    marks.extend(better.map(|cell| (cell, Mark::Better(mover))));
    (card, marks)
}
