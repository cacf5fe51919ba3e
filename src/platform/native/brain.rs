//! The search, on a thread that starts with the first question.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    thread,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use c4_coach::{Mind, Question};
use c4_engine::Book;

use crate::thinking::Thought;

const TABLE_BYTES: usize = 64 << 20;

pub type Waker<'w> = Option<Res<'w, EventLoopProxyWrapper>>;

#[derive(Resource, Default)]
pub struct Brain {
    thread: Option<(Sender<Job>, Mutex<Receiver<Thought>>)>,
    cancel: Arc<AtomicBool>,
}

struct Job {
    number: u32,
    question: Question,
    cancel: Arc<AtomicBool>,
}

impl Brain {
    /// Cancels the question before it.
    pub fn ask(&mut self, number: u32, question: Option<Question>, waker: &Waker) {
        std::mem::take(&mut self.cancel).store(true, Ordering::Relaxed);
        let Some(question) = question else {
            return;
        };
        let (jobs, _) = self.thread.get_or_insert_with(|| {
            let ((jobs, inbox), (outbox, thoughts)) = (channel(), channel());
            let proxy = waker.as_ref().map(|proxy| (***proxy).clone());
            // If it cannot start, the channel closes, which reads as a failure.
            let _ = thread::Builder::new()
                .name("search".into())
                .spawn(|| think(inbox, Outbox(Some(outbox), proxy)));
            (jobs, Mutex::new(thoughts))
        });
        let cancel = self.cancel.clone();
        let _ = jobs.send(Job {
            number,
            question,
            cancel,
        });
    }

    pub fn thoughts(&mut self) -> Vec<Thought> {
        let mut thoughts = Vec::new();
        while let Some(Ok(inbox)) = self.thread.as_mut().map(|(_, inbox)| inbox.get_mut()) {
            match inbox.try_recv() {
                Ok(thought) => thoughts.push(thought),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.thread = None;
                    thoughts.push(Thought::Failed);
                }
            }
        }
        thoughts
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// Wakes the game for each thought, and once more when the thread ends for any reason.
struct Outbox(
    Option<Sender<Thought>>,
    Option<EventLoopProxy<WinitUserEvent>>,
);

impl Outbox {
    fn send(&self, thought: Thought) {
        let _ = self.0.as_ref().map(|sender| sender.send(thought));
        self.wake();
    }

    fn wake(&self) {
        let _ = self
            .1
            .as_ref()
            .map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.0 = None;
        self.wake();
    }
}

fn think(jobs: Receiver<Job>, outbox: Outbox) -> Option<()> {
    let mut mind = Mind::new(TABLE_BYTES, Book::from_bytes(Book::shipped_bytes()).ok()?).ok()?;
    for Job {
        number,
        question,
        cancel,
    } in jobs
    {
        mind.answer(&question, &cancel, &mut |answer| {
            outbox.send(Thought::Answer(number, answer))
        });
    }
    Some(())
}
