//! The search, in a Web Worker that the page loads for the first question.

use std::cell::RefCell;

use bevy::prelude::*;
use c4_coach::{Answer, Question};
use wasm_bindgen::prelude::*;

use super::{events::wake, page};
use crate::thinking::Thought;

thread_local! {
    static THOUGHTS: RefCell<Vec<Thought>> = const { RefCell::new(Vec::new()) };
}

/// The page's calls wake the game themselves.
pub type Waker = ();

#[derive(Resource, Default)]
pub struct Brain;

impl Brain {
    /// Cancels the question before it.
    pub fn ask(&mut self, number: u32, question: Option<Question>, (): &Waker) {
        page::think(number, question.map(|question| question.to_string()));
    }

    pub fn thoughts(&mut self) -> Vec<Thought> {
        THOUGHTS.take()
    }
}

/// No line means that the worker has failed. Returns whether the question is done with.
#[wasm_bindgen(js_name = onThought)]
pub fn on_thought(number: u32, line: Option<String>) -> bool {
    let answer = line.and_then(|line| line.parse().ok());
    let is_done = matches!(answer, None | Some(Answer::Done));
    let thought = answer.map_or(Thought::Failed, |answer| Thought::Answer(number, answer));
    THOUGHTS.with_borrow_mut(|thoughts| thoughts.push(thought));
    wake();
    is_done
}
