//! The program's files, in the platform's data folder.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use crate::host::{Host, OWN_FAMILIES};

pub fn data_folder() -> Option<PathBuf> {
    Some(
        choose_native_strategy()
            .ok()?
            .data_dir()
            .join("connect-four"),
    )
}

pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub struct Folder {
    /// The folder's path, or `None` if the user has no home folder.
    path: Option<PathBuf>,
    game_file: String,
    /// The lock on `game_file`. The system releases the lock when the process ends, even in a
    /// crash.
    _lock: Option<File>,
}

impl Folder {
    /// Opens the user's data folder, and locks the first saved game of `family` that no other
    /// window is using.
    pub fn of_user(family: &str) -> Self {
        Self::at(data_folder(), family)
    }

    fn at(path: Option<PathBuf>, family: &str) -> Self {
        let mut folder = Self {
            path,
            game_file: String::new(),
            _lock: None,
        };
        for number in 1.. {
            let stem = if number == 1 {
                family.to_owned()
            } else {
                format!("{family}-{number}")
            };
            folder.game_file = format!("{stem}.toml");
            match folder.lock(&stem) {
                Err(TryLockError::WouldBlock) => continue,
                // Carry on without a lock: a folder that cannot be locked is probably not writable
                // either, so no other window's game is at risk.
                Err(TryLockError::Error(_)) => {}
                Ok(lock) => {
                    folder._lock = Some(lock);
                    folder.remove_half_written();
                }
            }
            break;
        }
        folder
    }

    fn lock(&self, stem: &str) -> Result<File, TryLockError> {
        let file = self
            .to_write(&format!(".{stem}.lock"))
            .and_then(File::create);
        let file = file.map_err(TryLockError::Error)?;
        file.try_lock().map(|()| file)
    }

    /// Removes the temporary files left behind by a process that was killed while saving.
    fn remove_half_written(&self) {
        let prefix = format!(".{}.", self.game_file);
        for entry in self.path.iter().flat_map(fs::read_dir).flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn to_write(&self, name: &str) -> io::Result<PathBuf> {
        let path = self
            .path
            .as_ref()
            .ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(path)?;
        // Only the user may open the folder, because its files hold names, the secrets of seats and
        // the PIN's hash. Errors are ignored, because saving must still work on file systems that
        // have no permissions.
        #[cfg(unix)]
        let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(path.join(name))
    }
}

impl Host for Folder {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self
            .path
            .as_ref()
            .map(|path| read_up_to(&path.join(name), limit))
        {
            Some(Ok(bytes)) => Ok(Some(bytes)),
            Some(Err(error))
                if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Err(error)
            }
            _ => Ok(None),
        }
    }

    /// The file and its folder are synced, so a power cut leaves the old text or the new.
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has a mode to set"))]
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        {
            use {atomic_write_file::unix::OpenOptionsExt as _, std::os::unix::fs::OpenOptionsExt};
            options.preserve_mode(false).mode(0o600);
        }
        let mut file = options.open(self.to_write(name)?)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.to_write(name)?, self.to_write(new_name)?)
    }

    fn game_file(&self) -> String {
        self.game_file.clone()
    }

    fn left_game_files(&self) -> Vec<String> {
        let entries = self.path.iter().flat_map(fs::read_dir).flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let is_left = |name: &String| {
            let stem = name.strip_suffix(".toml").unwrap_or_default();
            let family = stem.trim_end_matches(|sign: char| sign == '-' || sign.is_ascii_digit());
            OWN_FAMILIES.contains(&family) && self.lock(stem).is_ok()
        };
        names
            .filter(|_| self.game_file.starts_with("game"))
            .filter(is_left)
            .collect()
    }

    fn local_time(&self) -> i64 {
        let now = jiff::Zoned::now();
        now.timestamp().as_millisecond() + i64::from(now.offset().seconds()) * 1000
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_open_window_has_a_game_of_its_own() {
        let home = tempfile::tempdir().unwrap();
        let open = |family| Folder::at(Some(home.path().join("data")), family);
        let (first, second, kiosk) = (open("game"), open("game"), open("kiosk"));
        let files = [&first, &second, &kiosk].map(|folder| folder.game_file.as_str());
        assert_eq!(files, ["game.toml", "game-2.toml", "kiosk.toml"]);
        for name in files.into_iter().chain(["link-3.toml", "game.kept-1.toml"]) {
            first.write(name, "").unwrap();
        }
        assert_eq!(first.left_game_files(), ["link-3.toml"]);
        assert_eq!(kiosk.left_game_files(), [""; 0]);
        drop(first);
        assert!(second.left_game_files().contains(&"game.toml".into()));
        assert_eq!(open("game").game_file, "game.toml");
    }

    #[test]
    fn a_half_written_save_is_swept_up_and_the_whole_one_kept() {
        let home = tempfile::tempdir().unwrap();
        let open = || Folder::at(Some(home.path().into()), "game");
        open().write("game.toml", "whole").unwrap();
        std::mem::forget(AtomicWriteFile::open(home.path().join("game.toml")).unwrap());
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 3);
        assert_eq!(open().read("game.toml", 3).unwrap().unwrap(), b"who");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
    }

    #[test]
    #[cfg(unix)]
    fn no_other_user_can_read_the_files_not_even_those_of_an_earlier_release() {
        use std::os::unix::fs::PermissionsExt;

        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("game.seats.toml");
        fs::write(&file, "old").unwrap();
        fs::set_permissions(home.path(), PermissionsExt::from_mode(0o755)).unwrap();
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let folder = Folder::at(Some(home.path().into()), "game");
        assert_eq!(mode(home.path()), 0o700);
        folder.write("game.seats.toml", "new").unwrap();
        assert_eq!(mode(&file), 0o600);
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_empty_and_refuses_writes() {
        let in_the_way = tempfile::NamedTempFile::new().unwrap();
        for path in [None, Some(in_the_way.path().join("data"))] {
            let folder = Folder::at(path, "game");
            assert_eq!(folder.read("game.toml", 9).unwrap(), None);
            assert!(folder.write("game.toml", "").is_err());
        }
    }
}
