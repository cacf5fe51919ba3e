//! Runs the search in a Web Worker, which the web page loads for the first question.

use std::cell::RefCell;

use c4_coach::{Answer, Question};
use wasm_bindgen::prelude::*;

use super::{events::wake, page};
use crate::host::search::{Reply, SearchWorker};

thread_local! {
    static REPLIES: RefCell<Vec<Reply>> = const { RefCell::new(Vec::new()) };
}

pub struct WebWorker;

impl SearchWorker for WebWorker {
    fn ask(&mut self, number: u32, question: Option<Question>) {
        page::think(number, question.map(|question| question.to_string()));
    }

    fn replies(&mut self) -> Vec<Reply> {
        REPLIES.take()
    }
}

/// Receives a line from the worker, or `None` if the worker has failed. Returns whether the
/// question is finished.
#[wasm_bindgen(js_name = onReply)]
pub fn on_reply(number: u32, line: Option<String>) -> bool {
    let answer = line.and_then(|line| line.parse().ok());
    let is_done = matches!(answer, None | Some(Answer::Done));
    let reply = answer.map_or(Reply::Failed, |answer| Reply::Answer(number, answer));
    REPLIES.with_borrow_mut(|replies| replies.push(reply));
    wake();
    is_done
}
