//! Defines the errors that keep a relay from starting, or make it stop.

use std::{io, net::SocketAddr, path::PathBuf};

/// This error says why a relay could not start, or had to stop.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The address is taken, or is not this computer's.
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        /// The server tried to listen at this address.
        address: SocketAddr,
        /// The operating system gave this error.
        cause: io::Error,
    },
    /// Another server is using the same data folder.
    #[error("another server is using {}", .0.display())]
    InUse(PathBuf),
    /// The rooms were saved in a format that this version does not know.
    #[error("{} is of format {version}, which this version cannot read", path.display())]
    UnknownFormat {
        /// The database is at this path.
        path: PathBuf,
        /// The database has this format number.
        version: u32,
    },
    /// The database could not be opened, read or written.
    #[error("cannot keep rooms in {}: {cause}", path.display())]
    Storage {
        /// The database is at this path.
        path: PathBuf,
        /// The database or the operating system gave this error.
        cause: Box<dyn std::error::Error + Send + Sync>,
    },
    /// The operating system refused another resource, such as a thread.
    #[error(transparent)]
    System(#[from] io::Error),
}
