//! The database's file: one server has it, it comes into being whole, and damage is kept aside.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use redb::Database;

use super::{Cause, failure, private};
use crate::Error;

/// Held for as long as the file that this returns is open.
pub fn lock(path: &Path) -> Result<File, Error> {
    let folder = path.parent().map_or(Ok(()), private::create_folder);
    let lock = folder.and_then(|()| private::create_file(&path.with_extension("lock")));
    let lock = lock.map_err(|cause| failure(path, cause.into()))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(path.into())),
        Err(TryLockError::Error(cause)) => Err(failure(path, cause.into())),
    }
}

/// Under another name until it is ready, so that a kill or a full disk leaves no half of one.
pub fn create(path: &Path, prepare: fn(&Database) -> Result<(), Cause>) -> Result<(), Cause> {
    let draft = path.with_extension("new");
    private::create_file(&draft)?;
    prepare(&Database::create(&draft)?)?;
    fs::rename(&draft, path)?;
    // Windows cannot open a folder, and keeps a journal of names instead.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all()?;
    }
    Ok(())
}

/// As against a file that may be sound, but is locked, forbidden or on a failing disk.
pub fn is_damage(cause: &redb::Error) -> bool {
    match cause {
        redb::Error::Io(cause) => {
            matches!(
                cause.kind(),
                ErrorKind::InvalidData | ErrorKind::UnexpectedEof
            )
        }
        redb::Error::Corrupted(_) | redb::Error::TableDoesNotExist(_) => true,
        _ => false,
    }
}

pub fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| path.with_extension(format!("kept-{number}.redb")));
    let free = names.find(|name| !name.exists());
    let free = free.ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}
