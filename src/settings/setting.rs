//! A setting is one row: its key, its default, and how its value is read and written.

use toml::Value;

use super::typed;

/// A feature declares its own setting as a constant, and registers it with `app.setting`.
pub struct Setting<T> {
    /// The key, as the settings files spell it.
    pub key: &'static str,
    /// The default, as a person would type it.
    pub default: &'static str,
    /// Parses a typed value. An error is the rest of a sentence that starts with the key.
    pub read: fn(&str) -> Result<T, String>,
    pub write: fn(T) -> Value,
}

impl<T> Clone for Setting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Setting<T> {}

impl Setting<bool> {
    pub const fn switch(key: &'static str, is_on: bool) -> Self {
        let default = if is_on { "true" } else { "false" };
        Self::new(key, default, typed::switch, Value::from)
    }
}

impl Setting<u8> {
    pub const fn number<const LEAST: u8, const MOST: u8>(
        key: &'static str,
        default: &'static str,
    ) -> Self {
        Self::new(
            key,
            default,
            |word| typed::number(word, LEAST..=MOST),
            Value::from,
        )
    }
}

impl Setting<String> {
    /// Returns a setting whose value is text, and is empty by default.
    pub const fn text(key: &'static str, read: fn(&str) -> Result<String, String>) -> Self {
        Self::new(key, "", read, Value::from)
    }
}

impl<T> Setting<T> {
    pub const fn new(
        key: &'static str,
        default: &'static str,
        read: fn(&str) -> Result<T, String>,
        write: fn(T) -> Value,
    ) -> Self {
        Self {
            key,
            default,
            read,
            write,
        }
    }
}

/// A setting of any type, so that settings can be listed together.
pub trait AnySetting: Sync {
    fn key(&self) -> &'static str;

    /// Returns a typed value as the game would write it, or the default for `None`.
    fn tidy(&self, word: Option<&str>) -> Result<String, String>;
}

impl<T> AnySetting for Setting<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    fn tidy(&self, word: Option<&str>) -> Result<String, String> {
        let value = (self.read)(word.unwrap_or(self.default))?;
        Ok(typed::text(&(self.write)(value)))
    }
}

/// Finds the setting that a typed key names. An error suggests the nearest key.
pub fn find(
    known: &[&'static dyn AnySetting],
    key: &str,
) -> Result<&'static dyn AnySetting, String> {
    let mut rows = known.iter().copied();
    rows.find(|row| typed::plain(row.key()) == typed::plain(key))
        .ok_or_else(|| typed::unknown_key(key, known.iter().map(|row| row.key())))
}
