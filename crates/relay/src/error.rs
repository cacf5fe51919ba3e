//! Why a relay could not start, or had to stop.

use std::{io, net::SocketAddr, path::PathBuf};

/// Why a relay could not start, or had to stop.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The address is taken, or is not this computer's.
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        /// The address.
        address: SocketAddr,
        /// What the system said.
        cause: io::Error,
    },
    /// Another server has the same data folder.
    #[error("another server is using {}", .0.display())]
    InUse(PathBuf),
    /// The rooms were saved in a format that this version does not know.
    #[error("{} is of format {version}, which this version cannot read", path.display())]
    UnknownFormat {
        /// The database.
        path: PathBuf,
        /// Its format.
        version: u32,
    },
    /// The database could not be opened, read or written.
    #[error("cannot keep rooms in {}: {cause}", path.display())]
    Storage {
        /// The database.
        path: PathBuf,
        /// What went wrong.
        cause: Box<dyn std::error::Error + Send + Sync>,
    },
    /// The system withheld something else, such as a thread or random numbers.
    #[error(transparent)]
    System(#[from] io::Error),
}
