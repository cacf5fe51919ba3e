//! The browser's implementation of [`Host`].

use std::{io, time::Duration};

use super::page;
use crate::host::{Host, Preferences};

pub struct Browser;

fn io_error(error: js_sys::Error) -> io::Error {
    if error.name() == "SecurityError" {
        return io::ErrorKind::Unsupported.into();
    }
    io::Error::other(error.message().as_string().unwrap_or_default())
}

impl Host for Browser {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_file(name, limit)
            .map_err(io_error)?
            .map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::write_file(name, text).map_err(io_error)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        page::rename_file(name, new_name).map_err(io_error)
    }

    fn protect_files(&self) {
        page::protect_files();
    }

    fn may_clear_files(&self) -> bool {
        page::may_clear_files()
    }

    fn install(&self) -> bool {
        page::install_app()
    }

    fn game_file(&self) -> String {
        page::game_file()
    }

    fn left_game_files(&self) -> Vec<String> {
        page::left_game_files()
    }

    fn preferences(&self) -> Preferences {
        Preferences {
            reduced_motion: page::prefers_reduced_motion(),
            more_contrast: page::prefers_more_contrast(),
        }
    }

    fn languages(&self) -> Vec<String> {
        page::languages()
    }

    fn play(&self, samples: &[f32], sample_rate: u32) {
        page::play_samples(samples, sample_rate);
    }

    fn can_speak(&self) -> bool {
        page::can_speak()
    }

    fn speak(&self, text: &str, language: &str) {
        page::speak(text, language);
    }

    fn copy(&self, text: &str) -> bool {
        page::copy_text(text)
    }

    fn can_share(&self) -> bool {
        page::can_share()
    }

    fn share(&self, text: &str) {
        page::share_text(text);
    }

    fn is_hidden(&self) -> bool {
        page::is_hidden()
    }

    fn paste(&self) -> Option<String> {
        page::request_paste();
        None
    }

    fn export(&self, name: &str, text: &str) {
        page::export_file(name, text);
    }

    fn choose_file(&self, limit: usize) {
        page::choose_file(limit);
    }

    fn chosen_file(&self) -> Option<io::Result<Vec<u8>>> {
        page::chosen_file().map(Ok)
    }

    fn local_time(&self) -> i64 {
        let now = js_sys::Date::new_0();
        (now.get_time() - now.get_timezone_offset() * 60_000.0) as i64
    }

    fn wake_after(&self, wait: Duration) {
        page::wake_after((wait.as_secs_f64() * 1000.0).ceil());
    }

    fn site(&self) -> Option<String> {
        Some(page::page_address())
    }
}
