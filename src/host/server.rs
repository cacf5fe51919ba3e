//! A server for guests' phones, on a machine that can run one.

use std::sync::{Arc, Mutex, mpsc::Sender};

use bevy::prelude::*;

/// Starts the server. Each change of its state wakes the game.
#[derive(Resource)]
pub struct ServerStarter(pub Box<dyn Fn() -> Server + Send + Sync>);

/// It is watched over until this is dropped, and then stopped.
pub struct Server {
    pub state: Arc<Mutex<ServerState>>,
    pub _stops_on_drop: Sender<()>,
}

#[derive(Clone, PartialEq)]
#[allow(dead_code, reason = "a page runs no server")]
pub enum ServerState {
    Starting,
    /// With its address for other devices.
    Serving(String),
    NoNetwork,
    NotInstalled,
    /// With the cause.
    Stopped(String),
}
