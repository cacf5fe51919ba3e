//! A real relay, through real sockets.

mod harness;
mod limits;
mod origins;
mod play;
mod site;
mod storage;
