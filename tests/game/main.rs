//! The game in a headless `App`, played through input events. One binary, since each links Bevy.

mod acceptance;
mod discs;
mod embedding;
mod focus;
mod gamepad;
mod keyboard;
mod layout;
mod pointer;
mod rules;
mod screen_reader;
mod table;
