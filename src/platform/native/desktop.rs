//! The desktop's implementation of [`Host`].

use std::{
    io,
    sync::{Arc, Mutex},
    time::Duration,
};

use arboard::Clipboard;
use bevy::prelude::*;
use mundy::{Contrast, Interest, ReducedMotion, Subscription};

use super::{file_dialogs::FileDialogs, folder::Folder, speaker::Speaker, timer::Timer};
use crate::host::{Host, Preferences};

pub struct Desktop {
    folder: Folder,
    /// The clipboard stays open, because on X11 copied text is lost when its handle is dropped.
    clipboard: Mutex<Option<Clipboard>>,
    preferences: Arc<Mutex<Preferences>>,
    _watch: Subscription,
    timer: Timer,
    dialogs: FileDialogs,
    speaker: Speaker,
}

impl Desktop {
    pub fn new(family: &str, world: &World) -> Self {
        let preferences = Arc::<Mutex<Preferences>>::default();
        let [wake, ring, deliver] = [(); 3].map(|()| super::waker(world));
        let (latest, timer) = (preferences.clone(), Timer::new(move || ring()));
        let watch = mundy::Preferences::subscribe(
            Interest::ReducedMotion | Interest::Contrast,
            move |system| {
                if let Ok(mut latest) = latest.lock() {
                    latest.reduced_motion = system.reduced_motion == ReducedMotion::Reduce;
                    latest.more_contrast = system.contrast == Contrast::More;
                }
                wake();
            },
        );
        Self {
            folder: Folder::of_user(family),
            clipboard: Mutex::default(),
            preferences,
            _watch: watch,
            timer,
            dialogs: FileDialogs::new(move || deliver()),
            speaker: Speaker::new(),
        }
    }

    fn with_clipboard<T>(
        &self,
        act: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Option<T> {
        let mut clipboard = self.clipboard.lock().ok()?;
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        act(clipboard.as_mut()?).ok()
    }
}

impl Host for Desktop {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(name, limit)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.folder.write(name, text)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.folder.rename(name, new_name)
    }

    fn game_file(&self) -> String {
        self.folder.game_file()
    }

    fn left_game_files(&self) -> Vec<String> {
        self.folder.left_game_files()
    }

    fn preferences(&self) -> Preferences {
        self.preferences
            .lock()
            .map_or_else(|_| default(), |latest| *latest)
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn play(&self, samples: &[f32], sample_rate: u32) {
        self.speaker.play(samples, sample_rate);
    }

    fn local_time(&self) -> i64 {
        self.folder.local_time()
    }

    fn wake_after(&self, wait: Duration) {
        self.timer.set(wait);
    }

    fn export(&self, name: &str, text: &str) {
        self.dialogs.export(name, text);
    }

    fn choose_file(&self, limit: usize) {
        self.dialogs.choose(limit);
    }

    fn chosen_file(&self) -> Option<io::Result<Vec<u8>>> {
        self.dialogs.take_outcome()
    }

    fn copy(&self, text: &str) -> bool {
        self.with_clipboard(|clipboard| clipboard.set_text(text))
            .is_some()
    }

    fn paste(&self) -> Option<String> {
        Some(self.with_clipboard(Clipboard::get_text).unwrap_or_default())
    }
}
