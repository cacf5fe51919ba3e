//! The desktop program's command line.

use std::{
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use bevy::app::AppExit;
use clap::Parser;

use super::folder::{data_folder, read_up_to};
use crate::{Kiosk, kiosk::table_file, words::Words};

/// Four in a row: two people at one screen, the computer, puzzles, or a friend elsewhere.
#[derive(Parser)]
#[command(name = "connect-four", version)]
pub struct Flags {
    /// Start after these columns have been played, as in 4453
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, conflicts_with_all = ["kiosk", "settings", "reset_pin"])]
    pub moves: Option<String>,
    /// Join a friend's game, by its link or its code
    #[arg(long, value_name = "LINK", conflicts_with_all = ["moves", "kiosk", "settings", "reset_pin"])]
    pub join: Option<String>,
    /// Fill the screen as a shop's table, which looks after itself
    #[arg(long)]
    kiosk: bool,
    /// The table's settings, in place of table.toml in the data folder; implies --kiosk
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Print the table's settings as they are understood, and any mistakes; open no window
    #[arg(long, conflicts_with_all = ["moves", "join", "reset_pin"])]
    pub check: bool,
    /// Forget the owner's PIN; implies --kiosk
    #[arg(long)]
    reset_pin: bool,
    /// This is the kiosk's second process
    #[arg(long, hide = true)]
    pub supervised: bool,
}

impl Flags {
    pub fn is_kiosk(&self) -> bool {
        self.kiosk || self.settings.is_some() || self.reset_pin
    }

    pub fn check_settings(&self) -> AppExit {
        let (shop, mistakes) = table_file::read(self.kiosk().table_file);
        for (key, value) in shop.entries() {
            // A reader that has gone is no reason to panic.
            let _ = writeln!(io::stdout(), "{key} = {}", toml::Value::from(value));
        }
        for mistake in &mistakes.0 {
            eprintln!("connect-four: {}", mistake.describe(&Words::default()));
        }
        AppExit::from_code(if mistakes.0.is_empty() { 0 } else { 2 })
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
            resets_pin: self.reset_pin,
        }
    }
}
