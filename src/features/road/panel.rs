//! Fills the panel and marks the board during a duel, in which a pupil plays out a won position
//! against the strongest computer level, or tries out a winning plan.

use bevy::prelude::*;
use c4_coach::{Level, Theme, Verdict};
use c4_engine::Played;
use c4_plans::road::STEPS;

use super::{Duel, ROAD, Task, go_over_next, page, start, start_step, to_go_over};
use crate::{
    game::{Intent, Strength},
    host::{
        Platform,
        links::Destination,
        search::{Health, Search},
    },
    settings::Progress,
    shared::{Registry, hint_button, plan_marks, reason_marks, registry::Computer},
    table::{Card, Mark, NEVER_PRIMARY, Panel, Priority, done_button},
    ui::{Button, Describe, Mood, Picture, Step, Words, icons, sheets::Sheets},
};

/// Up to this step, a pupil who is shown the plan is also shown the cell that it picks.
const LAST_POINTED_STEP: u8 = 3;

pub fn plugin(app: &mut App) {
    let describe = describe_duel.run_if(in_state(ROAD));
    app.add_systems(Describe, describe.in_set(Step::Panel));
}

fn lapsang(mood: Mood) -> Picture {
    Strength::Fixed(Level::STRONGEST).cup(mood)
}

fn describe_duel(
    (duel, words): (Res<Duel>, Res<Words>),
    (progress, platform): (Res<Progress>, Res<Platform>),
    (registry, search): (Res<Registry>, Res<Search>),
    mut panel: ResMut<Panel>,
) {
    panel.main = Some(done_button(&words));
    let is_awaited =
        matches!(duel.tried, Some((_, None))) || duel.is_hinted && duel.right_move().is_none();
    panel.waits_for_search = is_awaited && search.health() != Health::Prompt;
    if duel.first_plan.is_none() {
        let road = Sheets::opener("road", &words, page::page);
        panel.tools.push((1, road.icon(icons::MAP)));
    }
    let card = match duel.is_finished() {
        true => {
            let has_more = !to_go_over(&progress, &platform).is_empty();
            panel.next = ways_on(&duel, has_more, &registry, &words);
            result_card(&duel, &words)
        }
        false => task_card(&duel, &words, &mut panel),
    };
    panel.offer(Priority::Main, card);
}

fn title(duel: &Duel, words: &Words) -> String {
    match duel.task {
        Task::Step(step) => page::step_name(step, words),
        Task::Opening => words.get("opening"),
        Task::GoOver => words.get("go-over"),
        Task::LookAtPlan => words.about_player("has-plan", duel.pupil()),
        Task::FollowPlan => words.get("follow-plan"),
        Task::BeatPlan => words.get("beat-plan"),
    }
}

/// Returns a button that starts the duel's position afresh, with this task.
fn again(id: &str, task: Task, words: &Words) -> Button {
    Button::new(id, words, move |world| {
        if let Some(duel) = world.get_resource::<Duel>() {
            start(world, duel.again(task));
        }
    })
}

fn task_card(duel: &Duel, words: &Words, panel: &mut Panel) -> Card {
    let picture = match duel.task {
        Task::LookAtPlan | Task::BeatPlan => icons::MAP.into(),
        _ if duel.awaits_reply() => lapsang(Mood::Thinking),
        _ => lapsang(Mood::Calm),
    };
    let mut card = Card::new(picture, title(duel, words), String::new());
    match duel.task {
        Task::LookAtPlan => {
            let mut follow = again("follow-plan", Task::FollowPlan, words).primary();
            follow.control.is_default = true;
            card.buttons = vec![follow, again("beat-plan", Task::BeatPlan, words)];
        }
        Task::BeatPlan => {}
        _ => panel.tools.push((0, hint_button(words))),
    }
    if let Some(verdict @ Verdict::Wrong(reason)) = duel.stop() {
        let played = duel
            .shown()
            .history()
            .last()
            .copied()
            .and_then(Played::cell);
        panel.marks.extend(reason_marks(reason, duel.shown()));
        panel.marks.extend(played.map(|cell| (cell, Mark::Mistake)));
        let mut retry = Button::new("try-again", words, |world| world.trigger(Intent::Undo));
        retry.control.is_default = true;
        card.buttons
            .push(retry.picture(icons::ROTATE_CCW).primary());
        // The opening's advice replaces a line of best play, which is too long to teach anything.
        let advice = words.opening_move(duel.game.position());
        card.text = match advice.filter(|_| reason.theme == Theme::BestPlay) {
            Some(advice) => format!("{} {advice}", words.get("not-that-one")),
            None => words.verdict(verdict),
        };
    } else {
        card.text = guide(duel, words, panel);
    }
    card
}

/// Marks the help that the pupil gets at this move, and returns its words.
fn guide(duel: &Duel, words: &Words, panel: &mut Panel) -> String {
    let plan = duel.plan.as_ref().filter(|_| duel.is_guided);
    if let Some((plan, gist)) = plan {
        panel
            .marks
            .extend(plan_marks(plan, gist, duel.shown().position()));
    }
    let is_to_move = duel.is_guided && duel.is_pupils_turn() && duel.tried.is_none();
    let opening = words.opening_move(duel.game.position());
    let opening = opening.filter(|_| is_to_move && plan.is_none());
    let is_pointed = match duel.task {
        Task::BeatPlan => false,
        Task::Step(..=LAST_POINTED_STEP) | Task::LookAtPlan => true,
        _ => duel.is_hinted || opening.is_some(),
    };
    let pointed = duel.right_move().filter(|_| is_to_move && is_pointed);
    let cell = pointed.and_then(|column| duel.game.check(duel.pupil(), column).ok()?.cell());
    panel.marks.extend(cell.map(|cell| (cell, Mark::Target)));
    match (plan, opening, pointed) {
        (_, Some(advice), _) => advice,
        (.., Some(column)) if duel.is_hinted => words.about_column("try", column),
        (Some(_), ..) if duel.task == Task::BeatPlan => {
            words.about_player("against-plan", duel.pupil())
        }
        (Some((_, gist)), ..) => words.plan(gist),
        _ => words.about_player("keep-the-win", duel.pupil()),
    }
}

fn result_card(duel: &Duel, words: &Words) -> Card {
    let (picture, id) = match duel.task {
        Task::BeatPlan => (icons::MAP.into(), "plan-held"),
        Task::GoOver => (icons::CHECK.into(), "well-done"),
        _ => (lapsang(Mood::Beaten), "well-done"),
    };
    let detail = match duel.task {
        Task::Step(_) if duel.is_unaided => words.get("step-starred"),
        Task::Step(_) => words.get("step-passed"),
        _ => String::new(),
    };
    Card {
        is_occasion: duel.task == Task::Step(STEPS),
        ..Card::new(picture, words.get(id), detail)
    }
}

/// Returns the buttons under a finished duel, with their order numbers.
fn ways_on(duel: &Duel, has_more: bool, registry: &Registry, words: &Words) -> Vec<(u8, Button)> {
    let step = |id, step| Button::new(id, words, move |world| start_step(world, step));
    let (first, second) = match duel.task {
        Task::Step(STEPS) => {
            let lapsang = Destination::Tea(Level::STRONGEST.to_string());
            let play = Button::new("play-a-game", words, move |world| {
                world.trigger(lapsang.clone())
            });
            (
                registry.offers::<Computer>().then_some(play),
                Some(step("step-again", STEPS)),
            )
        }
        Task::Step(number) => (
            Some(step("next-step", number + 1)),
            Some(step("step-again", number)),
        ),
        Task::GoOver => (
            has_more.then(|| Button::new("next", words, go_over_next)),
            None,
        ),
        Task::Opening => (Some(again("step-again", Task::Opening, words)), None),
        Task::BeatPlan => (
            Some(again("follow-plan", Task::FollowPlan, words)),
            Some(again("step-again", Task::BeatPlan, words)),
        ),
        _ => (
            Some(again("step-again", Task::FollowPlan, words)),
            Some(again("beat-plan", Task::BeatPlan, words)),
        ),
    };
    let first = first.map(|mut button| {
        button.control.is_default = true;
        (0, button)
    });
    let second = second.map(|button| (NEVER_PRIMARY, button));
    first.into_iter().chain(second).collect()
}
