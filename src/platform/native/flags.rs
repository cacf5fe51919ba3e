//! The desktop program's command line.

use std::{io::ErrorKind, path::PathBuf};

use clap::Parser;

use super::folder::{data_folder, read_up_to};
use crate::kiosk::Kiosk;

/// Four in a row: two people at one screen, the computer, puzzles, or a friend elsewhere.
#[derive(Parser)]
#[command(name = "connect-four", version)]
pub struct Flags {
    /// Start after these columns have been played, as in 4453
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, conflicts_with_all = ["kiosk", "settings"])]
    pub moves: Option<String>,
    /// Join a friend's game, by its link or its code
    #[arg(long, value_name = "LINK", conflicts_with_all = ["moves", "kiosk", "settings"])]
    pub join: Option<String>,
    /// Fill the screen as a shop's table, which looks after itself
    #[arg(long)]
    kiosk: bool,
    /// The table's settings, in place of table.toml in the data folder; implies --kiosk
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Draw with Bevy's own pipeline, which is slower, if the picture is wrong on this computer
    #[arg(long)]
    pub safe_graphics: bool,
    /// Print the table's settings as they are understood, and any mistakes; open no window
    #[arg(long, conflicts_with_all = ["moves", "join"])]
    pub check: bool,
    /// Forget the PIN of this user's table, which must not be running; open no window
    #[arg(long, exclusive = true)]
    pub reset_pin: bool,
    /// This is the kiosk's second process
    #[arg(long, hide = true)]
    pub supervised: bool,
    /// The kind of fault that ended the second process before it
    #[arg(long, hide = true)]
    pub after: Option<String>,
}

impl Flags {
    pub fn is_kiosk(&self) -> bool {
        self.kiosk || self.settings.is_some()
    }

    pub fn kiosk(&self) -> Kiosk {
        let usual = || data_folder().unwrap_or_default().join("table.toml");
        let path = self.settings.clone().unwrap_or_else(usual);
        let table_file = match read_up_to(&path, Kiosk::TABLE_FILE_LIMIT + 1) {
            Err(error) if error.kind() == ErrorKind::NotFound && self.settings.is_none() => None,
            read => Some(read.map_err(|error| format!("{}: {error}", path.display()))),
        };
        Kiosk {
            table_file,
            folder: path.parent().map(Into::into).unwrap_or_default(),
            resets_pin: false,
        }
    }
}
