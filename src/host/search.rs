//! Puts one question at a time to the search, which runs off the frame's thread.
//!
//! Features say every frame what they want to know. When the most urgent question changes, the
//! old one is cancelled and its answers are dropped, so no answer outlives its position.

use std::time::Duration;

use bevy::prelude::*;
use c4_coach::{Answer, Question};

use super::alarm::Alarm;
use crate::game::Frame;

/// The player is told that the search is slow only after it has been quiet for this long.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(2);
/// After this long with no answer, the search is reported as silent. The search is not cancelled,
/// because a slow device may still finish.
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

/// Runs the search on a thread or a Web Worker, which the first question starts. Each reply wakes
/// the game.
pub trait SearchWorker: Send + Sync {
    /// Cancels the previous question, and starts on `question` if there is one.
    fn ask(&mut self, number: u32, question: Option<Question>);

    fn replies(&mut self) -> Vec<Reply>;
}

#[derive(Resource)]
pub struct Worker(pub Box<dyn SearchWorker>);

#[allow(clippy::large_enum_variant, reason = "nearly every reply is an answer")]
pub enum Reply {
    /// An answer, with the number of the question that it belongs to.
    Answer(u32, Answer),
    /// The worker could not be started, or has died. The next question starts another.
    Failed,
}

/// Whether the search is answering its current question promptly, slowly or not at all.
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
    /// When the question was asked or last answered, on the real clock. This is `None` once the
    /// search has finished or failed.
    quiet_since: Option<Duration>,
    health: Health,
}

impl Search {
    /// Asks `question` and returns its answers so far, oldest first. Call this every frame while
    /// the answers are needed, or the question is cancelled.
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

    /// Makes the search start the current question again.
    pub fn retry(&mut self) {
        (self.asked, self.health) = (None, Health::Prompt);
    }
}

fn urgency(question: &Question) -> u8 {
    match question {
        Question::Ponder(_) | Question::Mistakes(_) | Question::Plan(_) => 0,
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
