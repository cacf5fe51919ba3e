//! What the game asks of the machine that it runs on.

use std::{io, time::Duration};

use bevy::prelude::*;

/// Storage, sound, speech, the clipboard and the system's preferences.
///
/// Every method has a default that does nothing, so by default the plugin keeps no files and
/// makes no sound. Insert a [`Platform`] before the first update to change that.
#[allow(unused_variables, reason = "the defaults ignore their arguments")]
pub trait Host: Send + Sync + 'static {
    /// A stored file, or `None` if there is none. It may stop reading after `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    /// Replaces a file wholly or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        Ok(())
    }

    /// Gives a file a name that is not in use.
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        Ok(())
    }

    /// Asks the system never to clear the files. It is called whenever something worth keeping
    /// has been stored.
    fn protect_files(&self) {}

    /// Whether the system has refused [`Host::protect_files`], and installing the game would help.
    fn may_clear_files(&self) -> bool {
        false
    }

    /// Opens the system's own offer to install the game, and says whether it could.
    fn install(&self) -> bool {
        false
    }

    /// The name of this window's saved game, which no other open window may be given.
    fn game_file(&self) -> String {
        "game.toml".into()
    }

    /// Read every frame, so that a change takes effect at once.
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

    /// Says `text` aloud, in place of whatever is being said.
    fn speak(&self, text: &str, language: &str) {}

    /// Puts text on the clipboard, and says whether it could.
    fn copy(&self, text: &str) -> bool {
        false
    }

    /// The clipboard's text; `None` if it will be delivered later, as input.
    fn paste(&self) -> Option<String> {
        Some(String::new())
    }

    /// Lets the user save `text` as a file of their own, suggesting this name.
    fn export(&self, name: &str, text: &str) {}

    /// Lets the user choose a file, of which [`Host::chosen_file`] then gives up to `limit` bytes.
    fn choose_file(&self, limit: usize) {}

    /// The file that has just been chosen, or why one could not be read or exported. It comes once.
    fn chosen_file(&self) -> Option<io::Result<Vec<u8>>> {
        None
    }

    /// Milliseconds since 1970 began on the local calendar. It dates the daily puzzle, keeps
    /// the opening hours, and varies the computer's play.
    fn local_time(&self) -> i64 {
        0
    }

    /// Has the app updated after this long, in place of any wait asked for before. Only an app
    /// that sleeps between inputs needs it.
    fn wake_after(&self, wait: Duration) {}

    /// The address at which this game is played in a browser.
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
