//! WebSockets, whichever platform provides them.

use bevy::prelude::*;

/// Opens a socket to an address.
#[derive(Resource)]
pub struct Network(pub Box<dyn Fn(String) -> Box<dyn Socket> + Send + Sync>);

/// Whatever arrives wakes the game. Dropping the socket closes it.
pub trait Socket: Send + Sync {
    fn send(&self, text: &str);

    /// All that has arrived since the last call.
    fn heard(&mut self) -> Vec<Heard>;
}

pub enum Heard {
    Text(String),
    /// Also when it could not be opened. Nothing follows.
    Closed,
}

impl Network {
    /// Connects to the rooms that are served beside the page at `site`.
    pub fn open(&self, site: &str) -> Box<dyn Socket> {
        self.0(super::links::to_socket(site))
    }
}
