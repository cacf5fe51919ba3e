//! The game as a program, and all that differs between the desktop and the web.

mod idle;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod plugins;
mod render;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{brain, fonts, logo, run, socket};
#[cfg(target_arch = "wasm32")]
pub use web::{brain, fonts, logo, run, socket};

/// What comes out of a socket.
pub enum Heard {
    Text(String),
    /// Also when it could not be opened. Nothing follows.
    Closed,
}
