//! `c4 serve`, run as a process.

mod command;
mod kills;
#[cfg(unix)]
mod permissions;
mod process;
mod site;
