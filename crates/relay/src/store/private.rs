//! Keeps the data folder and the server's files from the computer's other users.
//!
//! Windows needs no such care, because a user's data folder is already private there.

#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::{
    fs::{DirBuilder, File},
    io,
    path::Path,
};

pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

pub fn create_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create(true).truncate(true).open(path)
}

/// Takes other users' permissions off the server's existing files, such as an earlier release's.
///
/// The folder is restricted only if it holds nothing else, because `--data` may name a shared one.
#[cfg(unix)]
pub fn restrict_existing(folder: &Path) -> io::Result<()> {
    let mut has_other_files = false;
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(is_servers_file) {
            restrict(&entry.path())?;
        } else {
            has_other_files = true;
        }
    }
    if has_other_files {
        Ok(())
    } else {
        restrict(folder)
    }
}

#[cfg(unix)]
fn is_servers_file(name: &str) -> bool {
    let is_kept_copy = name.starts_with("rooms.kept-") && name.ends_with(".redb");
    is_kept_copy || matches!(name, "rooms.redb" | "rooms.lock" | "rooms.new")
}

#[cfg(unix)]
fn restrict(path: &Path) -> io::Result<()> {
    let mut permissions = path.metadata()?.permissions();
    permissions.set_mode(permissions.mode() & !0o077);
    std::fs::set_permissions(path, permissions)
}
