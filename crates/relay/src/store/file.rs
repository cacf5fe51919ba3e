//! Locks the database's file, creates it atomically, and renames it when it is damaged.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use redb::Database;

use super::{Cause, failure, private};
use crate::Error;

/// Locks the database against other servers, for as long as the returned file stays open.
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

/// Creates the database under a temporary name and then renames it, so that a kill or a full disk
/// never leaves half a file.
pub fn create(path: &Path, prepare: fn(&Database) -> Result<(), Cause>) -> Result<(), Cause> {
    let draft = path.with_extension("new");
    private::create_file(&draft)?;
    prepare(&Database::create(&draft)?)?;
    fs::rename(&draft, path)?;
    // Syncing the folder makes the rename durable. Windows cannot open a folder, and journals
    // renames instead.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all()?;
    }
    Ok(())
}

/// Returns whether the file's contents are damaged. A file that is only locked, forbidden or on a
/// failing disk may be sound.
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

pub fn rename_damaged(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..=u32::MAX).map(|number| path.with_extension(format!("kept-{number}.redb")));
    let free = names.find(|name| !name.exists());
    let free = free.ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}
