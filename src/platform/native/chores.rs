//! The commands that a shop's owner runs in a terminal: `--check` and `--reset-pin`.

use std::io::{self, Write};

use bevy::prelude::*;

use super::folder::Folder;
use crate::{
    host::{Host, Platform},
    kiosk::{Kiosk, record::Record, table_file},
    storage::{Files, Stored},
    ui::Words,
};

pub fn check_settings(kiosk: Kiosk) -> AppExit {
    let read = table_file::read(kiosk.table_file.unwrap_or(Ok(Vec::new())));
    let (shop, mistakes) = read.unwrap_or_else(|fault| (default(), vec![fault]));
    // Write errors are ignored, because `print!` would panic on a closed pipe.
    let _ = write!(io::stdout(), "{}", table_file::write(&shop));
    let words = Words::default();
    for mistake in &mistakes {
        let _ = writeln!(io::stderr(), "connect-four: {}", words.fault(mistake));
    }
    AppExit::from_code(if mistakes.is_empty() { 0 } else { 2 })
}

pub fn reset_pin() -> AppExit {
    if let Err(cause) = forget_pin(Folder::of_user("kiosk")) {
        eprintln!("connect-four: the PIN was not reset. {cause}");
        return AppExit::error();
    }
    let _ = writeln!(
        io::stdout(),
        "The PIN is forgotten. Start the table, and it will ask for a new one."
    );
    AppExit::Success
}

fn forget_pin(folder: Folder) -> Result<(), String> {
    // A running table holds the lock on `kiosk.toml`, so this process would get another name. The
    // table must be stopped, because it asks for a new PIN only when it starts.
    if folder.game_file() != "kiosk.toml" {
        return Err("Stop the table first.".into());
    }
    if matches!(folder.read(Record::FILE, 0), Ok(None)) {
        return Err("This user has no PIN. Run it as the user that runs the table.".into());
    }
    let mut world = World::new();
    world.insert_resource(Platform::new(folder));
    world.init_resource::<Files>();
    Record::load(&mut world, true);
    Stored::<Record>::save(&mut world).map_err(|trouble| Words::default().trouble(&trouble))
}
