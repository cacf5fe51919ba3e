//! These tests use a real relay through real sockets.

mod harness;
mod limits;
mod origins;
mod other_games;
mod play;
mod site;
mod storage;
