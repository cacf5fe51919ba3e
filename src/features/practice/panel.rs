//! Fills the panel beside the board with the task, which stays in view, and the last try's result.

use bevy::prelude::*;
use c4_coach::Verdict;

use super::{
    Attempt, PRACTICE, Source, Stage,
    daily::{self, Date},
    lessons, own_mistakes, puzzles,
};
use crate::{
    game::Intent,
    host::{
        Platform, calendar,
        search::{Health, Search},
    },
    settings::{Policy, Progress},
    shared::{Clue, Registry, hint_button, reason_marks, registry::Share, threat_marks},
    table::{Card, Mark, Panel, Priority, done_button},
    ui::{Button, Describe, Step, Theme, Words, icons},
};

pub fn plugin(app: &mut App) {
    let systems = (describe_task, describe_try).chain();
    app.add_systems(
        Describe,
        systems.run_if(in_state(PRACTICE)).in_set(Step::Panel),
    );
}

fn describe_task(
    (attempt, progress, platform): (Res<Attempt>, Res<Progress>, Res<Platform>),
    (words, theme): (Res<Words>, Res<Theme>),
    (policy, registry): (Res<Policy>, Res<Registry>),
    mut panel: ResMut<Panel>,
) {
    let (mut card, mut next) = match attempt.source {
        Source::Puzzle(index) => puzzles::card(index, &attempt, &words),
        Source::Mistake => own_mistakes::card(&attempt, &words),
        Source::Lesson(index) => lessons::card(index, &words),
    };
    panel.main = Some(done_button(&words));
    if attempt.stage == Stage::Solved {
        let today = calendar::now(&platform).0.0;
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
        panel.next.push((0, next.picture(icons::ARROW_RIGHT)));
    } else {
        panel.tools = vec![
            (0, hint_button(&words)),
            (1, next.picture(icons::SKIP_FORWARD)),
        ];
    }
    panel.offer(Priority::Main, card);
}

fn describe_try(
    attempt: Res<Attempt>,
    search: Res<Search>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let game = &attempt.game;
    panel.waits_for_search = attempt.stage == Stage::Judging && search.health() != Health::Prompt;
    let verdict = attempt.verdict.as_ref().map(|verdict| match verdict {
        Verdict::Slower(moves) => words.with("slower-win", [("moves", moves.into())]),
        Verdict::Wrong(reason) if attempt.refutation().is_some() => {
            format!("{} {}", words.get("not-that-one"), words.reason(reason))
        }
        _ => words.get("puzzle-wrong"),
    });
    // The verdict on a try stays in view until the player asks for a hint.
    if let Some(verdict) = verdict.filter(|_| attempt.hints == 0) {
        panel.offer(Priority::Main, Card::of_text(verdict));
    }
    if let (Some(reason), Stage::Refuted) = (attempt.refutation(), attempt.stage) {
        let tried = game
            .discs()
            .get(attempt.start.discs().len() + attempt.moves_found());
        panel.marks.extend(reason_marks(reason, game));
        panel
            .marks
            .extend(tried.map(|disc| (disc.cell, Mark::Mistake)));
        let again = Button::new("try-again", &words, |world| world.trigger(Intent::Undo));
        let again = again.picture(icons::ROTATE_CCW).primary();
        panel.offer(Priority::Question, Card::of_buttons([again]));
    }
    if attempt.stage != Stage::ToMove {
        return;
    }
    let mut steps = attempt.hints;
    if let Source::Lesson(index) = attempt.source {
        let is_for_beginners = index < lessons::WITHOUT_READING;
        steps = steps.saturating_add(2 * u8::from(is_for_beginners || attempt.verdict.is_some()));
        panel
            .marks
            .extend(threat_marks(game).filter(|_| !is_for_beginners));
    }
    if let Some(clue) = attempt
        .next_move()
        .and_then(|column| Clue::new(game, column))
        .filter(|_| steps > 0)
    {
        let hint = clue.show(steps > 1, &words, &mut panel);
        panel.offer(Priority::Advice, Card::of_text(hint));
    }
}
