//! The game as a program, and all that differs between the desktop and the web.

#[cfg(fuzzing)]
pub mod fuzz;
mod idle;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod plugins;
mod render;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{run, services};
#[cfg(target_arch = "wasm32")]
pub use web::{run, services};
