//! When to open, ping and give up on the socket.

use std::time::Duration;

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(8);
/// From asking for a socket to its `hello`.
const TIME_TO_OPEN: Duration = Duration::from_secs(10);
const QUIET_BEFORE_PING: Duration = Duration::from_secs(10);
/// Counted from the ping, so that a client which has slept does not blame the link.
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
    retry: Duration,
}

impl Link {
    pub const fn new() -> Self {
        Self {
            state: State::Down,
            deadline: Duration::ZERO,
            retry: FIRST_RETRY,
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

    /// What the time calls for, which is then taken as done.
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

    pub fn heard(&mut self, now: Duration) {
        self.enter(State::Up, now, QUIET_BEFORE_PING);
    }

    /// Only a room proves a link: a server that greets and hangs up still gets the back-off.
    pub const fn proved(&mut self) {
        self.retry = FIRST_RETRY;
    }

    /// `spread` lengthens the wait by up to a half, so that a server's clients return apart.
    pub fn lost(&mut self, now: Duration, spread: u8) {
        let wait = self.retry + self.retry * spread.into() / 512;
        self.enter(State::Down, now, wait);
        self.retry = LONGEST_RETRY.min(self.retry * 2);
    }

    pub fn hurry(&mut self) {
        if matches!(self.state, State::Down | State::Up) {
            self.deadline = Duration::ZERO;
        }
    }

    fn enter(&mut self, state: State, now: Duration, wait: Duration) {
        self.state = state;
        self.deadline = now.saturating_add(wait);
    }
}
