//! Decides when a client opens its socket, pings the server and gives up on a connection.

use std::time::Duration;

use crate::Backoff;

const RETRY: Backoff = Backoff {
    first: Duration::from_millis(250),
    longest: Duration::from_secs(8),
};
/// The server's `hello` must arrive this soon after the session asks for a socket.
const TIME_TO_OPEN: Duration = Duration::from_secs(10);
const QUIET_BEFORE_PING: Duration = Duration::from_secs(10);
/// This timeout counts from the ping, so a device that has slept does not drop a good connection.
const TIME_TO_PONG: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Down,
    Opening,
    Up,
    Pinged,
}

pub enum Due {
    Open,
    Ping,
    GiveUp,
}

#[derive(Clone, Debug)]
pub struct Link {
    state: State,
    deadline: Duration,
    failures: u32,
}

impl Link {
    pub const fn new() -> Self {
        Self {
            state: State::Down,
            deadline: Duration::ZERO,
            failures: 0,
        }
    }

    pub fn has_socket(&self) -> bool {
        self.state != State::Down
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, State::Up | State::Pinged)
    }

    pub const fn deadline(&self) -> Duration {
        self.deadline
    }

    /// Returns the action that is due at `now`, if any. An open or a ping is then assumed to be
    /// done.
    pub fn due(&mut self, now: Duration) -> Option<Due> {
        if now < self.deadline {
            return None;
        }
        Some(match self.state {
            State::Down => {
                self.enter(State::Opening, now, TIME_TO_OPEN);
                Due::Open
            }
            State::Up => {
                self.enter(State::Pinged, now, TIME_TO_PONG);
                Due::Ping
            }
            State::Opening | State::Pinged => Due::GiveUp,
        })
    }

    pub fn note_message(&mut self, now: Duration) {
        self.enter(State::Up, now, QUIET_BEFORE_PING);
    }

    /// Resets the reconnection back-off. Only a `room` message calls for this, so a server that
    /// says hello and hangs up is still retried more and more slowly.
    pub const fn reset_backoff(&mut self) {
        self.failures = 0;
    }

    /// Schedules a reconnection. `jitter` lengthens the wait by up to a half, so that a server's
    /// clients do not all return at once.
    pub fn schedule_retry(&mut self, now: Duration, jitter: u8) {
        let wait = RETRY.after(self.failures);
        self.enter(State::Down, now, wait + wait * jitter.into() / 512);
        self.failures += 1;
    }

    pub fn check_now(&mut self) {
        if matches!(self.state, State::Down | State::Up) {
            self.deadline = Duration::ZERO;
        }
    }

    fn enter(&mut self, state: State, now: Duration, wait: Duration) {
        self.state = state;
        self.deadline = now.saturating_add(wait);
    }
}
