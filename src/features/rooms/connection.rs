//! Drives a protocol `Session` with a real socket and the real clock.

use bevy::prelude::*;
use c4_protocol::{Action, Room, Session, Ticket};

use super::steps::round_of;
use crate::{
    game::ResultChanged,
    host::{
        alarm::Alarm,
        sockets::{Heard, Network, Socket},
    },
};

pub struct Connection {
    pub session: Session,
    pub site: String,
    /// A copy of the ticket. The session forgets its own on ending, just when it must be given up.
    ticket: Option<Ticket>,
    socket: Option<Box<dyn Socket>>,
    has_heard: bool,
    has_failed: bool,
}

impl Connection {
    pub fn new(session: Session, site: String) -> Self {
        Self {
            ticket: session.ticket(),
            session,
            site,
            socket: None,
            has_heard: false,
            has_failed: false,
        }
    }

    pub fn ticket(&self) -> Option<Ticket> {
        self.ticket.clone()
    }

    /// Whether a connection has failed and no server has ever answered.
    pub fn has_found_no_server(&self) -> bool {
        self.has_failed && !self.has_heard
    }

    pub fn run(&mut self, world: &mut World) {
        let now = world.resource::<Time<Real>>().elapsed();
        let mut latest: Option<Room> = None;
        for heard in self
            .socket
            .as_mut()
            .map(|socket| socket.heard())
            .unwrap_or_default()
        {
            match heard {
                Heard::Text(text) => {
                    self.has_heard = true;
                    self.session.receive(&text, now);
                    // A round that the next has replaced within one frame still belongs in My games.
                    let earlier = std::mem::replace(&mut latest, self.session.room().cloned());
                    if let (Some(earlier), Some(latest)) = (earlier, &latest)
                        && earlier.round != latest.round
                        && earlier.you.is_some()
                    {
                        world.trigger(ResultChanged(round_of(&earlier, world.resource())));
                    }
                    self.ticket = self.session.ticket().or(self.ticket.take());
                }
                Heard::Closed => {
                    self.hang_up();
                    self.session.disconnected(now);
                }
            }
        }
        while let Some(action) = self.session.poll(now) {
            match action {
                Action::Open => self.socket = Some(world.resource::<Network>().open(&self.site)),
                Action::Send(text) => self.socket.iter().for_each(|socket| socket.send(&text)),
                Action::Close => self.hang_up(),
            }
        }
        if let Some(deadline) = self.session.deadline() {
            world.resource_mut::<Alarm>().ring_at(deadline);
        }
    }

    fn hang_up(&mut self) {
        (self.socket, self.has_failed) = (None, true);
    }
}
