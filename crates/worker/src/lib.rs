//! This crate is the coach and the opening book as a WASM module, which `web/page/worker.js` runs
//! in a Web Worker.
//!
//! The exported names are unique in the module, which is what makes `no_mangle` safe.
#![cfg(target_arch = "wasm32")]

use std::{cell::RefCell, error::Error, sync::atomic::AtomicBool};

use c4_coach::{Mind, Question};
use c4_engine::Book;

const TABLE_BYTES: usize = 32 << 20;

thread_local! {
    static QUESTION: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static MIND: RefCell<Option<Mind>> = const { RefCell::new(None) };
}

// SAFETY: both functions only read the text that they are given, and neither calls back into the
// module.
#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn post(text: *const u8, length: usize);
    safe fn fail(text: *const u8, length: usize);
}

/// Returns a buffer of `length` bytes, into which the script writes the next question as UTF-8.
#[unsafe(no_mangle)]
pub extern "C" fn c4_question(length: usize) -> *mut u8 {
    QUESTION.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Answers the question in the buffer. It calls `post` with each answer, or `fail` with an error.
#[unsafe(no_mangle)]
pub extern "C" fn c4_answer() {
    if let Err(error) = MIND.with_borrow_mut(answer) {
        let cause = error.to_string();
        fail(cause.as_ptr(), cause.len());
    }
}

fn answer(mind: &mut Option<Mind>) -> Result<(), Box<dyn Error>> {
    let question: Question = String::from_utf8(QUESTION.take())?.parse()?;
    let mind = match mind {
        Some(mind) => mind,
        None => {
            let book = Book::from_bytes(Book::shipped_bytes())?;
            mind.insert(Mind::new(TABLE_BYTES, book)?)
        }
    };
    // The cancel flag is never set, because the page cancels a question by terminating the worker.
    mind.answer(&question, &AtomicBool::new(false), &mut |answer| {
        let line = answer.to_string();
        post(line.as_ptr(), line.len());
    });
    Ok(())
}
