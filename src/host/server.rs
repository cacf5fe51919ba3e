//! A server for guests' phones, on a machine that can run one.

use std::sync::{Arc, Mutex, mpsc::Sender};

use bevy::prelude::*;

/// Starts the server. Each change of its state wakes the game.
#[derive(Resource)]
pub struct ServerStarter(pub Box<dyn Fn() -> Server + Send + Sync>);

/// A handle to the running server. The server is restarted after any fault, and stops when this
/// handle is dropped.
pub struct Server {
    pub state: Arc<Mutex<ServerState>>,
    pub _stops_on_drop: Sender<()>,
}

#[derive(Clone, PartialEq)]
#[allow(dead_code, reason = "a page runs no server")]
pub enum ServerState {
    Starting,
    /// The server is running, and other devices can reach it at this URL.
    Serving(String),
    NoNetwork,
    NotInstalled,
    /// The server has stopped, for this reason.
    Stopped(String),
}
