//! Puts one question at a time to the search, which runs off the frame's thread.
//!
//! Features say every frame what they want to know. When the most urgent question changes, the
//! old one is cancelled and its answers are dropped, so no answer outlives its position.

use bevy::{prelude::*, window::RequestRedraw};
use c4_coach::{Answer, Question};

use crate::{
    Frame,
    notice::Notices,
    platform::brain::{Brain, Waker},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>()
        .init_resource::<Brain>()
        .add_systems(
            Update,
            (
                collect_answers.before(Frame::Input),
                ask.in_set(Frame::Draw),
            ),
        );
}

/// What the search sends back, with the number of the question.
pub enum Thought {
    Answer(u32, Answer),
    Failed,
}

/// The search could not be started, or has died. It is tried again for the next question, so
/// every feature must stop asking.
#[derive(Event)]
pub struct ThinkingFailed;

#[derive(Resource, Default)]
pub struct Thinking {
    wanted: Vec<Question>,
    asked: Option<Question>,
    number: u32,
    answers: Vec<Answer>,
}

impl Thinking {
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
}

fn urgency(question: &Question) -> u8 {
    match question {
        Question::Ponder(_) => 0,
        Question::Columns(_) => 1,
        Question::Move { .. } => 2,
        // Its page is open, so nothing else is being played.
        Question::Review(_) => 3,
    }
}

fn ask(mut thinking: ResMut<Thinking>, mut brain: ResMut<Brain>, waker: Waker) {
    let wanted = thinking.wanted.drain(..).max_by_key(urgency);
    if wanted != thinking.asked {
        thinking.number = thinking.number.wrapping_add(1);
        thinking.answers.clear();
        brain.ask(thinking.number, wanted.clone(), &waker);
        thinking.asked = wanted;
    }
}

fn collect_answers(
    mut thinking: ResMut<Thinking>,
    mut brain: ResMut<Brain>,
    mut notices: ResMut<Notices>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for thought in brain.thoughts() {
        match thought {
            Thought::Answer(number, answer) if number == thinking.number => {
                thinking.answers.push(answer)
            }
            Thought::Answer(..) => {}
            Thought::Failed => {
                thinking.asked = None;
                notices.show(|words| words.get("computer-failed"));
                commands.trigger(ThinkingFailed);
                redraw.write(RequestRedraw);
            }
        }
    }
}
