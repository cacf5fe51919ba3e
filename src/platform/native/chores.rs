//! What an owner does from a terminal, with no window.

use std::io::{self, Write};

use bevy::prelude::*;

use super::folder::Folder;
use crate::{
    host::SIZE_LIMIT,
    kiosk::{
        Kiosk,
        record::{self, Record},
        table_file,
    },
    storage::{Format, decode},
    ui::Words,
};

pub fn check_settings(kiosk: Kiosk) -> AppExit {
    let (shop, mistakes) = table_file::read(kiosk.table_file);
    // A reader that has gone is no reason to panic.
    let _ = write!(io::stdout(), "{}", table_file::write(&shop));
    for mistake in &mistakes.0 {
        eprintln!("connect-four: {}", Words::default().fault(mistake));
    }
    AppExit::from_code(if mistakes.0.is_empty() { 0 } else { 2 })
}

pub fn reset_pin() -> AppExit {
    if let Err(cause) = forget_pin(&Folder::of_user("kiosk")) {
        eprintln!("connect-four: the PIN was not reset. {cause}");
        return AppExit::error();
    }
    let _ = writeln!(
        io::stdout(),
        "The PIN is forgotten. Start the table, and choose a new one."
    );
    AppExit::Success
}

fn forget_pin(folder: &Folder) -> Result<(), String> {
    // A running table holds the first saved game, and would write its PIN back.
    if folder.game_file != "kiosk.toml" {
        return Err("Stop the table first.".into());
    }
    let failed = |error: io::Error| format!("{}: {error}", record::FILE);
    let bytes = folder.read(record::FILE, SIZE_LIMIT + 1).map_err(failed)?;
    let bytes = bytes.ok_or("This user has no PIN. Run it as the user that runs the table.")?;
    let record = decode(&bytes).and_then(|text| Record::parse(&text));
    let mut record =
        record.map_err(|fault| format!("{}: {}", record::FILE, Words::default().fault(&fault)))?;
    record.lock = default();
    folder.write(record::FILE, &record.write()).map_err(failed)
}
