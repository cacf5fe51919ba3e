//! These tests check the messages, and run a session against a scripted server.

mod codes;
mod messages;
mod session;
