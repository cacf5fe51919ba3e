//! Fills the panel beside the board with one card: the task, and a hint or the last try's result.

use bevy::prelude::*;
use c4_plans::{Gist, road};

use super::{Attempt, Date, PRACTICE, Source, Stage, daily, lessons, own_mistakes, puzzles};
use crate::{
    game::Intent,
    host::{
        Platform, calendar,
        search::{Health, Search},
    },
    settings::{Policy, Progress},
    shared::{
        Clue, Registry, hint_button, plan_marks, reason_marks, registry::Share, row_marks,
        threat_marks,
    },
    table::{Card, Mark, Panel, Priority, done_button},
    ui::{Button, Describe, Step, Theme, Words, icons},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Describe,
        describe_task.run_if(in_state(PRACTICE)).in_set(Step::Panel),
    );
}

fn describe_task(
    (attempt, progress, platform): (Res<Attempt>, Res<Progress>, Res<Platform>),
    (words, theme): (Res<Words>, Res<Theme>),
    (policy, registry, search): (Res<Policy>, Res<Registry>, Res<Search>),
    mut panel: ResMut<Panel>,
) {
    let (mut card, mut next) = match attempt.source {
        Source::Puzzle(index) => puzzles::card(index, &attempt, &words),
        Source::Mistake => {
            own_mistakes::card(&attempt, &words, |world| puzzles::start_unsolved(world, 0))
        }
        Source::Lesson(index) => lessons::card(index, &registry, &words),
    };
    panel.main = Some(done_button(&words));
    panel.waits_for_search = attempt.stage == Stage::Judging && search.health() != Health::Prompt;
    if attempt.stage == Stage::Solved {
        let today = calendar::today(&platform);
        let (title, detail) = match (attempt.source, attempt.date) {
            (Source::Lesson(_), _) => ("well-done", vec![card.title]),
            (_, Some(date)) => {
                let day = (date.day != today).then(|| daily::name(date.day, &words));
                let streaks = daily::streaks(&progress, today, &words);
                ("puzzle-solved", day.into_iter().chain(streaks).collect())
            }
            _ => {
                let tally = words.with("puzzles-solved", [("count", progress.solved.len().into())]);
                let motif = attempt.about.map(|(theme, _)| words.motif(theme));
                ("puzzle-solved", motif.into_iter().chain([tally]).collect())
            }
        };
        card = Card::new(icons::STAR.into(), words.get(title), detail.join(" · "));
        if let Some(Date { day, .. }) = attempt.date.filter(|_| !policy.is_public) {
            let post = daily::post(day, progress.diary.on(day), &words);
            let share = Button::new("share", &words, move |world| world.trigger(post.clone()));
            card.action = registry
                .offers::<Share>()
                .then(|| share.picture(icons::SHARE_2).primary());
            card.strip = daily::week([day, today], &progress, &theme, &words);
        }
        next.control.is_default = true;
        // A card with a week has no space for another row of buttons.
        match card.strip.is_empty() {
            true => panel.next.push((0, next.picture(icons::ARROW_RIGHT))),
            false => panel.tools.push((0, next.picture(icons::SKIP_FORWARD))),
        }
    } else {
        panel.tools = vec![(0, hint_button(&words))];
        let hint = mark_board(&attempt, &words, &mut panel);
        let answer = match attempt.source {
            Source::Lesson(index) if attempt.has_missed => {
                Some(lessons::reminder(index, &attempt, &words))
            }
            Source::Lesson(index) if lessons::is_by_heart(index) => {
                words.opening_move(attempt.game.position())
            }
            _ => attempt
                .verdict
                .as_ref()
                .map(|verdict| words.verdict(verdict)),
        };
        // The answer to a try stays in view until the player asks for a hint.
        if let Some(text) = hint.filter(|_| attempt.hints > 0).or(answer) {
            card.text = text;
        }
        match attempt.source {
            Source::Lesson(_) if platform.can_speak() => {
                let speak = lessons::read_aloud(&card, &words);
                card.buttons.push(speak);
            }
            Source::Lesson(_) => {}
            _ => panel.tools.push((1, next.picture(icons::SKIP_FORWARD))),
        }
        if attempt.refutation().is_some() {
            let mut again = Button::new("try-again", &words, |world| world.trigger(Intent::Undo));
            again.control.is_default = true;
            card.buttons
                .push(again.picture(icons::ROTATE_CCW).primary());
        }
    }
    panel.offer(Priority::Main, card);
}

/// Marks a wrong try and its refutation, or else the clue to the next move. Returns the clue's
/// words, if it is shown.
fn mark_board(attempt: &Attempt, words: &Words, panel: &mut Panel) -> Option<String> {
    let (game, mut steps) = (&attempt.game, attempt.hints);
    if let Some(reason) = attempt.refutation() {
        panel.marks.extend(reason_marks(reason, game));
    }
    let wrong = attempt.wrong_cell();
    panel.marks.extend(wrong.map(|cell| (cell, Mark::Mistake)));
    if let Source::Lesson(index) = attempt.source {
        let is_for_beginners = index < lessons::WITHOUT_READING;
        let rows = row_marks(attempt.start.position().to_move(), game.rules());
        let is_shown = is_for_beginners || attempt.has_missed || lessons::is_by_heart(index);
        steps = steps.saturating_add(2 * u8::from(is_shown));
        panel
            .marks
            .extend(rows.filter(|_| lessons::is_about_rows(index)));
        let plan = lessons::is_about_plans(index).then(|| road::plan(attempt.start.position()));
        match plan.flatten() {
            Some(plan) => panel
                .marks
                .extend(plan_marks(&plan, &Gist::Numbers, game.position())),
            None => panel
                .marks
                .extend(threat_marks(game).filter(|_| !is_for_beginners)),
        }
    }
    if attempt.stage != Stage::ToMove || steps == 0 {
        return None;
    }
    let clue = Clue::new(game, attempt.next_move()?.into())?;
    let clue = match attempt.trap() {
        Some(trap) => clue.because(&trap, game),
        None => clue,
    };
    let hint = clue.show(steps > 1, words, panel);
    // A later lesson speaks of no line of discs, so only a hint that was asked for rings any.
    let is_later = |index| lessons::is_about_rows(index) || lessons::is_about_plans(index);
    if matches!(attempt.source, Source::Lesson(index) if is_later(index)) && attempt.hints == 0 {
        panel.marks.retain(|&(_, mark)| mark != Mark::Matters);
    }
    Some(hint)
}
