//! Stores the rooms in one `redb` file, with a JSON record for each room.

mod file;
mod private;

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use c4_protocol::Code;
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition};
use serde::{Deserialize, Serialize};
use tracing::warn;

use crate::{Error, code_for_log, referee::Referee};

const FILE: &str = "rooms.redb";
/// Whoever changes a record's JSON must raise this number, convert the old records on opening, and
/// add a database to `tests/cases`.
const FORMAT: u32 = 2;
const ABOUT: TableDefinition<&str, u32> = TableDefinition::new("about");
const ROOMS: TableDefinition<&str, &str> = TableDefinition::new("rooms");
/// Rooms are read once, so the cache need hold only the tree's upper pages.
const CACHE_BYTES: usize = 16 << 20;

type Cause = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The room was stored at this second of the room thread's clock.
    pub stored_at: u64,
    pub room: Referee,
}

pub struct Store {
    database: Database,
    path: PathBuf,
    _lock: File,
}

impl Store {
    /// Opens the database and reads every room. A damaged file is renamed, and the server starts
    /// with no rooms.
    pub fn open(folder: &Path) -> Result<(Self, Vec<Record>), Error> {
        let path = folder.join(FILE);
        let _lock = file::lock(&path)?;
        // A file system without permissions, such as FAT, can still keep rooms.
        #[cfg(unix)]
        if let Err(cause) = private::restrict_existing(folder) {
            warn!("cannot make {} private: {cause}", folder.display());
        }
        let failed = |cause: Cause| failure(&path, cause);
        let create = || file::create(&path, |new| Ok(set_format(new)?)).map_err(failed);
        if !path.try_exists().map_err(|cause| failed(cause.into()))? {
            create()?;
        }
        let mut loaded = load(&path);
        if let Some(cause) = loaded.as_ref().err().filter(|cause| file::is_damage(cause)) {
            let kept = file::rename_damaged(&path).map_err(|cause| failed(cause.into()))?;
            let (path, kept) = (path.display(), kept.display());
            warn!(
                "{path} is empty or damaged ({cause}), so its rooms are lost. It is kept as {kept}."
            );
            create()?;
            loaded = load(&folder.join(FILE));
        }
        match loaded {
            Ok(Loaded::Rooms(database, records)) => Ok((
                Self {
                    database,
                    path,
                    _lock,
                },
                records,
            )),
            Ok(Loaded::OtherFormat(version)) => Err(Error::UnknownFormat { path, version }),
            Err(redb::Error::DatabaseAlreadyOpen) => Err(Error::InUse(path)),
            Err(cause) => Err(failed(cause.into())),
        }
    }

    /// Writes the changes in one transaction, and returns once they are on the disk.
    pub fn commit(&self, changes: &[(Code, Option<Record>)]) -> Result<(), Error> {
        if changes.is_empty() {
            return Ok(());
        }
        self.write(changes).map_err(|c| failure(&self.path, c))
    }

    fn write(&self, changes: &[(Code, Option<Record>)]) -> Result<(), Cause> {
        let transaction = self.database.begin_write()?;
        let mut rooms = transaction.open_table(ROOMS)?;
        for (code, record) in changes {
            let code = code.letters();
            match record {
                Some(record) => rooms.insert(&*code, &*serde_json::to_string(record)?)?,
                None => rooms.remove(&*code)?,
            };
        }
        drop(rooms);
        Ok(transaction.commit()?)
    }
}

fn set_format(database: &Database) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    transaction.open_table(ABOUT)?.insert("format", FORMAT)?;
    transaction.open_table(ROOMS)?;
    Ok(transaction.commit()?)
}

enum Loaded {
    Rooms(Database, Vec<Record>),
    OtherFormat(u32),
}

fn load(path: &Path) -> Result<Loaded, redb::Error> {
    let database = Database::builder()
        .set_cache_size(CACHE_BYTES)
        .set_check_integrity_on_open(true)
        .open(path)?;
    let transaction = database.begin_read()?;
    let about = transaction.open_table(ABOUT)?;
    match about.get("format")?.map_or(0, |format| format.value()) {
        FORMAT => {}
        // A record of format 1 reads as it is. The new number keeps an older server from opening
        // the file, since that would pass over the rooms of other games.
        1 => set_format(&database)?,
        other => return Ok(Loaded::OtherFormat(other)),
    }
    let mut records = Vec::new();
    for entry in transaction.open_table(ROOMS)?.iter()? {
        let (code, json) = entry?;
        match serde_json::from_str(json.value()) {
            Ok(record) => records.push(record),
            Err(_) => {
                warn!(code = %code_for_log(code.value()), "passed over a room that cannot be read")
            }
        }
    }
    Ok(Loaded::Rooms(database, records))
}

fn failure(path: &Path, cause: Cause) -> Error {
    let path = path.to_owned();
    Error::Storage { path, cause }
}
