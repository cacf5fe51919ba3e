//! WebSockets, whichever platform provides them.

use bevy::prelude::*;

/// Opens a socket to an address.
#[derive(Resource)]
pub struct Network(pub Box<dyn Fn(String) -> Box<dyn Socket> + Send + Sync>);

/// A WebSocket. Anything that arrives on the socket wakes the game, and dropping the socket closes
/// it.
pub trait Socket: Send + Sync {
    fn send(&self, text: &str);

    /// Returns everything that has arrived since the last call.
    fn heard(&mut self) -> Vec<Heard>;
}

pub enum Heard {
    Text(String),
    /// The socket has closed, or could not be opened. Nothing more arrives after this.
    Closed,
}

impl Network {
    /// Opens a socket to the room server of `site`.
    pub fn open(&self, site: &str) -> Box<dyn Socket> {
        self.0(super::links::to_socket(site))
    }
}
