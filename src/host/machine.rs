//! What the game asks of the machine that it runs on.

use std::{io, time::Duration};

use bevy::prelude::*;

/// Storage, sound, speech, the clipboard and the system's preferences.
///
/// Every method has a default that does nothing, so by default the plugin keeps no files and
/// makes no sound. Insert a [`Platform`] before the first update to change that.
#[allow(unused_variables, reason = "the defaults ignore their arguments")]
pub trait Host: Send + Sync + 'static {
    /// Reads a stored file, or returns `None` if the file does not exist. An implementation may
    /// stop reading after `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// Replaces a file atomically, so that a failed write leaves the old text.
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        Ok(())
    }

    /// Renames a file. The caller chooses a `new_name` that is not in use.
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        Ok(())
    }

    /// Asks the system never to clear the stored files. The game calls this whenever it has stored
    /// something worth keeping.
    fn protect_files(&self) {}

    /// Whether the system has refused [`Host::protect_files`], and installing the game would help.
    fn may_clear_files(&self) -> bool {
        false
    }

    /// Opens the system's prompt to install the game, and returns whether that was possible.
    fn install(&self) -> bool {
        false
    }

    /// Returns the file name of this window's saved game. No two open windows may get the same
    /// name.
    fn game_file(&self) -> String {
        "game.toml".into()
    }

    /// Returns the names of other saved games that no open window has. The game takes their rounds
    /// into its own table when it starts, and leaves those files empty.
    fn left_game_files(&self) -> Vec<String> {
        Vec::new()
    }

    /// Returns the system's accessibility settings. The game calls this every frame, so that a
    /// change takes effect at once.
    fn preferences(&self) -> Preferences {
        Preferences::default()
    }

    /// The user's languages, best first, as tags such as `pt-BR`.
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// Plays one channel of samples, from -1 to 1, over whatever is already playing.
    fn play(&self, samples: &[f32], sample_rate: u32) {}

    /// Whether [`Host::speak`] does anything.
    fn can_speak(&self) -> bool {
        false
    }

    /// Says `text` aloud, interrupting any speech in progress.
    fn speak(&self, text: &str, language: &str) {}

    /// Puts text on the clipboard, and returns whether that worked.
    fn copy(&self, text: &str) -> bool {
        false
    }

    /// Whether [`Host::share`] does anything.
    fn can_share(&self) -> bool {
        false
    }

    /// Opens the system's share sheet with this text.
    fn share(&self, text: &str) {}

    /// Returns the clipboard's text, or `None` if the text will arrive later as input.
    fn paste(&self) -> Option<String> {
        Some(String::new())
    }

    /// Lets the user save `text` as a file of their own, suggesting this name.
    fn export(&self, name: &str, text: &str) {}

    /// Lets the user choose a file. [`Host::chosen_file`] later returns up to `limit` bytes of it.
    fn choose_file(&self, limit: usize) {}

    /// Returns the file that the user has just chosen, or the error from reading or exporting a
    /// file. Each result is returned only once.
    fn chosen_file(&self) -> Option<io::Result<Vec<u8>>> {
        None
    }

    /// Returns the milliseconds since the start of 1970 in local time. The game uses this to date
    /// the daily puzzle, keep the opening hours and vary the computer's play.
    fn local_time(&self) -> i64 {
        0
    }

    /// Schedules an app update after `wait`, replacing any wake-up scheduled earlier. Only an app
    /// that sleeps between inputs needs to implement this.
    fn wake_after(&self, wait: Duration) {}

    /// Whether the game is running where nobody can see it, as in a background tab.
    fn is_hidden(&self) -> bool {
        false
    }

    /// Returns the URL at which this game can be played in a browser.
    fn site(&self) -> Option<String> {
        None
    }
}

/// The system's accessibility settings.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Preferences {
    /// The user would rather not see things move.
    pub reduced_motion: bool,
    /// The user wants strong contrast.
    pub more_contrast: bool,
}

/// The [`Host`] in use.
#[derive(Resource, Deref)]
pub struct Platform(Box<dyn Host>);

impl Platform {
    /// Wraps `host`, to be inserted as a resource.
    pub fn new(host: impl Host) -> Self {
        Self(Box::new(host))
    }
}

impl Default for Platform {
    fn default() -> Self {
        struct Bare;
        impl Host for Bare {}
        Self::new(Bare)
    }
}
