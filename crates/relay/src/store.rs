//! The database: one `redb` file, with a JSON record for each room.

use std::{
    fs,
    path::{Path, PathBuf},
};

use c4_protocol::Code;
use redb::{Database, DatabaseError, ReadableTable, TableDefinition};
use serde::{Deserialize, Serialize};
use tracing::warn;

use crate::{Error, referee::Referee};

const FILE: &str = "rooms.redb";
/// A change to a record's JSON raises this, converts the old records on opening, and adds a file
/// to `tests/cases`.
const FORMAT: u32 = 1;
const ABOUT: TableDefinition<&str, u32> = TableDefinition::new("about");
const ROOMS: TableDefinition<&str, &str> = TableDefinition::new("rooms");
/// Rooms are read once, so the cache need hold only the tree's upper pages.
const CACHE_BYTES: usize = 16 << 20;

type Cause = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// Seconds since the Unix epoch.
    pub stored_at: u64,
    pub room: Referee,
}

pub struct Store {
    database: Database,
    path: PathBuf,
}

impl Store {
    pub fn open(folder: &Path) -> Result<(Self, Vec<Record>), Error> {
        let path = folder.join(FILE);
        fs::create_dir_all(folder).map_err(|cause| failure(&path, cause.into()))?;
        let opened = Database::builder()
            .set_cache_size(CACHE_BYTES)
            .set_check_integrity_on_open(true)
            .create(&path);
        let store = match opened {
            Ok(database) => Self { database, path },
            Err(DatabaseError::DatabaseAlreadyOpen) => return Err(Error::InUse(path)),
            Err(cause) => return Err(failure(&path, cause.into())),
        };
        match store.format().map_err(|c| failure(&store.path, c))? {
            FORMAT => {}
            version => {
                let path = store.path;
                return Err(Error::UnknownFormat { path, version });
            }
        }
        let records = store.read().map_err(|c| failure(&store.path, c))?;
        Ok((store, records))
    }

    /// Returns once all of the changes are on the disk.
    pub fn commit(&self, changes: &[(Code, Option<Record>)]) -> Result<(), Error> {
        if changes.is_empty() {
            return Ok(());
        }
        self.write(changes).map_err(|c| failure(&self.path, c))
    }

    /// Marks a new file as being of this format.
    fn format(&self) -> Result<u32, Cause> {
        let transaction = self.database.begin_write()?;
        let mut about = transaction.open_table(ABOUT)?;
        if let Some(format) = about.get("format")? {
            return Ok(format.value());
        }
        about.insert("format", FORMAT)?;
        drop(about);
        transaction.open_table(ROOMS)?;
        transaction.commit()?;
        Ok(FORMAT)
    }

    fn read(&self) -> Result<Vec<Record>, Cause> {
        let transaction = redb::ReadableDatabase::begin_read(&self.database)?;
        let mut records = Vec::new();
        for entry in transaction.open_table(ROOMS)?.iter()? {
            let (code, json) = entry?;
            match serde_json::from_str(json.value()) {
                Ok(record) => records.push(record),
                Err(_) => warn!(code = ?code.value(), "passed over a room that cannot be read"),
            }
        }
        Ok(records)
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

fn failure(path: &Path, cause: Cause) -> Error {
    let path = path.to_owned();
    Error::Storage { path, cause }
}
