//! These tests use a real relay through real sockets.

mod harness;
mod limits;
mod origins;
mod play;
mod site;
mod storage;
