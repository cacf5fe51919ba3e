//! Wakes the window at a set time. Winit's own timeout busy-loops if it is changed every frame.

use std::{
    sync::mpsc::{RecvTimeoutError, Sender, channel},
    thread,
    time::Duration,
};

pub struct Timer(Sender<Duration>);

impl Timer {
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, waits) = channel();
        thread::spawn(move || {
            let mut next = waits.recv().ok();
            while let Some(wait) = next {
                next = match waits.recv_timeout(wait) {
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        waits.recv().ok()
                    }
                    other => other.ok(),
                };
            }
        });
        Self(sender)
    }

    /// Starts the timer, replacing any wait in progress.
    pub fn set(&self, wait: Duration) {
        let _ = self.0.send(wait);
    }
}
