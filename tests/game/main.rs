//! The game in a headless `App`, played through input events. One binary, since each links Bevy.

mod acceptance;
mod coach;
mod computer;
mod discs;
mod embedding;
mod face_to_face;
mod focus;
mod gamepad;
mod keyboard;
mod kiosk;
mod layout;
mod lesson;
mod menu;
mod pointer;
mod puzzles;
mod random_play;
mod remote;
mod rules;
mod saving;
mod scoring;
mod screen_reader;
mod sharing;
mod sound;
mod spoken;
mod table;
mod undo;
