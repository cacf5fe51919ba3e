//! These tests run `c4 serve` as a process.

mod command;
mod kills;
#[cfg(unix)]
mod permissions;
mod process;
mod site;
