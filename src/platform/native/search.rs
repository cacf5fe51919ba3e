//! The search, on a thread that starts with the first question.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    thread,
};

use c4_coach::{Mind, Question};
use c4_engine::Book;

use super::Waker;
use crate::host::search::{Reply, SearchWorker};

const TABLE_BYTES: usize = 64 << 20;

pub struct SearchThread {
    thread: Option<(Sender<Job>, Mutex<Receiver<Reply>>)>,
    cancel: Arc<AtomicBool>,
    wake: Waker,
}

struct Job {
    number: u32,
    question: Question,
    cancel: Arc<AtomicBool>,
}

impl SearchThread {
    pub fn new(wake: Waker) -> Self {
        Self {
            thread: None,
            cancel: Arc::default(),
            wake,
        }
    }
}

impl SearchWorker for SearchThread {
    fn ask(&mut self, number: u32, question: Option<Question>) {
        std::mem::take(&mut self.cancel).store(true, Ordering::Relaxed);
        let Some(question) = question else {
            return;
        };
        let (jobs, _) = self.thread.get_or_insert_with(|| {
            let ((jobs, inbox), (outbox, replies)) = (channel(), channel());
            let wake = self.wake.clone();
            // If the thread cannot start, its channel closes, and `replies` reports a failure.
            let _ = thread::Builder::new()
                .name("search".into())
                .spawn(|| answer_jobs(inbox, Outbox(Some(outbox), wake)));
            (jobs, Mutex::new(replies))
        });
        let cancel = self.cancel.clone();
        let _ = jobs.send(Job {
            number,
            question,
            cancel,
        });
    }

    fn replies(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        while let Some(Ok(inbox)) = self.thread.as_mut().map(|(_, inbox)| inbox.get_mut()) {
            match inbox.try_recv() {
                Ok(reply) => replies.push(reply),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.thread = None;
                    replies.push(Reply::Failed);
                }
            }
        }
        replies
    }
}

impl Drop for SearchThread {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// Wakes the game for each reply, and once more when the thread ends for any reason.
struct Outbox(Option<Sender<Reply>>, Waker);

impl Outbox {
    fn send(&self, reply: Reply) {
        if let Some(sender) = &self.0 {
            let _ = sender.send(reply);
        }
        self.1();
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.0 = None;
        self.1();
    }
}

fn answer_jobs(jobs: Receiver<Job>, outbox: Outbox) -> Option<()> {
    let mut mind = Mind::new(TABLE_BYTES, Book::from_bytes(Book::shipped_bytes()).ok()?).ok()?;
    for Job {
        number,
        question,
        cancel,
    } in jobs
    {
        mind.answer(&question, &cancel, &mut |answer| {
            outbox.send(Reply::Answer(number, answer))
        });
    }
    Some(())
}
