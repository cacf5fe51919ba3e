//! The messages, and a session against a scripted server.

mod codes;
mod messages;
mod session;
