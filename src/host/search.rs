//! Puts one question at a time to the search, which runs off the frame's thread.
//!
//! Features say every frame what they want to know. When the most urgent question changes, the
//! old one is cancelled and its answers are dropped, so no answer outlives its position.

use std::time::Duration;

use bevy::prelude::*;
use c4_coach::{Answer, Question};

use super::alarm::Alarm;
use crate::game::Frame;

/// A quicker answer is not worth a word about the wait.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(2);
/// The search goes on after this, since a slow device may yet finish.
const SUSPICIOUS_WAIT: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    app.init_resource::<Search>().add_systems(
        Update,
        (
            collect_answers.before(Frame::Input),
            ask.in_set(Frame::Draw),
        ),
    );
}

/// A thread or a Web Worker, started by the first question. Each reply wakes the game.
pub trait SearchWorker: Send + Sync {
    /// Cancels the question before it.
    fn ask(&mut self, number: u32, question: Option<Question>);

    fn replies(&mut self) -> Vec<Reply>;
}

#[derive(Resource)]
pub struct Worker(pub Box<dyn SearchWorker>);

pub enum Reply {
    /// With the number of its question.
    Answer(u32, Answer),
    /// The worker could not be started, or has died. The next question starts another.
    Failed,
}

/// How the search is getting on with the question that it was asked.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Prompt,
    Slow,
    Silent,
    Failed,
}

#[derive(Resource, Default)]
pub struct Search {
    wanted: Vec<Question>,
    asked: Option<Question>,
    number: u32,
    answers: Vec<Answer>,
    /// On the real clock: when the question was asked or last answered. `None` once it is done.
    quiet_since: Option<Duration>,
    health: Health,
}

impl Search {
    /// The answers so far, oldest first. Ask again every frame while they matter.
    pub fn about(&mut self, question: Question) -> &[Answer] {
        self.wanted.push(question.clone());
        self.known(&question)
    }

    pub fn known(&self, question: &Question) -> &[Answer] {
        if self.asked.as_ref() == Some(question) {
            &self.answers
        } else {
            &[]
        }
    }

    pub fn health(&self) -> Health {
        self.health
    }

    /// Has the present question asked afresh.
    pub fn retry(&mut self) {
        (self.asked, self.health) = (None, Health::Prompt);
    }
}

fn urgency(question: &Question) -> u8 {
    match question {
        Question::Ponder(_) | Question::Mistakes(_) => 0,
        Question::Move { .. } => 2,
        _ => 1,
    }
}

fn ask(
    mut search: ResMut<Search>,
    mut worker: ResMut<Worker>,
    time: Res<Time<Real>>,
    mut alarm: ResMut<Alarm>,
) {
    let wanted = search.wanted.drain(..).max_by_key(urgency);
    if wanted != search.asked {
        let number = search.number.wrapping_add(1);
        worker.0.ask(number, wanted.clone());
        *search = Search {
            number,
            quiet_since: wanted.as_ref().map(|_| time.elapsed()),
            asked: wanted,
            ..default()
        };
    }
    for wait in [NOTICEABLE_WAIT, SUSPICIOUS_WAIT] {
        let due = search.quiet_since.map(|since| since + wait);
        if let Some(due) = due.filter(|&due| due > time.elapsed()) {
            alarm.ring_at(due);
        }
    }
}

fn collect_answers(mut search: ResMut<Search>, mut worker: ResMut<Worker>, time: Res<Time<Real>>) {
    for reply in worker.0.replies() {
        match reply {
            Reply::Answer(number, answer) if number == search.number => {
                search.quiet_since = (answer != Answer::Done).then_some(time.elapsed());
                search.health = Health::Prompt;
                search.answers.push(answer);
            }
            Reply::Answer(..) => {}
            Reply::Failed => (search.quiet_since, search.health) = (None, Health::Failed),
        }
    }
    match search.quiet_since.map(|since| time.elapsed() - since) {
        Some(wait) if wait >= SUSPICIOUS_WAIT => search.health = Health::Silent,
        Some(wait) if wait >= NOTICEABLE_WAIT => search.health = Health::Slow,
        _ => {}
    }
}
