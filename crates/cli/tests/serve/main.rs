//! `c4 serve`, run as a process.

mod command;
mod kills;
mod process;
